// Turns dots and arrows into an option for the graph series that go-echarts built.
import { NONE } from "../data/load.js";
import { impactOn } from "../live/change.js";
import { LABEL_SIZE, NOTE_SIZE, readTheme, STRONG_SIZE } from "./theme.js";
import { labelGap } from "./tidy.js";

export const PILL_HEIGHT = 48;

/** @typedef {ReturnType<typeof readTheme>} Theme */

/**
 * An invisible node, which may carry a label. A formatter that is a function
 * keeps ECharts from reading the text as a template.
 * @param {Point} point
 * @param {string} text
 * @param {object} label
 */
function textNode({ x, y }, text, label) {
  return {
    x,
    y,
    symbolSize: 1,
    itemStyle: { color: "transparent" },
    label: { ...label, formatter: () => text },
  };
}

/**
 * @param {Dot} dot
 * @param {boolean} faded
 * @param {Theme} theme
 */
function nodesOfDot(dot, faded, theme) {
  const opacity = faded ? 0.22 : 1;
  const text = {
    position: dot.side,
    distance: labelGap(dot.side),
    textBorderColor: theme.stage,
    textBorderWidth: 4,
    opacity,
  };
  const note = { ...text, color: theme.muted, fontSize: NOTE_SIZE, offset: [0, 8] };
  const label = {
    ...text,
    color: dot.hollow ? theme.muted : theme.text,
    fontSize: dot.strong ? STRONG_SIZE : LABEL_SIZE,
    fontWeight: dot.strong ? 600 : 400,
    offset: [0, dot.note ? -7 : 0],
  };
  const inscribed = {
    ...label,
    position: "inside",
    lineHeight: LABEL_SIZE + 1, // ECharts would measure a Chinese character, which a font may lack
    color: "#fff",
    fontWeight: 600,
    textBorderColor: "#0003",
    textBorderWidth: 2,
  };
  const isPill = dot.side === "inside";
  const itemStyle =
    dot.hollow || isPill
      ? { color: theme.stage, borderColor: dot.color, borderWidth: 2, opacity }
      : { color: dot.color, borderColor: theme.stage, borderWidth: 2, opacity };
  const impact = impactOn(dot.place);
  const ring = { borderColor: theme.text, borderWidth: 3, borderType: impact === "changed" ? "solid" : "dotted" };
  const shape = isPill ? pillOf(dot.size) : { symbolSize: dot.size };
  return [
    {
      ...textNode(dot, dot.inscription ?? dot.label, dot.inscription ? inscribed : label),
      ...shape,
      itemStyle: impact ? { ...itemStyle, ...ring } : itemStyle,
      place: dot.place,
      shortcut: dot.shortcut,
    },
    { ...textNode(dot, dot.note ?? "", note), ...shape, place: dot.place },
  ];
}

/** @param {number} width */
function pillOf(width) {
  const [r, h] = [PILL_HEIGHT / 2, PILL_HEIGHT];
  const symbol = `path://M${r} 0H${width - r}a${r} ${r} 0 0 1 0 ${h}H${r}a${r} ${r} 0 0 1 0 ${-h}Z`;
  return { symbol, symbolSize: [width, h] };
}

/** @param {Point} point */
const pointId = ({ x, y }) => `${x} ${y}`;

/**
 * @param {Arrow} arrow
 * @param {number} pointed
 * @param {Theme} theme
 */
function linkOfArrow(arrow, pointed, theme) {
  const lit = arrow.from === pointed || arrow.to === pointed;
  return {
    source: arrow.start ? pointId(arrow.start) : arrow.from,
    target: arrow.end ? pointId(arrow.end) : arrow.to,
    link: arrow.link,
    symbol: ["none", arrow.tie ? "none" : "arrow"],
    symbolSize: 6 + arrow.width,
    lineStyle: {
      color: lit ? (arrow.from === pointed ? theme.accent : theme.warning) : theme.edge,
      opacity: pointed === NONE || lit ? 1 : 0.2,
      width: arrow.width,
      type: arrow.tie ? "dotted" : arrow.dashed ? "dashed" : "solid",
      curveness: arrow.bend,
    },
  };
}

/**
 * @param {Network} network
 * @param {Drawing["caption"]} caption
 * @returns {Drawing}
 */
export function drawNetwork({ dots, arrows, headings = [], width, height }, caption) {
  const theme = readTheme();
  const heading = { color: theme.muted, fontSize: NOTE_SIZE, fontWeight: 600, distance: 0 };
  const ports = new Set(arrows.flatMap(({ start, end }) => start ?? end ?? []));
  const fixtures = [
    ...[...ports].map((port) => ({ ...textNode(port, "", {}), id: pointId(port) })),
    ...headings.map((at) => textNode(at, at.text, { ...heading, position: at.side })),
    // ECharts stretches its nodes over the chart. With one in two corners, a unit stays a pixel.
    textNode({ x: 0, y: 0 }, "", {}),
    textNode({ x: width, y: height }, "", {}),
  ];
  /** @param {number} pointed */
  const option = (pointed) => {
    const lit = arrows.filter(({ from, to }) => from === pointed || to === pointed);
    const near = new Set([pointed, ...lit.flatMap(({ from, to }) => [from, to])]);
    const nodes = dots.map((dot, i) => nodesOfDot(dot, pointed !== NONE && !near.has(i), theme));
    const notes = nodes.filter((_, i) => dots[i].note).map(([, note]) => note);
    const data = [...nodes.map(([node]) => node), ...notes, ...fixtures];
    const series = {
      ...option_map.series[0],
      ...{ left: 0, top: 0, right: 0, bottom: 0, nodeScaleRatio: 0, emphasis: { disabled: true } },
      data: data.map((node, i) => ({ id: String(i), ...node })),
      links: arrows.filter((arrow) => !arrow.minor || lit.includes(arrow)).map((a) => linkOfArrow(a, pointed, theme)),
    };
    return { series: [series] };
  };
  return { height, caption, dots, option };
}
