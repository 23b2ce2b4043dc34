// Names, ids and nesting of the project, its modules, files and symbols.
import { live } from "../live/server.js";
import { graph, NONE } from "./load.js";

/** @type {Place} */
export const PROJECT = -1;

/** @param {number} module */
export const placeOfModule = (module) => -2 - module;

/** @param {Place} place a module, or the project, which gives NONE */
export const moduleAt = (place) => -2 - place;

/** @param {Place} place */
export const isNode = (place) => place >= 0;

/** @param {Place} place */
export const familyOf = (place) => (isNode(place) ? graph.kinds[graph.kind[place]].family : "module");

/** @param {Place} place */
export const isSymbol = (place) => isNode(place) && graph.parent[place] !== place;

/** @param {Place} place */
export function kindOf(place) {
  if (place === PROJECT) return "project";
  return isNode(place) ? graph.kinds[graph.kind[place]].name : "module";
}

/** @param {number} node */
export const fileOf = (node) => graph.fileStart[graph.file[node]];

/**
 * The path of a node's file. A package has none.
 * @param {number} node
 */
export const pathOf = (node) => graph.paths[graph.file[node]] ?? "";

/** @param {number} node */
export const folderOf = (node) => pathOf(node).replace(/\/?[^/]*$/, "");

/** A page's bytes must not depend on the name of its checkout, but its address or the repository's tells a name. */
function projectName() {
  if (live) return live.project;
  const [folder, out] = location.pathname.split("/").slice(-3);
  const inCheckout = location.protocol === "file:" && out === "graphify-out" && graph.sourceRoot === "..";
  const repository = graph.webFolder.match(/([^/]+)(\/-)?\/\w+\/HEAD\//)?.[1];
  return inCheckout ? decodeURIComponent(folder) : (repository ?? (graph.title || "Project"));
}

/** @param {Place} place */
export function nameOf(place) {
  if (place === PROJECT) return projectName();
  return isNode(place) ? graph.name[place] : graph.modules[moduleAt(place)].name;
}

/**
 * @param {number} node a symbol
 * @returns {string}
 */
export function qualifiedOf(node) {
  const parent = graph.parent[node];
  return graph.qualified[node] || (isSymbol(parent) ? `${qualifiedOf(parent)}.` : "") + graph.name[node];
}

/** @param {Place} place */
export const titleOf = (place) => (isSymbol(place) && familyOf(place) !== "prose" ? qualifiedOf(place) : nameOf(place));

/**
 * A node's id is the one that graph.json and the commands use.
 * @param {Place} place
 */
export function idOf(place) {
  if (isSymbol(place)) return `${pathOf(place)}:${qualifiedOf(place)}`;
  return familyOf(place) === "file" ? pathOf(place) : `${familyOf(place)}:${nameOf(place)}`;
}

/**
 * @param {string} id
 * @returns {Place | undefined}
 */
export function placeWithId(id) {
  const candidates = graph.modules.map((_, module) => placeOfModule(module));
  for (const first of graph.fileStart.slice(0, -1)) {
    if (id.startsWith(idOf(first))) for (const node of nodesWithin(first)) candidates.push(node);
  }
  return candidates.find((place) => idOf(place) === id);
}

/**
 * A node and all that is declared inside it.
 * @param {number} node
 */
export function nodesWithin(node) {
  const nodes = new Set([node]);
  for (let next = node + 1; next < graph.fileStart[graph.file[node] + 1]; next++) {
    if (nodes.has(graph.parent[next])) nodes.add(next);
  }
  return nodes;
}

/**
 * The places that lead from the project to this one, both included.
 * @param {Place} place
 */
export function trailOf(place) {
  const trail = [];
  if (isNode(place)) {
    for (let node = place; isSymbol(node); node = graph.parent[node]) trail.push(node);
    trail.push(fileOf(place));
  }
  let module = isNode(place) ? graph.module[place] : moduleAt(place);
  for (; module !== NONE; module = graph.modules[module].parent) trail.push(placeOfModule(module));
  return [PROJECT, ...trail.reverse()];
}

/**
 * Puts tests, generated and vendored code last.
 * @param {number} a
 * @param {number} b
 */
export const byRole = (a, b) => Math.sign(graph.role[a]) - Math.sign(graph.role[b]);

/**
 * Orders nodes by role, then by centrality.
 * @param {number} a
 * @param {number} b
 */
export const byRank = (a, b) => byRole(a, b) || graph.rank[b] - graph.rank[a] || a - b;
