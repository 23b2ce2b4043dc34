// A symbol between what uses it and what it uses.
import { edgesAround, isInferred, isProse, neighboursBy, relationOf } from "../data/edges.js";
import { graph } from "../data/load.js";
import { kindOf, pathOf, titleOf } from "../data/places.js";
import { clamp } from "../draw/layout.js";
import { drawNetwork } from "../draw/network.js";
import { colorOf, LABEL_SIZE, NOTE_SIZE, STRONG_SIZE, shorten, widthOf } from "../draw/theme.js";

const ROW = 42;
/** Bold text is about as wide as plain text of this size. */
const STRONG_WIDTH = STRONG_SIZE * 1.1;

/** @typedef {Point & {side: Dot["side"], room: number, strong?: boolean, size?: number}} Spot */

/**
 * A dot with its name and a note.
 * @param {number} node
 * @param {string} note
 * @param {Spot} spot
 * @returns {Dot}
 */
export function notedDot(node, note, { room, ...spot }) {
  return {
    place: node,
    label: shorten(titleOf(node), room, spot.strong ? STRONG_WIDTH : LABEL_SIZE),
    note: shorten(note, room, NOTE_SIZE),
    size: 13,
    color: colorOf(node),
    ...spot,
  };
}

/** @param {Neighbour} neighbour */
function noteFor({ node, edges }) {
  const relations = new Set(edges.map((edge) => relationOf(edge).name));
  return `${[...relations].join(", ")} · ${pathOf(node).split("/").slice(-2).join("/") || kindOf(node)}`;
}

/**
 * Users stand at the left of the symbol, and what it uses at its right.
 * @param {number} node
 * @param {number[]} counts of both sides
 * @param {Size} stage
 * @returns {{height: number, centre: Dot, sides: (Spot & {port: Point})[]}} with the first spot of each side
 */
function sideBySide(node, counts, stage) {
  const [x, y] = [stage.width / 2, stage.height / 2 + 10];
  const centre = notedDot(node, kindOf(node), { x, y, side: "inside", strong: true, room: stage.width * 0.23 });
  centre.size = Math.max(widthOf(centre.label, STRONG_WIDTH) + 32, 100);
  const gap = centre.size / 2 + clamp(stage.width * 0.13, 60, 200);
  const sides = [-1, 1].map((sign, i) => ({
    x: x + sign * gap,
    y: y - ((counts[i] - 1) * ROW) / 2,
    side: /** @type {Dot["side"]} */ (sign < 0 ? "left" : "right"),
    room: x - gap - 28,
    port: { x: x + sign * (centre.size / 2 + 2), y },
  }));
  return { height: stage.height, centre, sides };
}

/**
 * On a narrow stage, users stand above the symbol and what it uses below.
 * @type {typeof sideBySide}
 */
function inOneColumn(node, [users, used], stage) {
  const [x, y] = [30, 72 + users * ROW];
  const centre = notedDot(node, kindOf(node), { x, y, side: "right", strong: true, size: 26, room: stage.width - 66 });
  const column = { x: 96, side: centre.side, room: stage.width - 122 };
  const sides = [
    { ...column, y: 52, port: { x, y: y - 14 } },
    { ...column, y: y + 84, port: { x, y: y + 14 } },
  ];
  return { height: y + 76 + used * ROW, centre, sides };
}

/**
 * @param {number} node
 * @param {Filter} filter
 * @param {Size} stage
 * @returns {Drawing}
 */
export function drawNeighbourhood(node, filter, stage) {
  const { incoming, outgoing } = edgesAround(node, filter);
  const all = [neighboursBy(incoming, graph.edges.from), neighboursBy(outgoing, graph.edges.to)];
  const narrow = stage.width < 720;
  const shown = all.map((side) => side.slice(0, narrow ? 6 : Math.floor((stage.height - 70) / ROW)));
  const counts = shown.map((side) => side.length);
  const { centre, sides, height } = (narrow ? inOneColumn : sideBySide)(node, counts, stage);

  const titles = isProse(node) ? ["MENTIONED IN", "MENTIONS"] : ["USED BY", "USES"];
  const dots = [centre];
  /** @type {Arrow[]} */
  const arrows = [];
  const headings = sides.map(({ port, ...column }, side) => {
    for (const [row, neighbour] of shown[side].entries()) {
      const y = column.y + row * ROW;
      const i = dots.push(notedDot(neighbour.node, noteFor(neighbour), { ...column, y })) - 1;
      const ends = side === 0 ? { from: i, to: 0, end: port } : { from: 0, to: i, start: port };
      const bend = narrow ? -0.16 : clamp((centre.y - y) / 1600, -0.16, 0.16);
      arrows.push({ ...ends, bend, width: 1.2, dashed: neighbour.edges.every(isInferred) });
    }
    const total = all[side].length;
    const amount = total > counts[side] ? `${counts[side]} OF ${total.toLocaleString("en")}` : total || "NONE FOUND";
    return {
      x: column.x + (column.side === "left" ? -14 : 14),
      y: column.y - (total || narrow ? 33 : 21),
      side: column.side,
      text: `${titles[side]} · ${amount}`,
    };
  });
  return drawNetwork({ dots, arrows, headings, width: stage.width, height }, [
    "The closest and most central first, coloured by module. ",
    arrows.some((arrow) => arrow.dashed) ? "Dashed edges are inferred." : "",
  ]);
}
