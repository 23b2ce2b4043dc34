// What the side panel says about a place, a link or a path.
import {
  edgesAround,
  edgesTo,
  isMembership,
  isMention,
  isProse,
  membersOf,
  neighboursBy,
  relationOf,
} from "../data/edges.js";
import { detailsOf, graph, NONE, TEST } from "../data/load.js";
import {
  byRank,
  familyOf,
  isNode,
  isSymbol,
  kindOf,
  nameOf,
  nodesWithin,
  PROJECT,
  placeOfModule,
  titleOf,
  trailOf,
} from "../data/places.js";
import { edgesOfLink, totalsBy } from "../data/scene.js";
import { nodeSize, sizeOf, unitsOf } from "../data/sizes.js";
import { colorOf } from "../draw/theme.js";
import { change } from "../live/change.js";
import { nounFor } from "../views/map.js";
import { countOf, element, swatch } from "./dom.js";
import { picker } from "./picker.js";
import { go, hrefWith } from "./route.js";
import { amountIn, edgeRow, listSection, memberRow, placeRow, sourceLinks } from "./rows.js";

/** @param {string} text */
export const notice = (text) => element("p", { className: "notice" }, text);

/**
 * @param {Place} place
 * @param {Filter} filter
 */
async function introduce(place, filter) {
  const kind = [
    isNode(place) && graph.role[place] & TEST && kindOf(place) !== "test" ? "test" : "",
    kindOf(place),
  ].join(" ");
  const { signature, doc } = isNode(place) ? await detailsOf(place) : { signature: "", doc: "" };
  // A file counts whole here, even if its definitions lie in several modules.
  const size = isNode(place)
    ? nodeSize(place, nodesWithin(place).size - 1, graph.span[place])
    : sizeOf(place, filter.hides);
  const counts = [size.files ? countOf(size.files, "file") : "", amountIn(size), countOf(size.lines, "line")];
  const hasCounts = !isSymbol(place) && familyOf(place) !== "package";
  return element(
    "header",
    {},
    element("p", { className: "kind" }, place === PROJECT ? kind : swatch(colorOf(place), kind)),
    element("h1", {}, titleOf(place)),
    hasCounts ? element("p", { className: "counts" }, counts.filter(Boolean).join(" · ")) : "",
    signature && element("pre", {}, signature),
    doc && element("p", { className: "doc" }, doc),
    isNode(place) ? sourceLinks(place) : "",
  );
}

/**
 * The notes and sections that mention some code.
 * @param {number} node
 * @param {Filter} filter
 */
function proseAbout(node, filter) {
  const mentions = isProse(node) ? [] : edgesTo(node).filter(isMention);
  const sources = neighboursBy(mentions, graph.edges.from).filter((source) => filter.node(source.node));
  return listSection("Notes and documents", sources, (source) => edgeRow(source.node, source.edges[0]), 3);
}

/**
 * The most central types and functions of a module.
 * @param {Place} at
 */
function keySymbols(at) {
  const inside = graph.modules.map((_, module) => trailOf(placeOfModule(module)).includes(at));
  const nodes = [];
  for (let node = 0; node < graph.count; node++) {
    if (inside[graph.module[node]] && !graph.role[node] && ["type", "function"].includes(familyOf(node)))
      nodes.push(node);
  }
  return nodes.sort(byRank).slice(0, 6);
}

/**
 * @param {Scene} scene
 * @param {Filter} filter
 */
export async function scenePanel(scene, filter) {
  const { at, parts } = scene;
  /** @param {Place} part */
  const symbolsIn = (part) => (isSymbol(part) ? 0 : sizeOf(part, filter.hides).symbols);
  /** @param {Place} part */
  const partRow = (part) => (isSymbol(part) ? memberRow(part) : placeRow(part, amountIn(sizeOf(part, filter.hides))));
  /** @param {{place: Place, weight: number}} total */
  const totalRow = ({ place, weight }) => placeRow(place, countOf(weight, "edge"));

  const contents = listSection(
    `${nounFor(scene)}s`,
    parts.toSorted((a, b) => symbolsIn(b) - symbolsIn(a)),
    partRow,
    8,
  );
  const used = Map.groupBy(totalsBy(scene.outgoing, "to"), ({ place }) => familyOf(place) === "package");
  const packages = listSection("Outside packages", used.get(true) ?? [], ({ place, weight }) =>
    placeRow(place, countOf(weight, "edge"), ""),
  );
  if (at === PROJECT) {
    return [
      await introduce(at, filter),
      listSection("Changed, not committed", change.changed, (node) => placeRow(node)),
      listSection("Affected by that", change.affected, (node) => placeRow(node)),
      listSection("Tests to run", change.tests, (node) => placeRow(node)),
      listSection("God Nodes", graph.gods.slice(0, 20), ({ node, users }) => placeRow(node, countOf(users, "user"))),
      contents,
      listSection("Files in no module", parts.some(isNode) ? [] : unitsOf(at, filter.hides).toReversed(), partRow, 3),
      packages,
    ];
  }
  return [
    await introduce(at, filter),
    listSection("Most central", isNode(at) ? [] : keySymbols(at), (node) => placeRow(node, kindOf(node))),
    contents,
    listSection(isProse(at) ? "Mentioned in" : "Used by", totalsBy(scene.incoming, "from"), totalRow),
    listSection(isProse(at) ? "Mentions" : "Uses", used.get(false) ?? [], totalRow),
    isNode(at) ? proseAbout(at, filter) : "",
    packages,
  ];
}

/** Titles for the edges that reach a symbol and those that leave it. */
const HEADINGS = new Map([
  ["call", ["Callers", "Callees"]],
  ["inherits", ["Inherited by", "Inherits"]],
  ["implements", ["Implemented by", "Implements"]],
  ["overrides", ["Overridden by", "Overrides"]],
  ["imports", ["Imported by", "Imports"]],
  ["prose", ["Mentioned in", "Mentions"]],
  ["other", ["Referenced by", "References"]],
]);

/**
 * @param {number} node
 * @param {Filter} filter
 */
export async function symbolPanel(node, filter) {
  const { incoming, outgoing } = edgesAround(node, filter);
  /** @param {number} edge */
  const headingOf = (edge) => HEADINGS.get(relationOf(edge).name) ?? HEADINGS.get(relationOf(edge).family);
  const sections = [...HEADINGS.values()].flatMap((titles) =>
    [incoming, outgoing].map((edges, side) => {
      const chosen = edges.filter((edge) => headingOf(edge) === titles);
      const neighbours = neighboursBy(chosen, side === 0 ? graph.edges.from : graph.edges.to);
      return listSection(titles[side], neighbours, (neighbour) => edgeRow(neighbour.node, neighbour.edges[0]));
    }),
  );
  const members = isProse(node) ? [...nodesWithin(node)].slice(1) : membersOf(node).filter(filter.node).sort(byRank);
  const filtered = edgesTo(node).filter((edge) => !isMembership(edge) && !isMention(edge) && !filter.edge(edge)).length;
  const unresolved = graph.unresolved[node];
  return [
    await introduce(node, filter),
    filtered
      ? notice(`The filters hide ${countOf(filtered, "use")} of it${filter.hides & TEST ? ". Press T for tests" : ""}.`)
      : "",
    unresolved
      ? notice(`${countOf(unresolved, "call")} of “${nameOf(node)}” on unknown receivers may also reach it.`)
      : "",
    proseAbout(node, filter),
    listSection(isProse(node) ? "Sections" : "Members", members, (member) => memberRow(member, nameOf(member))),
    ...sections,
  ];
}

/**
 * @param {Scene} scene
 * @param {Place[]} ends
 * @param {Filter} filter
 */
export function linkPanel(scene, ends, filter) {
  /** @param {number} edge */
  const pair = (edge) =>
    element(
      "div",
      { className: "pair" },
      edgeRow(graph.edges.from[edge], edge),
      placeRow(graph.edges.to[edge], relationOf(edge).name, ""),
    );
  const back = element("a", { href: hrefWith({ link: undefined }) }, `Back to ${nameOf(scene.at)}`);
  return [
    element(
      "header",
      {},
      element("p", { className: "kind" }, "link"),
      element("h1", {}, ends.map(titleOf).join(" → ")),
      element("p", { className: "source" }, back),
    ),
    listSection("Edges", edgesOfLink(scene, ends, filter), pair, 30),
  ];
}

/**
 * @param {Route} route
 * @param {Step[]} steps
 */
export function pathPanel(route, steps) {
  /** @type {(label: string, key: "at" | "to") => HTMLElement} */
  const field = (label, key) => {
    const box = picker(label, false, (place) => go(hrefWith({ [key]: place })));
    const chosen = route[key] ?? PROJECT;
    box.input.id = `path-${key}`;
    box.input.placeholder = "Symbol or file";
    box.input.value = isNode(chosen) ? titleOf(chosen) : "";
    return element("div", { className: "field" }, element("label", { htmlFor: box.input.id }, label), box.element);
  };
  // Each row gives the site at which its node leads on, where there is one.
  const rows = steps.map(({ node }, i) => {
    const edge = steps[i + 1]?.edge ?? NONE;
    return edge === NONE ? placeRow(node) : edgeRow(node, edge, steps[i + 1].reversed ? "" : relationOf(edge).name);
  });
  return [
    element(
      "header",
      {},
      element("h1", {}, "Path"),
      field("From", "at"),
      field("To", "to"),
      element("p", { className: "counts" }, "A type or file stands for its members too."),
    ),
    listSection("On the way", rows, (row) => row, 40),
  ];
}
