// The pieces that the panel's lists are made of.
import { isInferred, lineOf } from "../data/edges.js";
import { graph } from "../data/load.js";
import { familyOf, isNode, isSymbol, kindOf, pathOf, titleOf } from "../data/places.js";
import { colorOf, familyColorOf } from "../draw/theme.js";
import { live } from "../live/server.js";
import { countOf, element, swatch } from "./dom.js";
import { hrefOf } from "./route.js";

/**
 * Says where a place is.
 * @param {Place} place
 */
export function whereIs(place) {
  if (isSymbol(place)) return `${pathOf(place)}:${graph.line[place]}`;
  return familyOf(place) === "file" ? pathOf(place).replace(/\/?[^/]*$/, "") : isNode(place) ? kindOf(place) : "";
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
 * A link to one end of an edge, with the edge's site.
 * @param {number} node
 * @param {number} edge
 */
export function edgeRow(node, edge, aside = "") {
  const remarks = [aside, isInferred(edge) ? "inferred" : ""].filter(Boolean).join(" · ");
  const isSource = graph.edges.from[edge] === node;
  return placeRow(node, remarks, isSource ? `${pathOf(node)}:${lineOf(edge)}` : whereIs(node));
}

/**
 * A titled list that starts short and grows on request. An empty one is left out.
 * @template Item
 * @param {string} title
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} rowOf
 */
export function listSection(title, items, rowOf, first = 6) {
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
    return rows[0];
  };
  extend(items.length <= first + 2 ? items.length : first);
  more.onclick = () => extend(200).focus();
  const heading = element("h2", {}, title, element("span", {}, items.length.toLocaleString("en")));
  return element("section", {}, heading, list, more);
}

/**
 * Links to a node's source: beside the page, and in an editor if the page is on disk.
 * @param {number} node
 */
export function sourceLinks(node) {
  const path = pathOf(node);
  if (!path) return "";
  const label = isSymbol(node) ? whereIs(node) : path;
  if (!graph.sourceRoot || live) return element("p", { className: "source" }, label);
  const steps = `${graph.sourceRoot}/${path}`.split("/").filter(Boolean);
  const href = `./${steps.map(encodeURIComponent).join("/")}`;
  const links = [element("a", { href: `${href}#L${graph.line[node]}`, target: "_blank" }, label)];
  if (location.protocol === "file:") {
    const editor = `vscode://file${new URL(href, location.href).pathname}:${graph.line[node]}`;
    links.push(element("a", { href: editor, className: "editor" }, "Open in VS Code"));
  }
  return element("p", { className: "source" }, ...links);
}
