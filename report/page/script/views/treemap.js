// A place as nested rectangles, sized by lines of code.
import { graph } from "../data/load.js";
import { isNode, isSymbol, nameOf } from "../data/places.js";
import { contentsOf } from "../data/scene.js";
import { isUnit, sizeOf } from "../data/sizes.js";
import { colorOf, familyColorOf, LABEL_SIZE, NOTE_SIZE, readTheme } from "../draw/theme.js";
import { countOf } from "../ui/dom.js";
import { hrefOf } from "../ui/route.js";
import { labelsFor } from "./map.js";

/** A rectangle of fewer pixels has no room for a name, and joins the other small ones. */
const SMALLEST_TILE = 2400;

/**
 * @param {Place} at
 * @param {number} skip how many of its largest parts to leave out
 * @param {Filter} filter
 * @param {Size} stage
 * @returns {Drawing}
 */
export function drawTreemap(at, skip, filter, stage) {
  const theme = readTheme();
  // Inside a module, a file counts without its definitions that belong to other modules.
  /** @param {Place} place */
  const linesOf = (place) => (isNode(at) ? Math.max(graph.span[place], 1) : sizeOf(place, filter.hides).lines);
  /** @param {Place} owner */
  const partsOf = (owner) =>
    contentsOf(owner, filter)
      .filter((part) => isNode(at) || !isNode(owner) || !isUnit(part))
      .sort((a, b) => linesOf(b) - linesOf(a))
      .slice(owner === at ? skip : 0);
  /** @param {Place[]} places */
  const totalLines = (places) => places.reduce((sum, place) => sum + linesOf(place), 0);
  /** @type {(place: Place, share: number) => string} */
  const tint = (place, share) => blend(isNode(at) ? familyColorOf(place) : colorOf(place), theme.stage, share);

  /**
   * @param {Place} owner
   * @param {number} area in pixels
   * @returns {object[]}
   */
  const tilesIn = (owner, area) => {
    const contents = partsOf(owner);
    const own = owner === at && skip > 0 ? 0 : Math.max(linesOf(owner) - totalLines(contents), 0);
    const scale = area / (totalLines(contents) + own);
    const large = contents.filter((place) => linesOf(place) * scale >= SMALLEST_TILE);
    const small = contents.filter((place) => linesOf(place) * scale < SMALLEST_TILE);
    // The open place always shows some parts, so that "more" leads somewhere.
    if (small.length === 1) large.push(...small.splice(0));
    if (owner === at && large.length === 0) large.push(...small.splice(0, 200));

    const labels = labelsFor(large);
    const tiles = large.map((place, i) => {
      const inner = linesOf(place) * scale > (owner === at ? 3 : 16) * SMALLEST_TILE;
      const children = inner ? tilesIn(place, linesOf(place) * scale * 0.85) : [];
      const color = tint(owner === at ? place : owner, owner === at ? 0.46 : children.length > 0 ? 0.3 : 0.17);
      const name = owner !== at && isSymbol(place) ? nameOf(place) : labels[i];
      const itemStyle = { color, borderColor: color, borderWidth: children.length > 0 ? 2 : 0, gapWidth: 2 };
      return { place, name, value: linesOf(place), children, itemStyle };
    });
    if (large.length === 0) return [];
    const pale = { label: { color: theme.text }, itemStyle: { color: tint(owner, 0.1) } };
    const name = `${small.length} more`;
    const href = hrefOf(owner, { skip: large.length + (owner === at ? skip : 0) });
    const shortcut = { href, title: `${name} in ${nameOf(owner)}`, note: countOf(totalLines(small), "line") };
    const rest = [
      { ...pale, name, value: totalLines(small), shortcut },
      { ...pale, name: owner === at ? "other lines" : "", value: own, place: owner },
    ];
    return [...tiles, ...rest.filter(({ value }) => value > 0)];
  };

  /** @param {{name: string}} tile */
  const formatter = (tile) => tile.name.replace(/\s+/g, " ");
  const series = {
    type: "treemap",
    ...{ left: 12, top: 4, right: 12, bottom: 4, roam: false, nodeClick: false, breadcrumb: { show: false } },
    squareRatio: 1.3,
    animation: false,
    label: {
      formatter,
      color: theme.text,
      fontSize: NOTE_SIZE + 0.5,
      lineHeight: NOTE_SIZE + 3,
      position: "insideTopLeft",
      padding: [3, 4],
      overflow: "truncate",
      ellipsis: "…",
    },
    upperLabel: {
      formatter,
      show: true,
      height: 24,
      color: theme.text,
      fontSize: LABEL_SIZE,
      fontWeight: 600,
      padding: [0, 4],
      ellipsis: "…",
    },
    levels: [{ upperLabel: { show: false }, itemStyle: { borderColor: theme.stage, gapWidth: 4 } }],
    emphasis: { disabled: true },
    data: tilesIn(at, stage.width * stage.height),
  };
  return {
    height: stage.height,
    option: () => ({ series }),
    caption: [
      skip > 0 ? `The ${countOf(partsOf(at).length, "smallest part")}: ` : "",
      `${countOf(skip > 0 ? totalLines(partsOf(at)) : linesOf(at), "line")}, by area, `,
      `coloured by ${isNode(at) ? "kind" : "top-level module"}. Click a rectangle to open it.`,
    ],
  };
}

/**
 * @param {string} hex
 * @param {string} background as rgb()
 * @param {number} share of the first colour
 */
function blend(hex, background, share) {
  const channels = (background.match(/\d+/g) ?? []).slice(0, 3).map((channel, i) => {
    const own = Number.parseInt(hex.slice(1 + 2 * i, 3 + 2 * i), 16);
    return Math.round(own * share + Number(channel) * (1 - share));
  });
  return `rgb(${channels.join(",")})`;
}
