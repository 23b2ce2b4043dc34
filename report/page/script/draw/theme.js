// Colours and text measurements for charts, taken from the style sheet.
import { familyOf, isNode, nameOf, trailOf } from "../data/places.js";

export const LABEL_SIZE = 12.5;
export const NOTE_SIZE = 11;
export const STRONG_SIZE = 14;

/** The colours of the current theme. */
export function readTheme() {
  const probe = document.body.appendChild(document.createElement("i"));
  const [text, muted, line, edge, accent, warning, stage, panel] = [
    "text",
    "muted",
    "line",
    "edge",
    "accent",
    "warning",
    "stage",
    "panel",
  ].map((name) => {
    probe.style.color = `var(--${name})`;
    return getComputedStyle(probe).color;
  });
  probe.remove();
  return { text, muted, line, edge, accent, warning, stage, panel, font: getComputedStyle(document.body).fontFamily };
}

export const NEUTRAL = "#8b95a5";

/**
 * The colour that the map gives to the top-level module around a place.
 * @param {Place} place
 */
export function colorOf(place) {
  const top = trailOf(place)[1] ?? 0;
  const node = isNode(top) ? undefined : option_map.series[0].data?.find(({ name }) => name === nameOf(top));
  return node?.itemStyle.color ?? NEUTRAL;
}

/** @param {Place} place */
export function familyColorOf(place) {
  return option_map.color[["function", "type", "value"].indexOf(familyOf(place))] ?? NEUTRAL;
}

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
const rulerFamily = getComputedStyle(document.body).fontFamily;

/** @param {string} text */
export function widthOf(text, size = LABEL_SIZE) {
  ruler.font = `${size}px ${rulerFamily}`;
  return ruler.measureText(text).width;
}

/**
 * Puts a text on one line, and cuts out its middle until it fits.
 * @param {string} text
 * @param {number} width
 */
export function shorten(text, width, size = LABEL_SIZE) {
  let short = text.replace(/\s+/g, " ");
  const letters = [...short];
  for (let keep = Math.min(letters.length - 1, 120); keep > 2 && widthOf(short, size) > width; keep--) {
    const head = Math.floor(keep * 0.4);
    short = `${letters.slice(0, head).join("")}…${letters.slice(head - keep).join("")}`;
  }
  return short;
}
