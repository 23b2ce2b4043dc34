// Shows a drawing on the chart, and answers the pointer and the arrow keys there.
import { NONE } from "../data/load.js";
import { isNode, isSymbol, kindOf, titleOf } from "../data/places.js";
import { sizeOf } from "../data/sizes.js";
import { PILL_HEIGHT } from "../draw/network.js";
import { readTheme } from "../draw/theme.js";
import { moveInTable } from "../views/matrix.js";
import { byId, countOf, element } from "./dom.js";
import { currentRoute, go, hrefOf, hrefWith } from "./route.js";
import { amountIn, whereIs } from "./rows.js";
import { currentZoom, isStacked, startZoom, wasDragged } from "./zoom.js";

/** @typedef {{place?: Place, link?: Link, shortcut?: Shortcut}} Target what a chart's item stands for */

/** @type {Drawing} */
let drawing = { height: 0, caption: [] };
let pointedDot = NONE;

/** The room for a drawing. One that is taller scrolls. */
export function stageSize() {
  const { clientWidth, offsetHeight } = byId("canvas");
  return { width: clientWidth, height: Math.max(isStacked() ? Math.min(innerHeight * 0.55, 520) : offsetHeight, 300) };
}

/**
 * @param {Target | undefined} target
 * @param {Filter} filter
 */
function tooltipFor({ place, link, shortcut } = {}, filter) {
  /** @type {(title: string, note: string) => HTMLElement} */
  const tip = (title, note) => element("div", { className: "tip" }, element("b", {}, title), note);
  if (shortcut) return tip(shortcut.title, shortcut.note);
  if (link) return tip(`${titleOf(link.from)} → ${titleOf(link.to)}`, countOf(link.weight, "use"));
  if (place === undefined) return "";
  const size = sizeOf(place, filter.hides);
  const facts = isSymbol(place) ? [kindOf(place)] : [amountIn(size), countOf(size.lines, "line")];
  return tip(
    titleOf(place),
    [isNode(place) ? whereIs(place) : countOf(size.files, "file"), ...facts].filter(Boolean).join(" · "),
  );
}

/**
 * @param {Drawing} next
 * @param {Filter} filter
 */
export function showDrawing(next, filter) {
  drawing = next;
  pointedDot = NONE;
  const theme = readTheme();
  const tooltip = {
    confine: true,
    appendTo: "body", // where the zoom does not reach
    transitionDuration: 0,
    backgroundColor: theme.panel,
    borderColor: theme.line,
    /** @param {{data: Target}} item */
    formatter: (item) => tooltipFor(item.data, filter),
  };
  byId("cursor").hidden = true;
  byId("table").replaceChildren(next.table ?? "");
  byId("canvas").classList.toggle("tabular", Boolean(next.table));
  byId("caption").replaceChildren(...next.caption);
  byId("message").textContent = next.message ?? "";
  byId("map").style.height = `${Math.floor(next.height)}px`;
  goecharts_map.clear();
  goecharts_map.resize();
  const textStyle = { fontFamily: theme.font };
  goecharts_map.setOption({ ...option_map, series: [], textStyle, tooltip, ...next.option?.(NONE) });
}

/** @param {number} dot */
function pointAt(dot) {
  if (dot === pointedDot || !drawing.dots) return;
  pointedDot = dot;
  goecharts_map.setOption({ ...drawing.option?.(dot) });
}

/**
 * Points at the nearest dot in a direction.
 * @param {Point} direction
 */
export function movePointer(direction) {
  const { dots = [], table } = drawing;
  if (table) return moveInTable(table, direction);
  const from = dots[pointedDot];
  const distances = dots.map((dot, i) => {
    if (!from) return i;
    const [dx, dy] = [dot.x - from.x, dot.y - from.y];
    const along = dx * direction.x + dy * direction.y;
    return along > 1 ? along + 2 * Math.abs(dx * direction.y + dy * direction.x) : Infinity;
  });
  const nearest = Math.min(...distances);
  if (nearest === Infinity) return;
  pointAt(distances.indexOf(nearest));
  const cursor = byId("cursor");
  const { x, y, size, side, place, shortcut } = dots[pointedDot];
  /** @param {number} length */
  const pixels = (length) => `${length * currentZoom()}px`;
  Object.assign(cursor.style, {
    left: pixels(x),
    top: pixels(y),
    width: pixels(size + 8),
    height: pixels((side === "inside" ? PILL_HEIGHT : size) + 8),
  });
  cursor.hidden = false;
  cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  byId("spoken").textContent = shortcut?.title ?? `${titleOf(place)}, ${kindOf(place)}`;
}

export function openPointed() {
  const dot = drawing.dots?.[pointedDot];
  if (dot) go(dot.shortcut?.href ?? hrefOf(dot.place));
}

export function startStage() {
  startZoom();
  goecharts_map.on("click", (event) => {
    if (wasDragged()) return;
    const { place, link, shortcut } = /** @type {Target} */ (event.data ?? {});
    if (shortcut) go(shortcut.href);
    else if (link) go(hrefWith({ link: [link.from, link.to] }));
    else if (place !== undefined && place !== currentRoute().at) go(hrefOf(place));
  });
  // The pointer may leave a dot for one of its minor arrows, which ECharts expects to find there still.
  let leaving = 0;
  goecharts_map.on("mouseover", (event) => {
    clearTimeout(leaving);
    byId("cursor").hidden = true;
    const isDot = event.dataType === "node" && event.dataIndex < (drawing.dots?.length ?? 0);
    if (isDot) pointAt(event.dataIndex);
  });
  goecharts_map.on("mouseout", () => {
    clearTimeout(leaving);
    leaving = setTimeout(() => pointAt(NONE));
  });
}
