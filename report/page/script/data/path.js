// The shortest path between two nodes, by the rules of query/walk.go.
import { constructorsOf, isBroad, isCall, isDeclarative, overridesRunBy, usesOf } from "./dispatch.js";
import { childrenOf, edgesFrom, edgesTo, isMembership, isMention, relationOf, withMembers } from "./edges.js";
import { ABSTRACT, graph, IN_TEST_FILE, NONE, TEST } from "./load.js";
import { familyOf, isSymbol, kindOf } from "./places.js";
import { possibleCallsOf } from "./uses.js";

/** @typedef {(node: number) => Step[]} Walker */

/** A chain may break this many times. For each, this many of the symbols that lead on are searched. */
const MOST_BREAKS = 3;
const BREAK_SEARCH = 200;

const { from, to } = graph.edges;

/** @param {number} edge */
const runs = (edge) => isCall(edge) || ["reads", "writes"].includes(relationOf(edge).name);
/** @param {number} edge */
const isOverride = (edge) => relationOf(edge).name === "overrides";
/** @param {number} edge */
const isUse = (edge) => !isMembership(edge) && !isMention(edge) && !isOverride(edge);

/** @type {(node: number, edge: number) => Step} */
const along = (node, edge) => ({ node, edge, word: relationOf(edge).name });
/** @type {(nodes: number[], word: string) => Step[]} */
const without = (nodes, word) => nodes.map((node) => ({ node, edge: NONE, word }));

/**
 * Follows some edges forward, and goes on to the overrides, closures and constructors that may run.
 * @param {(edge: number) => boolean} follows
 * @param {(method: number, override: number) => boolean} enters
 * @returns {Walker}
 */
function forward(follows, enters) {
  return (node) => {
    const edges = edgesFrom(node).filter((edge) => follows(edge) && !isDeclarative(edge));
    const runInstead = edges.flatMap((edge) =>
      overridesRunBy(edge).flatMap((override) => (enters(to[edge], override) ? along(override, edge) : [])),
    );
    const overrides = graph.traits[node] & ABSTRACT ? edgesTo(node).filter(isOverride) : [];
    const dispatched = overrides.map((edge) => from[edge]).filter((override) => enters(node, override));
    return [
      ...without(familyOf(node) === "function" && kindOf(node) !== "route" ? childrenOf(node) : [], "contains"),
      ...edges.map((edge) => along(to[edge], edge)),
      ...runInstead,
      ...without(dispatched, "dispatches"),
      ...without(constructorsOf(node), "constructs"),
    ];
  };
}

/** @type {(filter: Filter) => Walker} */
const anyWay = (filter) => (node) => {
  /** @param {number} edge */
  const shown = (edge) => filter.edge(edge) && !isMention(edge);
  const back = [
    ...without(isSymbol(node) ? [graph.declaredIn[node]] : [], "contains"),
    ...edgesTo(node).flatMap((edge) => (shown(edge) ? along(from[edge], edge) : [])),
  ];
  return [
    ...without(childrenOf(node), "contains"),
    ...edgesFrom(node).flatMap((edge) => (shown(edge) ? along(to[edge], edge) : [])),
    ...back.map((step) => ({ ...step, reversed: true })),
  ];
};

/**
 * Searches breadth first from a node or its members to another or its members.
 * @param {number} start
 * @param {number} goal
 * @param {Walker} stepsFrom
 * @returns {{steps?: Step[], reached: Map<number, unknown>}}
 */
function search(start, goal, stepsFrom) {
  let [starts, goals] = [withMembers(start), withMembers(goal)];
  if (starts.has(goal) || goals.has(start)) [starts, goals] = [new Set([start]), new Set([goal])];
  const avoided = (graph.role[start] | graph.role[goal]) & TEST ? 0 : IN_TEST_FILE;
  /** @type {Map<number, Step & {before?: number}>} */
  const reached = new Map(without([...starts], "").map((step) => [step.node, step]));
  for (const node of reached.keys()) {
    for (const step of stepsFrom(node)) {
      const isDetour = familyOf(step.node) === "package" || graph.traits[step.node] & avoided;
      if (reached.has(step.node) || (isDetour && !goals.has(step.node))) continue;
      reached.set(step.node, { ...step, before: node });
      if (!goals.has(step.node)) continue;
      const steps = [];
      for (let last = reached.get(step.node); last; last = reached.get(last.before ?? NONE)) steps.unshift(last);
      return { steps, reached };
    }
  }
  return { reached };
}

/**
 * Where a chain of calls may break: the fewest calls on unknown receivers that, if each
 * runs what has its name, join the code that runs from the start to the end. There may be several such ways.
 * @param {Map<number, unknown>} reached
 * @param {number} goal
 */
async function breaksBefore(reached, goal) {
  /** @type {Map<number, Break[]>} the breaks between each node and the end */
  const onward = new Map([...withMembers(goal)].map((node) => [node, []]));
  let level = [...onward.keys()];
  for (let count = 0; count < MOST_BREAKS; count++) {
    const next = [];
    const ways = [];
    for (let i = 0; i < Math.min(level.length, BREAK_SEARCH); i++) {
      const [node, later = []] = [level[i], onward.get(level[i])];
      for (const caller of usesOf(node).flatMap((edge) => (runs(edge) ? from[edge] : []))) {
        if (onward.has(caller) || graph.role[caller] & TEST) continue;
        level.push(caller);
        onward.set(caller, later);
      }
      for (const [call] of Map.groupBy(await possibleCallsOf(node), (call) => call.from).values()) {
        const breaks = [{ ...call, to: node }, ...later];
        if (reached.has(call.from)) ways.push(breaks);
        if (onward.has(call.from) || graph.role[call.from] & TEST) continue;
        onward.set(call.from, breaks);
        next.push(call.from);
      }
    }
    if (ways.length > 0) return ways;
    level = next;
  }
  return [];
}

/**
 * Prefers a chain of calls, then a path by any uses, then one that picks among very many overrides, then one back.
 * @param {number} start
 * @param {number} goal
 * @param {Filter} filter
 * @param {boolean} undirected
 * @returns {Promise<Path>}
 */
export async function findPath(start, goal, filter, undirected) {
  if (undirected) {
    const { steps } = search(start, goal, anyWay(filter));
    return { steps: steps ?? [], kind: steps ? "undirected" : "none", breaks: [] };
  }
  /**
   * @param {number} first
   * @param {number} last
   * @param {(edge: number) => boolean} follows
   */
  const walk = (first, last, follows, guesses = false) => {
    /** @type {(method: number, override: number) => boolean} */
    const enters = (method, override) =>
      filter.node(override) &&
      (guesses || graph.file[override] === graph.file[last] || method === first || !isBroad(method));
    return search(
      first,
      last,
      forward((edge) => follows(edge) && filter.edge(edge), enters),
    );
  };
  const calls = walk(start, goal, runs);
  if (calls.steps) return { steps: calls.steps, kind: "calls", breaks: [] };
  const breaks = await breaksBefore(calls.reached, goal);
  let { steps } = walk(start, goal, isUse);
  if (steps) return { steps, kind: "uses", breaks };
  steps = walk(start, goal, runs, true).steps;
  if (steps) return { steps, kind: "doubtful", breaks };
  steps = walk(goal, start, runs).steps;
  return { steps: steps ?? [], kind: steps ? "reversed" : "none", breaks };
}
