// A symbol between what uses it and what it uses.
import { isType } from "../data/dispatch.js";
import { derives, isInferred, isProse, neighboursBy, relationOf } from "../data/edges.js";
import { flowOf, graph } from "../data/load.js";
import { kindOf, pathOf, titleOf } from "../data/places.js";
import { edgesAround, mainMembersOf, usersOf } from "../data/uses.js";
import { clamp } from "../draw/layout.js";
import { drawNetwork } from "../draw/network.js";
import { colorOf, LABEL_SIZE, NOTE_SIZE, STRONG_SIZE, shorten, widthOf } from "../draw/theme.js";

const ROW = 42;
/** Bold text is about as wide as plain text of this size. */
const STRONG_WIDTH = STRONG_SIZE * 1.1;

/** @typedef {Point & {side: Dot["side"], room: number, strong?: boolean, size?: number}} Spot */

/**
 * A dot with its name and a note.
 * @param {number} node
 * @param {string} note
 * @param {Spot} spot
 * @returns {Dot}
 */
export function notedDot(node, note, { room, ...spot }) {
  return {
    place: node,
    label: shorten(titleOf(node), room, spot.strong ? STRONG_WIDTH : LABEL_SIZE),
    note: shorten(note, room, NOTE_SIZE),
    size: 13,
    color: colorOf(node),
    ...spot,
  };
}

/**
 * @param {Neighbour} neighbour
 * @param {number} centre does not inherit what a class inside it does
 */
function noteFor({ node, edges }, centre) {
  /** @param {number} edge */
  const isNested = (edge) => derives(edge) && graph.edges.from[edge] !== centre && graph.edges.to[edge] !== centre;
  const relations = new Set(edges.map((edge) => (isNested(edge) ? "references" : relationOf(edge).name)));
  return [[...relations].join(", ") || kindOf(node), pathOf(node).split("/").slice(-2).join("/")]
    .filter(Boolean)
    .join(" · ");
}

/**
 * Users stand at the left of the symbol, and what it uses at its right.
 * @param {number} node
 * @param {number[]} counts the rows of both sides
 * @param {Size} stage
 * @returns {{height: number, centre: Dot, sides: (Spot & {port: Point})[]}} with the first spot of each side
 */
function sideBySide(node, counts, stage) {
  const [x, y] = [stage.width / 2, stage.height / 2 + 10];
  const centre = notedDot(node, kindOf(node), { x, y, side: "inside", strong: true, room: stage.width * 0.23 });
  centre.size = Math.max(widthOf(centre.label, STRONG_WIDTH) + 32, 100);
  const gap = centre.size / 2 + clamp(stage.width * 0.13, 60, 200);
  const sides = [-1, 1].map((sign, i) => ({
    x: x + sign * gap,
    y: y - ((counts[i] - 1) * ROW) / 2,
    side: /** @type {Dot["side"]} */ (sign < 0 ? "left" : "right"),
    room: x - gap - 28,
    port: { x: x + sign * (centre.size / 2 + 2), y },
  }));
  return { height: stage.height, centre, sides };
}

/**
 * On a narrow stage, users stand above the symbol and what it uses below.
 * @type {typeof sideBySide}
 */
function inOneColumn(node, [users, used], stage) {
  const [x, y] = [30, 72 + users * ROW];
  const centre = notedDot(node, kindOf(node), { x, y, side: "right", strong: true, size: 26, room: stage.width - 66 });
  const column = { x: 96, side: centre.side, room: stage.width - 122 };
  const sides = [
    { ...column, y: 52, port: { x, y: y - 14 } },
    { ...column, y: y + 84, port: { x, y: y + 14 } },
  ];
  return { height: y + 76 + used * ROW, centre, sides };
}

/** @type {(title: string, nodes: number[]) => Group} */
const groupOf = (title, nodes) => ({ title, neighbours: nodes.map((node) => ({ node, edges: [] })) });

/** @param {Group} group */
const isFilled = (group) => group.neighbours.length > 0;

/**
 * The clients of an operation, and then its handler and what that leads to. Any other node has none.
 * @param {number} node
 * @param {Filter} filter
 * @returns {Promise<Group[][] | undefined>}
 */
export async function flowAround(node, filter) {
  const flow = await flowOf(node);
  if (!flow) return undefined;
  const { incoming, outgoing } = edgesAround(node, filter);
  const requests = incoming.filter((edge) => relationOf(edge).name === "requests");
  const handling = outgoing.filter((edge) => relationOf(edge).name === "handled_by");
  const after = [
    { title: "Handler", neighbours: neighboursBy(handling, graph.edges.to) },
    groupOf("May set off", flow.handlers),
    groupOf("May write", flow.writes),
    groupOf("May read", flow.reads),
  ];
  return [[{ title: "Clients", neighbours: neighboursBy(requests, graph.edges.from) }], after.filter(isFilled)];
}

/**
 * What leads to a node, and what it leads to.
 * @param {number} node
 * @param {Filter} filter
 * @returns {Group[][]}
 */
export function groupsAround(node, filter) {
  const { from, to } = graph.edges;
  const { incoming, bases, outgoing } = edgesAround(node, filter);
  const titles = isProse(node) ? ["Mentioned in", "Mentions"] : ["Used by", "Uses"];
  const uses = incoming.filter((edge) => !derives(edge));
  const users = isType(node) && !graph.role[node] ? usersOf(node, filter) : neighboursBy(uses, from);
  const derived = {
    title: isType(node) ? "Subtypes" : "Overridden by",
    neighbours: neighboursBy(incoming.filter(derives), from),
  };
  const above = { title: isType(node) ? "Bases" : "Overrides", neighbours: neighboursBy(bases, to) };
  const members = groupOf("Members", isType(node) ? mainMembersOf(node, filter) : []);
  return [
    [...[derived].filter(isFilled), { title: titles[0], neighbours: users }],
    [...[above, members].filter(isFilled), { title: titles[1], neighbours: neighboursBy(outgoing, to) }],
  ];
}

/**
 * Shares rows out evenly. A title after the first takes one too.
 * @param {Group[]} groups
 * @param {number} rows
 */
function shareRows(groups, rows) {
  /** @param {number} most */
  const shares = (most) => groups.map(({ neighbours }) => Math.min(neighbours.length, most));
  let most = Math.max(rows, 1);
  while (most > 1 && rowsFor(shares(most)) > rows) most--;
  return shares(most);
}

/** @param {number[]} shares */
const rowsFor = (shares) => shares.reduce((sum, share) => sum + share, Math.max(shares.length - 1, 0));

/**
 * @param {number} node
 * @param {Group[][]} groups those before it, and those after
 * @param {Size} stage
 * @returns {Drawing}
 */
export function drawNeighbourhood(node, groups, stage) {
  const narrow = stage.width < 720;
  const rows = Math.floor((stage.height - 70) / ROW);
  const shares = groups.map((side) => shareRows(side, narrow ? 3 + 3 * side.length : rows));
  const { centre, sides, height } = (narrow ? inOneColumn : sideBySide)(node, shares.map(rowsFor), stage);

  const dots = [centre];
  /** @type {Arrow[]} */
  const arrows = [];
  const headings = sides.flatMap(({ port, ...column }, side) =>
    groups[side].map(({ title, neighbours }, g) => {
      const [total, shown] = [neighbours.length, shares[side][g]];
      const top = column.y + (g && rowsFor(shares[side].slice(0, g)) + 1) * ROW;
      for (const [row, neighbour] of neighbours.slice(0, shown).entries()) {
        const y = top + row * ROW;
        const i = dots.push(notedDot(neighbour.node, noteFor(neighbour, node), { ...column, y })) - 1;
        const ends = side === 0 ? { from: i, to: 0, end: port } : { from: 0, to: i, start: port };
        const bend = narrow ? -0.16 : clamp((centre.y - y) / 1600, -0.16, 0.16);
        arrows.push({ ...ends, bend, width: 1.2, tie: title === "Members", dashed: neighbour.edges.every(isInferred) });
      }
      const amount = total > shown ? `${shown} of ${total.toLocaleString("en")}` : total || "none found";
      return {
        x: column.x + (column.side === "left" ? -14 : 14),
        y: top - (total || narrow || g ? 33 : 21),
        side: column.side,
        text: `${title} · ${amount}`.toUpperCase(),
      };
    }),
  );
  return drawNetwork({ dots, arrows, headings, width: stage.width, height }, [
    "The closest and most central first, coloured by top-level module. ",
    arrows.some((arrow) => arrow.dashed && !arrow.tie)
      ? "A dashed arrow is inferred, or stands for several steps."
      : "",
  ]);
}
