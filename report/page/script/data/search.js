// Finds modules, files and symbols by name.
import { FOREIGN, graph, PROSE, TEST } from "./load.js";
import { idOf, isNode, nameOf, placeOfModule } from "./places.js";

/** @type {string[] | undefined} */
let lowerNames;

/** @param {number} role */
const handicapOf = (role) => (role & (TEST | PROSE) ? 2.75 : 0) + (role & FOREIGN ? 0.25 : 0);

/**
 * The last word must be part of the name, or all the words together. Those
 * before it may be anywhere in the id, as in "Cart.add" or "shop/cart total".
 * @param {string} query
 * @param {number} limit
 * @param {boolean} withModules
 * @returns {Place[]} the best first
 */
export function search(query, limit, withModules) {
  const typed = query.trim().replace(/\(\)$/, "");
  const phrase = typed.toLowerCase();
  const words = phrase.split(/[\s.:/]+/).filter(Boolean);
  const [last, joined, snake] = [words.at(-1), words.join(""), words.join("_")];
  if (!last) return [];
  const fileName = phrase.slice(phrase.lastIndexOf("/") + 1);
  const wholes = words.length > 1 ? [fileName || phrase, phrase, joined, snake] : [];

  /** @type {{place: Place, score: number}[]} */
  const best = [];
  /**
   * @param {Place} place
   * @param {string} name
   */
  const consider = (place, name) => {
    const term = wholes.find((whole) => name.includes(whole)) ?? last;
    const at = name.indexOf(term);
    if (at < 0) return;
    const match = name.length === term.length ? 4 + Number(typed.endsWith(nameOf(place))) / 2 : at === 0 ? 2 : 1;
    // Rank only breaks ties. By role, a test or a heading yields even to a partial match.
    const standing = isNode(place) ? graph.rank[place] / 4096 - handicapOf(graph.role[place]) : 0.25;
    const score = match + standing + (term === last ? 0 : 2);
    if (best.length === limit && score <= best[limit - 1].score) return;
    if (words.length > 1) {
      const id = idOf(place).toLowerCase();
      if (!words.every((word) => id.includes(word))) return;
    }
    best.splice(best.findLastIndex((other) => other.score >= score) + 1, 0, { place, score });
    best.length = Math.min(best.length, limit);
  };

  for (const [module, { name }] of withModules ? graph.modules.entries() : []) {
    consider(placeOfModule(module), name.toLowerCase());
  }
  lowerNames ??= graph.name.map((name) => name.toLowerCase());
  for (let node = 0; node < graph.count; node++) consider(node, lowerNames[node]);
  return best.map(({ place }) => place);
}
