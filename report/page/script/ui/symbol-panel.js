// What the side panel says about a symbol.
import { isType, usesOf } from "../data/dispatch.js";
import { derives, isMention, isProse, neighboursBy, relationOf } from "../data/edges.js";
import { graph, TEST } from "../data/load.js";
import { byRank, kindOf, nameOf, nodesWithin } from "../data/places.js";
import { edgesAround, mainMembersOf, possibleCallsOf, usersOf } from "../data/uses.js";
import { countOf } from "./dom.js";
import { introduce, proseAbout } from "./panel.js";
import { edgeRow, listSection, memberRow, notice, sitesRow } from "./rows.js";

/** Titles for the edges that reach a symbol and those that leave it, by relation or else by family. */
const HEADINGS = new Map([
  ["call", ["Callers", "Callees"]],
  ["inherits", ["Inherited by", "Inherits"]],
  ["implements", ["Implemented by", "Implements"]],
  ["overrides", ["Overridden by", "Overrides"]],
  ["reads", ["Read by", "Reads"]],
  ["writes", ["Written by", "Writes"]],
  ["imports", ["Imported by", "Imports"]],
  ["prose", ["Mentioned in", "Mentions"]],
  ["other", ["Referenced by", "References"]],
]);

/** @param {number} edge */
const headingOf = (edge) => HEADINGS.get(relationOf(edge).name) ?? HEADINGS.get(relationOf(edge).family);

/**
 * @param {number} node
 * @param {Filter} filter
 */
function edgeSections(node, filter) {
  const { incoming, bases, outgoing } = edgesAround(node, filter);
  const users = Map.groupBy(incoming, headingOf);
  // The base of a nested class is only something that the outer one names.
  const used = Map.groupBy([...bases, ...outgoing], (edge) =>
    derives(edge) && !bases.includes(edge) ? HEADINGS.get("other") : headingOf(edge),
  );
  return [...HEADINGS.values()].flatMap((titles) => [
    listSection(titles[0], neighboursBy(users.get(titles) ?? [], graph.edges.from), (user) => edgeRow(user, node)),
    listSection(titles[1], neighboursBy(used.get(titles) ?? [], graph.edges.to), (target) => edgeRow(target)),
  ]);
}

/**
 * @param {number} node
 * @param {Filter} filter
 */
async function possibleCallers(node, filter) {
  const calls = (await possibleCallsOf(node)).filter((call) => filter.node(call.from));
  const callers = [...Map.groupBy(calls, (call) => call.from)].sort(([a], [b]) => byRank(a, b));
  const explanation = `They call “${nameOf(node)}” on a receiver of unknown type, or with an unsure overload.`;
  return listSection("Possible callers", callers, ([caller, sites]) => sitesRow(caller, sites), 3, explanation);
}

/**
 * @param {number} node
 * @param {Filter} filter
 * @param {Group[]} flow that of an operation
 */
export async function symbolPanel(node, filter, flow) {
  const members = isProse(node) ? [...nodesWithin(node)].slice(1) : mainMembersOf(node, filter);
  const filtered = usesOf(node).filter((edge) => !isMention(edge) && !filter.edge(edge)).length;
  const hint = filter.hides & TEST ? ". Press T for tests" : "";
  const users = isType(node) || graph.gods.includes(node) ? usersOf(node, filter) : [];
  return [
    await introduce(node, filter),
    filtered ? notice(`The filters hide ${countOf(filtered, "use")} of it${hint}.`) : "",
    proseAbout(node, filter),
    ...flow.map(({ title, neighbours }) => listSection(title, neighbours, (neighbour) => edgeRow(neighbour))),
    listSection(isProse(node) ? "Sections" : "Members", members, (member) => memberRow(member, nameOf(member))),
    ...(flow.length > 0 && kindOf(node) === "route" ? [] : edgeSections(node, filter)),
    await possibleCallers(node, filter),
    listSection("Users", users, (user) => edgeRow(user), 3, "The hand-written code that needs it or its members."),
  ];
}
