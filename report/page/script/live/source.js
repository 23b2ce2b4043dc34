// Shows a file's source beside the graph, with a link on each use.
import { graph } from "../data/load.js";
import { isNode, isSymbol, pathOf, placeWithId } from "../data/places.js";
import { element } from "../ui/dom.js";
import { go, hrefOf } from "../ui/route.js";
import { addressOf, ask } from "./server.js";

/** @typedef {{line: number, name: string, id: string, crossing?: string}} Use */

const pane = element("section", { id: "source", ariaLabel: "Source", tabIndex: 0 });
let shownPath = "";

/** @type {(use: Use, text: string, className?: string) => HTMLElement} */
function linkTo({ id }, text, className = "") {
  const link = element("a", { href: `#${new URLSearchParams({ at: id })}`, title: id, className }, text);
  link.onclick = (event) => {
    const place = placeWithId(id);
    if (place === undefined || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(hrefOf(place)); // which keeps the filters
  };
  return link;
}

/** @type {(tokens: Token[], uses: Use[]) => HTMLElement} */
function lineOf(tokens, uses) {
  /** @param {string} word */
  const linked = (word) => {
    const use = uses.find(({ name, crossing }) => name === word && !crossing);
    return use ? linkTo(use, word) : word;
  };
  const spans = tokens.map(({ text, className }) =>
    element("span", { className }, ...(uses.length > 0 ? text.split(/([\p{L}\p{N}_$]+)/u).map(linked) : [text])),
  );
  const crossings = uses.filter((use) => use.crossing);
  return element("li", {}, ...spans, ...crossings.map((use) => linkTo(use, `${use.crossing} ${use.name}`, "crossing")));
}

/** @param {string} path */
async function listingOf(path) {
  /** @type {[{lines: string[], uses: Use[]}, typeof import("../highlight.js")]} */
  const [{ lines, uses }, { highlight }] = await Promise.all([
    ask("source", { path }),
    import(addressOf("/highlight.js")),
  ]);
  const byLine = Map.groupBy(uses, (use) => use.line);
  const list = element("ol", {});
  for (const [i, tokens] of highlight(path, lines).entries()) list.append(lineOf(tokens, byLine.get(i + 1) ?? []));
  return list;
}

/**
 * Opens the pane at a file or symbol, and closes it at any other place.
 * @param {Route} route
 */
export async function showSource({ at: place, line: wanted }) {
  const path = isNode(place) ? pathOf(place) : "";
  if (path) document.body.append(pane);
  else pane.remove();
  if (path && path !== shownPath) {
    shownPath = path;
    const content = await listingOf(path).catch((error) => element("p", { className: "notice" }, error.message));
    if (path !== shownPath) return;
    pane.replaceChildren(content);
  }
  const first = wanted || (isSymbol(place) ? graph.line[place] : 0);
  const lines = [...pane.querySelectorAll("li")];
  for (const [i, line] of lines.entries()) line.classList.toggle("current", i + 1 === first);
  pane.scrollTop = (lines[first - 1]?.offsetTop ?? 0) - 60;
}
