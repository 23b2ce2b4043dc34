// Magnifies the chart, by the wheel, a pinch, the buttons or the keys, and moves it by dragging.
import { clamp } from "../draw/layout.js";
import { byId } from "./dom.js";

const MOST_ZOOM = 4;
const ZOOM_STEP = 1.4;
/** A press that moves fewer pixels is a click. */
const DRAG_START = 5;

let zoom = 1;
let dragged = false;

export const currentZoom = () => zoom;

/** Whether the last press moved the chart, and so was no click. */
export const wasDragged = () => dragged;

/** In a narrow window the whole page scrolls, and the browser's own zoom serves. */
export const isStacked = () => getComputedStyle(byId("canvas")).overflowY === "visible";

/**
 * @param {number} wanted
 * @param {Point} [fixed] the point of the window that stays in place; the stage's middle if there is none
 */
export function zoomTo(wanted, fixed) {
  const canvas = byId("canvas");
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const [x, y] = fixed ? [fixed.x - left, fixed.y - top] : [width / 2, height / 2];
  const next = isStacked() ? 1 : clamp(wanted, 1, MOST_ZOOM);
  const scroll = [(canvas.scrollLeft + x) * (next / zoom) - x, (canvas.scrollTop + y) * (next / zoom) - y];
  zoom = next;
  byId("map").style.transform = zoom > 1 ? `scale(${zoom})` : "";
  byId("table").style.zoom = String(zoom);
  byId("cursor").hidden = true;
  byId("zoom-in").toggleAttribute("disabled", zoom === MOST_ZOOM);
  byId("zoom-out").toggleAttribute("disabled", zoom === 1);
  canvas.scrollTo(scroll[0], scroll[1]);
}

export const zoomIn = () => zoomTo(zoom * ZOOM_STEP);
export const zoomOut = () => zoomTo(zoom / ZOOM_STEP);
export const resetZoom = () => zoomTo(1);

/**
 * The wheel still scrolls a table, and a chart that is taller than the stage. A pinch comes as the wheel with Ctrl.
 * @param {WheelEvent} event
 */
function zoomByWheel(event) {
  const tall = byId("table").childElementCount > 0 || byId("map").offsetHeight > byId("canvas").offsetHeight;
  if (isStacked() || (tall && !event.ctrlKey)) return;
  event.preventDefault();
  const pixels = clamp(event.deltaY * (event.ctrlKey ? 4 : 1), -100, 100);
  zoomTo(zoom * ZOOM_STEP ** (-pixels / 100), event);
}

/** @param {PointerEvent} press */
function dragFrom(press) {
  dragged = false;
  if (press.button !== 0 || press.pointerType === "touch") return; // a finger scrolls by itself
  const canvas = byId("canvas");
  const { scrollLeft, scrollTop } = canvas;
  const pressed = new AbortController();
  const untilReleased = { signal: pressed.signal };
  /** @param {PointerEvent} event */
  const follow = ({ x, y }) => {
    dragged ||= Math.hypot(x - press.x, y - press.y) > DRAG_START;
    if (dragged) canvas.scrollTo(scrollLeft + press.x - x, scrollTop + press.y - y);
  };
  addEventListener("pointermove", follow, untilReleased);
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => pressed.abort(), untilReleased);
}

export function startZoom() {
  byId("zoom-in").onclick = zoomIn;
  byId("zoom-out").onclick = zoomOut;
  byId("canvas").addEventListener("wheel", zoomByWheel, { passive: false, capture: true });
  byId("map").addEventListener("pointerdown", dragFrom, { capture: true });
}
