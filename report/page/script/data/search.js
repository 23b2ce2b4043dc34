// Finds modules, files and symbols by where they are, by name, or by plain words.
import { detailsOfRun, FOREIGN, graph, PROSE, remembered, TEST } from "./load.js";
import { byRank, idOf, isNode, isSymbol, nameOf, nodesWithin, placeOfModule, qualifiedOf } from "./places.js";

const COMMON_WORDS = new Set("a an and are by do does for from how in is of on or the to what where with".split(" "));

const lowerCase = remembered((/** @type {string[]} */ texts) => texts.map((text) => text.toLowerCase()));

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
function byName(query, limit, withModules) {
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
  const lowerNames = lowerCase(graph.name);
  for (let node = 0; node < graph.count; node++) consider(node, lowerNames[node]);
  return best.map(({ place }) => place);
}

/**
 * Reads "shop/cart.py", "cart.py:31" or "cart.py:Cart.add". A whole path wins over the ends of longer ones.
 * @param {string} query
 * @returns {Place[]}
 */
function byLocation(query) {
  const [, path, line, name] = query.match(/^(?:\.?\/)?([^:]*[./][^:]*)(?::(\d+)(?::\d+)?|:(.+))?$/) ?? [];
  if (!path) return [];
  const files = graph.paths.flatMap((other, i) => (`/${other}`.endsWith(`/${path}`) ? graph.fileStart[i] : []));
  files.sort((a, b) => Number(idOf(b) === path) - Number(idOf(a) === path) || byRank(a, b));
  return files.flatMap((file) => {
    const symbols = line || name ? [...nodesWithin(file)].filter(isSymbol) : [];
    if (name) return symbols.filter((node) => qualifiedOf(node) === name);
    const around = symbols.filter((node) => graph.line[node] <= +line && +line < graph.line[node] + graph.span[node]);
    return around.sort((a, b) => graph.line[b] - graph.line[a])[0] ?? file;
  });
}

/**
 * @param {string} query
 * @param {number} limit
 * @param {boolean} withModules
 * @returns {Place[]} the best first
 */
export function search(query, limit, withModules) {
  return [...new Set([...byLocation(query.trim()), ...byName(query, limit, withModules)])].slice(0, limit);
}

/**
 * Cuts an English ending, so that "hashing" is found in "hasher" too.
 * @param {string} word
 */
const stemOf = (word) =>
  word.replace(/(?<=.{3})(?:(\w)\1(?:ing|ed)|ation|ing|ers?|ies|ed|es|(?<!s)s)$|(?<=.{4})[ey]$/, "$1");

/**
 * Ranks by how many of some words a node has, and how rare they are: in its name above all, then
 * in its owner's, its doc and its path. It must have most of them, and one in its own name or doc.
 * @param {string} query
 * @param {number} limit
 * @returns {Promise<Place[]>} the best first
 */
export async function searchWords(query, limit) {
  const words = query.toLowerCase().match(/[\p{L}\p{N}_]{2,}/gu) ?? [];
  const stems = [...new Set(words.filter((word) => !COMMON_WORDS.has(word)).map(stemOf))].slice(0, 8);
  const runs = Array.from({ length: Math.ceil(graph.count / graph.detailRun) }, (_, run) => detailsOfRun(run));
  const details = (await Promise.all(runs)).map(lowerCase);
  const [names, paths] = [lowerCase(graph.name), lowerCase(graph.paths)];
  const [scores, found, own] = [0, 1, 2].map(() => new Float32Array(graph.count));
  for (const stem of stems) {
    const inPath = paths.map((path) => path.includes(stem));
    const inName = names.map((name) => name.includes(stem));
    const rarity = Math.log(2 + graph.count / (1 + inName.filter(Boolean).length));
    for (let node = 0; node < graph.count; node++) {
      const inDoc = details[Math.floor(node / graph.detailRun)][2 * (node % graph.detailRun) + 1].includes(stem);
      const inContext = inName[graph.parent[node]] || inPath[graph.file[node]];
      const weight =
        (inName[node] ? 2 + stem.length / names[node].length : 0) + (inDoc ? 1.2 : 0) + (inContext ? 0.8 : 0);
      scores[node] += rarity * Math.sqrt(weight);
      found[node] += Math.sign(weight);
      own[node] += Number(inName[node] || inDoc);
    }
  }
  const matches = [...scores.keys()].filter((node) => own[node] > 0 && found[node] > stems.length / 2);
  /** @param {number} node */
  const scoreOf = (node) => scores[node] * (1 + graph.rank[node] / 4096 - handicapOf(graph.role[node]) / 6);
  return matches.sort((a, b) => scoreOf(b) - scoreOf(a) || a - b).slice(0, limit);
}
