// Edges, one for each site, and the filter that chooses among them.
import { accumulate, DEPENDENCY, FOREIGN, graph, INFERRED, PROSE, RELATION_SHIFT, TEST } from "./load.js";
import { byRank, byRole, fileOf, isNode, isSymbol } from "./places.js";
import { sizeOf } from "./sizes.js";

/** @param {number} edge */
export const relationOf = (edge) => graph.relations[graph.edges.type[edge] >> RELATION_SHIFT];

/** @param {number} edge */
export const isInferred = (edge) => (graph.edges.type[edge] & INFERRED) !== 0;

/**
 * Whether its source needs its target, as Dense.IsDependency decides.
 * @param {number} edge
 */
export const isDependency = (edge) => (graph.edges.type[edge] & DEPENDENCY) !== 0;

/**
 * @param {number} edge
 * @returns {Site}
 */
export function siteOf(edge) {
  const { from, fileStep, lineStep } = graph.edges;
  return { file: fileOf(from[edge]) + fileStep[edge], line: graph.line[from[edge]] + lineStep[edge] };
}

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
  const types = graph.relations.map(({ name, family }) =>
    family === "prose" ? isProse(route.at) : !route.hidden.includes(name),
  );
  const doubted = route.hidden.includes("inferred") ? INFERRED : 0;
  const { from, to, type } = graph.edges;
  /** @param {number} node */
  const node = (node) => (graph.role[node] & hides) === 0;
  /** @param {number} edge */
  const edge = (edge) =>
    types[type[edge] >> RELATION_SHIFT] && !(type[edge] & doubted) && node(from[edge]) && node(to[edge]);
  return { hides, node, edge };
}

/** @param {number} node */
export function edgesFrom(node) {
  const edges = [];
  for (let edge = graph.edges.start[node]; edge < graph.edges.start[node + 1]; edge++) edges.push(edge);
  return edges;
}

/**
 * Finds the positions at which a column holds a node. It sorts them on the first call.
 * @param {Int32Array} column
 */
function inverseOf(column) {
  /** @type {Int32Array} */
  let start;
  const positions = new Int32Array(column.length);
  /** @param {number} node */
  return (node) => {
    if (!start) {
      start = new Int32Array(graph.count + 2);
      for (let i = 0; i < column.length; i++) start[column[i] + 2]++;
      accumulate(start);
      for (let i = 0; i < column.length; i++) positions[start[column[i] + 1]++] = i;
    }
    return [...positions.subarray(start[node], start[node + 1])];
  };
}

export const edgesTo = inverseOf(graph.edges.to);
const declaredIn = inverseOf(graph.declaredIn);

/**
 * What the source declares directly in a node.
 * @param {number} node
 */
export const childrenOf = (node) => declaredIn(node).filter(isSymbol);

/** @param {number} edge */
export const isMembership = (edge) => relationOf(edge).family === "member";

/** @param {number} edge */
export const isMention = (edge) => relationOf(edge).family === "prose";

/**
 * Whether an edge leads to a base type, an interface or an overridden method.
 * @param {number} edge
 */
export const derives = (edge) => relationOf(edge).family === "base";

/**
 * What is declared in a node, and the methods that it gains from elsewhere.
 * A file gives up those that it shows in a type.
 * @param {number} node
 */
export function membersOf(node) {
  const declared = childrenOf(node).filter((child) => graph.parent[child] === node);
  const gained = edgesFrom(node).filter(isMembership);
  return [...new Set([...declared, ...gained.map((edge) => graph.edges.to[edge])])];
}

/**
 * What some steps lead to from some nodes, the nearest first.
 * @param {number[]} starts
 * @param {(node: number) => number[]} step
 */
export function closure(starts, step) {
  const seen = new Set(starts);
  for (const node of seen) for (const next of step(node)) seen.add(next);
  return [...seen].slice(starts.length);
}

/**
 * A node with its members at any depth.
 * @param {number} node
 */
export function withMembers(node) {
  /** @param {number} owner */
  const step = (owner) => (isSymbol(owner) ? membersOf(owner) : childrenOf(owner));
  return new Set([node, ...closure([node], step)]);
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
