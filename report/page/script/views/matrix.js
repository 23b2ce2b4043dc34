// The dependency matrix of a scene: a row uses a column. It is a table, so that its headings stay in view.
import { titleOf } from "../data/places.js";
import { shorten } from "../draw/theme.js";
import { countOf, element, swatch } from "../ui/dom.js";
import { hrefOf, hrefWith } from "../ui/route.js";
import { coverage, labelsFor } from "./map.js";

/** The number of parts is the same in every window, and so are their order and the colours. */
const MOST_PARTS = 100;
const [WITH_LAYERS, AGAINST_LAYERS] = ["var(--accent)", "var(--warning)"];

/**
 * Puts users before what they use, as far as cycles allow, so that few cells lie below the diagonal.
 * @param {Place[]} parts
 * @param {Link[]} links
 */
function inLayers(parts, links) {
  const rest = new Set(parts);
  const [leaving, reaching] = [Map.groupBy(links, (link) => link.from), Map.groupBy(links, (link) => link.to)];
  /** @param {Link[]} links */
  const total = (links = []) =>
    links.reduce((sum, { from, to, weight }) => sum + (rest.has(from) && rest.has(to) ? weight : 0), 0);
  return parts.map(() => {
    const usedness = [...rest].map((part) => total(reaching.get(part)) / (total(leaving.get(part)) + 0.5));
    const next = [...rest][usedness.indexOf(Math.min(...usedness))];
    rest.delete(next);
    return next;
  });
}

/** @type {(link: Link, color: string, heaviest: number, open?: Place[]) => HTMLElement} */
function cellOf({ from, to, weight }, color, heaviest, open) {
  const title = `${titleOf(from)} → ${titleOf(to)}: ${countOf(weight, "use")}`;
  const text = weight < 1000 ? String(weight) : `${Math.round(weight / 1000)}k`;
  const cell = element("a", { href: hrefWith({ link: [from, to] }), title, tabIndex: -1 }, text);
  if (open?.[0] === from && open[1] === to) cell.ariaCurrent = "true";
  // The colour stays pale enough, in either theme, for the text.
  const share = 14 + 34 * (Math.log(weight) / Math.log(heaviest)) ** 1.5;
  cell.style.background = `color-mix(in srgb, ${color} ${share}%, var(--stage))`;
  return cell;
}

/**
 * @param {Scene} scene
 * @param {Place[] | undefined} open the ends of the link that the panel lists
 * @param {Size} stage
 * @returns {Drawing}
 */
export function drawMatrix(scene, open, stage) {
  const largest = scene.parts.slice(0, MOST_PARTS);
  const links = scene.inner.filter(({ from, to }) => largest.includes(from) && largest.includes(to));
  const parts = inLayers(largest, links);
  const labels = labelsFor(parts).map((label) => shorten(label, stage.width < 600 ? 100 : 160));
  const heaviest = Math.max(links[0]?.weight ?? 0, 8);
  const byEnds = new Map(links.map((link) => [`${link.from} ${link.to}`, link]));
  /** @type {(i: number, scope: string) => HTMLElement} */
  const heading = (i, scope) =>
    element(
      "th",
      { scope },
      element("a", { href: hrefOf(parts[i]), title: titleOf(parts[i]), tabIndex: -1 }, labels[i]),
    );
  const rows = parts.map((from, row) => {
    const cells = parts.map((to, column) => {
      const link = byEnds.get(`${from} ${to}`);
      const color = row > column ? AGAINST_LAYERS : WITH_LAYERS;
      return element(
        "td",
        row === column ? { className: "diagonal" } : {},
        link ? cellOf(link, color, heaviest, open) : "",
      );
    });
    return element("tr", {}, heading(row, "row"), ...cells);
  });
  const head = element("tr", {}, element("td", {}), ...parts.map((_, i) => heading(i, "col")));
  const table = element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows));
  const room = Math.floor((Math.min(stage.width, stage.height) - 170) / parts.length);
  table.style.setProperty("--cell", `clamp(24px, ${room}px, 56px)`);
  return {
    height: 0,
    table,
    caption: [
      `${coverage(scene, parts.length)}. A row uses a column; click a cell for those uses. `,
      swatch(WITH_LAYERS, "with the layers"),
      swatch(AGAINST_LAYERS, "against them"),
    ],
  };
}

/**
 * Moves the focus to the next link of a table in a direction.
 * @param {HTMLTableElement} table
 * @param {Point} direction
 */
export function moveInTable(table, { x, y }) {
  const cell = /** @type {HTMLTableCellElement | null} */ (table.querySelector(":is(td, th):focus-within"));
  const row = cell?.closest("tr");
  if (!cell || !row)
    return /** @type {HTMLElement} */ (table.querySelector("[aria-current]") ?? table.querySelector("tbody a")).focus();
  for (let step = 1; step < table.rows.length; step++) {
    const link = table.rows[row.rowIndex + y * step]?.cells[cell.cellIndex + x * step]?.querySelector("a");
    if (link) return link.focus();
  }
}
