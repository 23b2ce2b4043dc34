// The path between two symbols, as a chain.
import { isInferred } from "../data/edges.js";
import { graph, NONE } from "../data/load.js";
import { pathOf } from "../data/places.js";
import { clamp } from "../draw/layout.js";
import { drawNetwork } from "../draw/network.js";
import { countOf } from "../ui/dom.js";
import { notedDot } from "./neighbourhood.js";

/** What each kind of path proves. */
export const VERDICTS = {
  calls: "It is a chain of calls.",
  uses: "No chain of calls was found. This shows how the two are tied, not that one runs the other.",
  doubtful: "Doubtful: a step picks one of very many overrides, which that call may never run.",
  reversed: "No path leads from the first to the second. This chain of calls leads back.",
  undirected: "This path ignores direction. It shows what the two share.",
  none: "No path joins these two. Calls on unknown receivers, and of functions stored at run time, are not followed.",
};

/**
 * Whether a step rests on an inferred edge, or picks an override.
 * @param {Step} step
 */
const isUnproved = ({ node, edge, word, reversed }) =>
  edge === NONE ? word === "dispatches" : isInferred(edge) || (!reversed && graph.edges.to[edge] !== node);

/**
 * @param {Path} path
 * @param {Size} stage
 * @returns {Drawing}
 */
export function drawPath({ steps, kind }, stage) {
  const hops = steps.length - 1;
  const gap = clamp((stage.height - 110) / hops, 68, 120);
  const height = Math.max(stage.height, hops * gap + 110);
  const x = Math.max(stage.width / 2 - 130, 100);
  const dots = steps.map(({ node }, i) =>
    notedDot(node, pathOf(node) && `${pathOf(node)}:${graph.line[node]}`, {
      x,
      y: height / 2 + (i - hops / 2) * gap,
      side: "right",
      room: stage.width - x - 36,
      ...(i === 0 || i === hops ? { strong: true, size: 24 } : {}),
    }),
  );
  const arrows = steps.slice(1).map((step, i) => {
    const [from, to] = step.reversed ? [i + 1, i] : [i, i + 1];
    return { from, to, width: 1.8, bend: 0, dashed: isUnproved(step) };
  });
  const headings = steps.slice(1).map(({ word }, i) => ({
    x: x - 12,
    y: dots[i].y + gap / 2,
    side: /** @type {const} */ ("left"),
    text: word,
  }));
  return drawNetwork({ dots, arrows, headings, width: stage.width, height }, [
    `A shortest path, of ${countOf(hops, "step")}. ${kind === "calls" ? VERDICTS.calls : ""} `,
    arrows.some((arrow) => arrow.dashed) ? "A dashed step is inferred, or picks an override." : "",
  ]);
}
