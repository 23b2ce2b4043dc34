// The map of a project, module or file: its parts, sized and linked by weight.
import { isProse } from "../data/edges.js";
import { FOREIGN, graph } from "../data/load.js";
import { familyOf, isNode, isSymbol, moduleAt, nameOf, pathOf, titleOf } from "../data/places.js";
import { totalsBy } from "../data/scene.js";
import { sizeOf } from "../data/sizes.js";
import { arrange, clamp, spread } from "../draw/layout.js";
import { drawNetwork } from "../draw/network.js";
import { colorOf, familyColorOf, shorten } from "../draw/theme.js";
import { tidy } from "../draw/tidy.js";
import { impactOn } from "../live/change.js";
import { countOf, swatch } from "../ui/dom.js";

/**
 * Labels for places that are shown together. Files of one name get as many folders as tell them
 * apart, and the members of the main type do without its name.
 * @param {Place[]} places
 */
export function labelsFor(places) {
  const paths = places.map((place) => (familyOf(place) === "file" ? `/${pathOf(place)}` : ""));
  const members = places.filter((place) => isSymbol(place) && places.includes(graph.parent[place]));
  const families = [...Map.groupBy(members, (member) => graph.parent[member]).values()];
  const [largest = []] = families.sort((a, b) => b.length - a.length);
  return places.map((place, i) => {
    if (largest.includes(place)) return titleOf(place).replace(titleOf(graph.parent[place]), "");
    if (!paths[i]) return titleOf(place);
    const folders = paths[i].split("/");
    let label = folders.pop() ?? "";
    while (folders.length > 1 && paths.some((other, j) => j !== i && other.endsWith(`/${label}`))) {
      label = `${folders.pop()}/${label}`;
    }
    return label;
  });
}

/** @param {Scene} scene */
export function nounFor({ parts }) {
  if (parts.some(isSymbol)) return parts.every(isProse) ? "section" : "symbol";
  return parts.some(isNode) ? "file" : "module";
}

/**
 * Says how many of a scene's parts are drawn.
 * @param {Scene} scene
 * @param {number} drawn
 */
export function coverage(scene, drawn) {
  const all = countOf(scene.parts.length, nounFor(scene));
  return drawn === scene.parts.length ? all : `The ${isNode(scene.at) ? "main" : "largest"} ${drawn} of ${all}`;
}

/**
 * The outside places that have most to do with the drawn parts.
 * @param {Scene} scene
 * @param {Place[]} parts
 * @param {number} limit
 */
function contextFor(scene, parts, limit) {
  const users = totalsBy(
    scene.incoming.filter((link) => parts.includes(link.to)),
    "from",
  );
  const used = totalsBy(
    scene.outgoing.filter((link) => parts.includes(link.from)),
    "to",
  );
  const places = [...users, ...used].sort((a, b) => b.weight - a.weight).map(({ place }) => place);
  return [...new Set(places)].filter((place) => familyOf(place) !== "package").slice(0, limit);
}

/**
 * Each dot keeps its first two links; the others are minor.
 * @param {Link[]} links the most telling first
 * @param {Place[]} places
 * @returns {Arrow[]}
 */
function arrowsFor(links, places) {
  // A method's use of its own type's fields says nothing that its tie does not.
  const isTied = (/** @type {Link} */ { from, to }) => isSymbol(from) && graph.parent[from] === to;
  const shown = links.filter((link) => places.includes(link.from) && places.includes(link.to) && !isTied(link));
  const heaviest = Math.max(12, ...shown.map((link) => link.weight));
  const seen = places.map(() => 0);
  const keep = shown.length <= 1.5 * places.length ? Infinity : 2;
  return shown.map((link) => {
    const [from, to] = [places.indexOf(link.from), places.indexOf(link.to)];
    const minor = Math.min(seen[from]++, seen[to]++) >= keep;
    return { from, to, link, minor, width: 0.9 + 3.1 * ((link.weight - 1) / heaviest) ** 0.7 };
  });
}

/**
 * @param {Place[]} parts
 * @returns {Arrow[]}
 */
function tiesFor(parts) {
  const ties = parts.map((part, to) => ({ from: isSymbol(part) ? parts.indexOf(graph.parent[part]) : -1, to }));
  return ties.filter(({ from }) => from >= 0).map((tie) => ({ ...tie, width: 1, tie: true }));
}

/**
 * Moves modules to where go-echarts has them, if it has them all.
 * @param {Dot[]} dots
 * @param {Place} at
 */
function takePlaces(dots, at) {
  const level = isNode(at) ? undefined : option_map.series.find(({ name }) => name === String(moduleAt(at)));
  return dots.every((dot) => {
    const node = isNode(dot.place) ? undefined : level?.data?.find(({ name }) => name === nameOf(dot.place));
    return node && Object.assign(dot, { x: node.x, y: node.y });
  });
}

/**
 * @param {Scene} scene
 * @param {Filter} filter
 * @param {Size} stage
 * @returns {Drawing}
 */
export function drawMap(scene, filter, stage) {
  const ofModules = nounFor(scene) === "module";
  const parts = scene.parts.slice(0, ofModules ? 60 : clamp(Math.floor((stage.width * stage.height) / 22000), 20, 48));
  const context = contextFor(scene, parts, clamp((ofModules ? 9 : 16) - parts.length, 0, 8));
  const places = [...parts, ...context];
  const inFile = isNode(scene.at);
  // Generated tables and vendored libraries would dwarf the project's own code.
  const own = sizeOf(scene.at, filter.hides | FOREIGN).symbols;
  const ownOnly = !inFile && own > 0 && own < sizeOf(scene.at, filter.hides).symbols;
  const byLines = inFile || isProse(scene.at);
  const measure = byLines ? "lines" : ownOnly ? "hand-written symbols" : "symbols";
  /** @param {Place} part */
  const weigh = (part) => sizeOf(part, filter.hides | (ownOnly ? FOREIGN : 0))[byLines ? "lines" : "symbols"];
  const largest = Math.max(1, ...parts.map(weigh));
  const widest = clamp(Math.sqrt((stage.width * stage.height) / places.length) * 0.46, 34, ofModules ? 84 : 44);
  /** @type {Dot[]} */
  const dots = labelsFor(places).map((label, i) => {
    const [place, hollow] = [places[i], i >= parts.length];
    const size = hollow ? 14 : 11 + (widest - 11) * Math.sqrt(weigh(place) / largest);
    const color = inFile && !hollow ? familyColorOf(place) : colorOf(place);
    return { place, label: shorten(label, 220), side: "bottom", x: 0, y: 0, size, color, hollow };
  });
  const links = [...scene.inner, ...[...scene.incoming, ...scene.outgoing].sort((a, b) => b.weight - a.weight)];
  const arrows = [...arrowsFor(links, places), ...tiesFor(parts)];

  let { height } = stage;
  if (stage.width < 600 || !takePlaces(dots, scene.at) || !spread(dots, stage)) {
    height = arrange(
      dots,
      arrows.filter((arrow) => !arrow.minor),
      stage,
    );
  }
  return drawNetwork(tidy({ dots, arrows, width: stage.width, height }), captionFor(scene, dots, arrows, measure));
}

/**
 * @param {Scene} scene
 * @param {Dot[]} dots
 * @param {Arrow[]} arrows
 * @param {string} measure
 */
function captionFor(scene, dots, arrows, measure) {
  const parts = dots.filter((dot) => !dot.hollow);
  const families = new Map(isNode(scene.at) ? parts.map((dot) => [familyOf(dot.place), dot.color]) : []);
  return [
    `${coverage(scene, parts.length)}, sized by ${measure}`,
    isNode(scene.at) ? ". " : ", coloured by top-level module. ",
    arrows.some((arrow) => arrow.link) ? `Arrows lead to what is ${isProse(scene.at) ? "mentioned" : "used"}. ` : "",
    arrows.some((arrow) => arrow.minor) ? "Point at one to see its lighter links too. " : "",
    parts.length < dots.length ? "Rings are outside. " : "",
    dots.some((dot) => impactOn(dot.place)) ? "A solid outline marks your change, a dotted one what it affects. " : "",
    ...[...families].map(([family, color]) => swatch(color, family)),
  ];
}
