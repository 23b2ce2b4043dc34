// How much code each place holds, leaving out some roles.
import { graph, NONE, PROSE, remembered } from "./load.js";
import { isNode, isSymbol, moduleAt } from "./places.js";

/**
 * Whether a node is listed directly under its module. A file is, and so is a
 * definition that belongs to another module than its file.
 * @param {number} node
 */
export const isUnit = (node) => !isSymbol(node) || graph.module[node] !== graph.module[graph.parent[node]];

/** @param {number} hides roles */
function measureAll(hides) {
  const symbols = new Int32Array(graph.count);
  const lines = graph.span.slice();
  /** By module number plus one, so the project comes first. */
  const modules = [null, ...graph.modules].map(() => ({ files: 0, symbols: 0, sections: 0, lines: 0 }));
  /** @type {number[][]} */
  const units = modules.map(() => []);
  for (let node = graph.fileStart[graph.paths.length] - 1; node >= 0; node--) {
    if (graph.role[node] & hides) continue;
    const parent = graph.parent[node];
    if (parent !== node) symbols[node]++;
    if (!isUnit(node)) {
      symbols[parent] += symbols[node];
      continue;
    }
    if (parent !== node) lines[parent] -= graph.span[node];
    units[graph.module[node] + 1].push(node);
    for (let module = graph.module[node]; ; module = graph.modules[module].parent) {
      modules[module + 1].files += Number(parent === node);
      modules[module + 1][graph.role[node] & PROSE ? "sections" : "symbols"] += symbols[node];
      modules[module + 1].lines += Math.max(lines[node], 1);
      if (module === NONE) break;
    }
  }
  return { symbols, lines, modules, units };
}

const measurements = remembered(measureAll);

/**
 * @param {number} node
 * @param {number} parts its symbols, or the sections of a document
 * @param {number} lines
 */
export function nodeSize(node, parts, lines) {
  const prose = graph.role[node] & PROSE;
  return { files: 0, symbols: prose ? 0 : parts, sections: prose ? parts : 0, lines };
}

/**
 * @param {Place} place
 * @param {number} hides roles
 */
export function sizeOf(place, hides) {
  const { symbols, lines, modules } = measurements(hides);
  if (!isNode(place)) return modules[moduleAt(place) + 1];
  return nodeSize(place, symbols[place], Math.max(lines[place], 1));
}

/**
 * @param {Place} place a module or the project
 * @param {number} hides roles
 */
export const unitsOf = (place, hides) => measurements(hides).units[moduleAt(place) + 1];
