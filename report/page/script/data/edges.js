// Edges, and the filter that chooses among them.
import { accumulate, FOREIGN, graph, PROSE, TEST } from "./load.js";
import { byRank, byRole, isNode, isSymbol, nodesWithin } from "./places.js";
import { sizeOf } from "./sizes.js";

/** @param {number} edge */
export const relationOf = (edge) => graph.relations[graph.edges.type[edge] >> 1];

/** @param {number} edge */
export const isInferred = (edge) => (graph.edges.type[edge] & 1) === 1;

/**
 * The line of the edge's first site, in the file of its source.
 * @param {number} edge
 */
export const lineOf = (edge) => graph.line[graph.edges.from[edge]] + graph.edges.lineStep[edge];

/**
 * A module has a role if all its code does.
 * @param {Place} place
 */
function roleOf(place) {
  if (isNode(place)) return graph.role[place];
  const roles = [TEST, FOREIGN, PROSE].filter((role) => sizeOf(place, role).lines === 0 && sizeOf(place, 0).lines > 0);
  return roles.reduce((all, role) => all | role, 0);
}

/** @param {Place} place */
export const isProse = (place) => (roleOf(place) & PROSE) !== 0;

/**
 * A reader who has opened a test, or generated code, is shown its like whatever the route says.
 * What prose mentions is no use of it, so those edges show only while prose is open.
 * @param {Route} route
 * @returns {Filter}
 */
export function filterFor(route) {
  const unwanted = (route.tests ? 0 : TEST) | (route.hidden.includes("generated") ? FOREIGN : 0);
  const hides = unwanted & ~roleOf(route.at) & ~(route.to === undefined ? 0 : roleOf(route.to));
  const types = graph.relations.flatMap(({ name, family }) => {
    const shown = family === "prose" ? isProse(route.at) : !route.hidden.includes(name);
    return [shown, shown && !route.hidden.includes("inferred")];
  });
  const { from, to, type } = graph.edges;
  /** @param {number} node */
  const node = (node) => (graph.role[node] & hides) === 0;
  return { hides, node, edge: (edge) => types[type[edge]] && node(from[edge]) && node(to[edge]) };
}

/** @param {number} node */
export function edgesFrom(node) {
  const edges = [];
  for (let edge = graph.edges.start[node]; edge < graph.edges.start[node + 1]; edge++) edges.push(edge);
  return edges;
}

/** @type {{start: Int32Array, edges: Int32Array} | undefined} */
let byTarget;

/** @param {number} node */
export function edgesTo(node) {
  byTarget ??= indexByTarget();
  return [...byTarget.edges.subarray(byTarget.start[node], byTarget.start[node + 1])];
}

function indexByTarget() {
  const { to, count } = graph.edges;
  const start = new Int32Array(graph.count + 2);
  for (let edge = 0; edge < count; edge++) start[to[edge] + 2]++;
  accumulate(start);
  const edges = new Int32Array(count);
  for (let edge = 0; edge < count; edge++) edges[start[to[edge] + 1]++] = edge;
  return { start, edges };
}

/** @param {number} edge */
export const isMembership = (edge) => relationOf(edge).family === "member";

/** @param {number} edge */
export const isMention = (edge) => relationOf(edge).family === "prose";

/**
 * What is declared in a node, and the methods that it gains from other files.
 * @param {number} node
 */
export function membersOf(node) {
  const declared = [...nodesWithin(node)].filter((inner) => isSymbol(inner) && graph.parent[inner] === node);
  const gained = edgesFrom(node).filter(isMembership);
  return [...new Set([...declared, ...gained.map((edge) => graph.edges.to[edge])])];
}

/**
 * A node with its members at any depth.
 * @param {number} node
 */
export function withMembers(node) {
  return new Set([...nodesWithin(node), ...membersOf(node)]);
}

/**
 * The edges that reach a symbol, and those by which it or its members use other code.
 * @param {number} node
 * @param {Filter} filter
 */
export function edgesAround(node, filter) {
  const inside = withMembers(node);
  /** @param {number} edge */
  const shown = (edge) => filter.edge(edge) && !isMembership(edge);
  /** @param {number} edge */
  const leaves = (edge) => graph.edges.from[edge] === node || !inside.has(graph.edges.to[edge]);
  return {
    incoming: edgesTo(node).filter(shown),
    outgoing: [...inside].flatMap(edgesFrom).filter(shown).filter(leaves),
  };
}

/**
 * Groups edges by one of their ends: those with most edges first, then the most central.
 * @param {number[]} edges
 * @param {Int32Array} ends
 * @returns {Neighbour[]}
 */
export function neighboursBy(edges, ends) {
  const groups = Map.groupBy(edges, (edge) => ends[edge]);
  return [...groups]
    .map(([node, edges]) => ({ node, edges }))
    .sort((a, b) => byRole(a.node, b.node) || b.edges.length - a.edges.length || byRank(a.node, b.node));
}
