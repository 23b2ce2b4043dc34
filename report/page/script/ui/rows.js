// The pieces that the panel's lists are made of.
import { isInferred, relationOf, siteOf } from "../data/edges.js";
import { graph } from "../data/load.js";
import { familyOf, fileOf, folderOf, isNode, isSymbol, kindOf, moduleAt, pathOf, titleOf } from "../data/places.js";
import { colorOf, familyColorOf } from "../draw/theme.js";
import { countOf, element, swatch } from "./dom.js";
import { siteLinks } from "./links.js";
import { hrefOf } from "./route.js";

/**
 * Says where a place is.
 * @param {Place} place
 */
export function whereIs(place) {
  if (isSymbol(place)) return `${pathOf(place)}:${graph.line[place]}`;
  if (isNode(place)) return familyOf(place) === "file" ? folderOf(place) : kindOf(place);
  return graph.modules[moduleAt(place)]?.folders?.slice(0, 2).join(", ") ?? "";
}

/**
 * Counts the symbols in a place, or the sections in one that has only prose.
 * @param {{symbols: number, sections: number}} size
 */
export const amountIn = ({ symbols, sections }) =>
  symbols === 0 && sections > 0 ? countOf(sections, "section") : countOf(symbols, "symbol");

/**
 * A link to a place, with a second line and a remark at its right.
 * @param {Place} place
 */
export function placeRow(place, aside = "", note = whereIs(place)) {
  const row = element("a", { className: "row", href: hrefOf(place) }, swatch(colorOf(place), titleOf(place)));
  row.title = [titleOf(place), note].join("\n").trim();
  if (aside) row.append(element("span", { className: "aside" }, aside));
  if (note) row.append(element("span", { className: "note" }, element("bdi", {}, note)));
  return row;
}

/**
 * A link to a symbol, in a list of those that one file or symbol declares.
 * @param {number} node
 */
export function memberRow(node, label = titleOf(node)) {
  const row = placeRow(node, kindOf(node), "");
  row.firstChild?.replaceWith(swatch(familyColorOf(node), label));
  return row;
}

/**
 * A link to a node, and one to each of some lines in it.
 * @param {number} node
 * @param {Site[]} sites
 */
export const sitesRow = (node, sites, aside = "") =>
  element("div", { className: "use" }, placeRow(node, aside, ""), siteLinks(node, sites));

/**
 * A link to one end of some edges. Their source shows each of their sites.
 * @param {Neighbour} neighbour
 * @param {number} [subject] the node that they use, if need be through another
 */
export function edgeRow({ node, edges }, subject = undefined, aside = "") {
  const { from, to } = graph.edges;
  const via = subject !== undefined && edges.length > 0 && edges.every((edge) => to[edge] !== subject);
  const inferred = edges.length > 0 && edges.every(isInferred);
  const remarks = [aside, via && `via ${titleOf(to[edges[0]])}`, inferred && "inferred"].filter(Boolean).join(" · ");
  if (from[edges[0]] !== node) return placeRow(node, remarks);
  // An override is shown by the method itself, wherever its type says so.
  const declared = { file: fileOf(node), line: graph.line[node] };
  return sitesRow(
    node,
    edges.map((edge) => (relationOf(edge).name === "overrides" ? declared : siteOf(edge))),
    remarks,
  );
}

/** @param {string} text */
export const notice = (text) => element("p", { className: "notice" }, text);

/**
 * A titled list that starts short and grows on request. An empty one is left out.
 * @template Item
 * @param {string} title
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} rowOf
 */
export function listSection(title, items, rowOf, first = 6, explanation = "") {
  if (items.length === 0) return "";
  const list = element("ul", {});
  const more = element("button", { className: "more", type: "button" });
  /** @param {number} count */
  const extend = (count) => {
    const rows = items.slice(list.children.length, list.children.length + count).map(rowOf);
    list.append(...rows.map((row) => element("li", {}, row)));
    const rest = items.length - list.children.length;
    more.hidden = rest === 0;
    more.textContent = `Show ${Math.min(rest, 200)} more`;
  };
  extend(items.length <= first + 2 ? items.length : first);
  more.onclick = () => {
    const next = list.children.length;
    extend(200);
    list.children[next].querySelector("a")?.focus();
  };
  const heading = element("h2", {}, title, element("span", {}, items.length.toLocaleString("en")));
  return element("section", {}, heading, explanation && element("p", { className: "counts" }, explanation), list, more);
}
