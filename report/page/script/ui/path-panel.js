// What the side panel says about a path.
import { graph, NONE } from "../data/load.js";
import { isNode, nameOf, PROJECT, titleOf } from "../data/places.js";
import { element } from "./dom.js";
import { picker } from "./picker.js";
import { go, hrefWith } from "./route.js";
import { edgeRow, listSection, placeRow, sitesRow } from "./rows.js";

/** @type {(route: Route, label: string, key: "at" | "to") => HTMLElement} */
function field(route, label, key) {
  const box = picker(label, false, (place) => go(hrefWith({ [key]: place })));
  const chosen = route[key] ?? PROJECT;
  box.input.id = `path-${key}`;
  box.input.placeholder = "Symbol or file";
  box.input.value = isNode(chosen) ? titleOf(chosen) : "";
  return element("div", { className: "field" }, element("label", { htmlFor: box.input.id }, label), box.element);
}

/**
 * Gives the site at which a node leads on, where there is one.
 * @type {(step: Step, next?: Step) => HTMLElement}
 */
function stepRow({ node }, next) {
  if (!next || next.reversed) return placeRow(node);
  if (next.edge === NONE) return placeRow(node, next.word);
  const named = graph.edges.to[next.edge];
  const aside = named === next.node ? next.word : `${next.word} ${titleOf(named)}`;
  return edgeRow({ node, edges: [next.edge] }, undefined, aside);
}

/** @param {Break[]} calls */
const breakRow = (calls) =>
  element(
    "div",
    { className: "pair" },
    ...calls.flatMap((call) => [
      sitesRow(call.from, [call], `calls “${nameOf(call.to)}”`),
      placeRow(call.to, "possibly", ""),
    ]),
  );

/**
 * @param {Route} route
 * @param {Path} [path]
 */
export function pathPanel(route, path) {
  const { steps = [], breaks = [] } = path ?? {};
  const undirected = element("input", { type: "checkbox", id: "undirected", checked: route.undirected });
  undirected.onchange = () => go(hrefWith({ undirected: undirected.checked }));
  const why = "Each of these would join the two, if its calls on receivers of unknown type run what has their name.";
  return [
    element(
      "header",
      {},
      element("h1", {}, "Path"),
      field(route, "From", "at"),
      field(route, "To", "to"),
      element("p", { className: "counts" }, element("label", {}, undirected, " Ignore direction")),
      element("p", { className: "counts" }, "A type or file stands for its members too."),
    ),
    listSection("Where the calls may break", breaks, breakRow, 4, why),
    listSection("On the way", [...steps.keys()], (i) => stepRow(steps[i], steps[i + 1]), 40),
  ];
}
