// What a call may run in place of what it names. These are the rules of query/dispatch.go,
// and TestPageAgreesWithQueries holds the two together.
import { childrenOf, closure, derives, edgesFrom, edgesTo, isMembership, relationOf } from "./edges.js";
import { EXACT_RECEIVER, graph, IMPLICIT_INTERFACES, NONE, OWN_RECEIVER, remembered, TEST } from "./load.js";
import { familyOf, isSymbol, kindOf } from "./places.js";

/** The most overrides that a method may have for a call of it to say something of each. */
const MANY_OVERRIDES = 12;

const { from, to, type } = graph.edges;

/** @param {number} node */
export const isType = (node) => familyOf(node) === "type";
/** @param {number} node */
const isConstructor = (node) => kindOf(node) === "constructor";
/** @param {number} node */
const isOverridable = (node) => !isConstructor(node) && !isType(node);
/** @param {number} edge */
export const isCall = (edge) => relationOf(edge).family === "call";
/** @param {number} edge */
const isVirtual = (edge) => (isCall(edge) || relationOf(edge).name === "references") && !(type[edge] & EXACT_RECEIVER);

/** @type {(node: number) => number[]} */
const above = remembered((node) => edgesFrom(node).flatMap((edge) => (derives(edge) ? to[edge] : [])));
/** @type {(node: number) => number[]} */
const below = remembered((node) => edgesTo(node).flatMap((edge) => (derives(edge) ? from[edge] : [])));
/** @type {(node: number) => number[]} */
const derivedFrom = remembered((node) => closure([node], below));

/** @type {(method: number) => boolean} */
export const isBroad = remembered(
  (method) =>
    kindOf(method) === "method" &&
    derivedFrom(method).filter((override) => !(graph.role[override] & TEST)).length > MANY_OVERRIDES,
);

/**
 * The types that an object of some type may also be of.
 * @type {(node: number) => Set<number>}
 */
const sharesObjects = remembered((node) => {
  const subtypes = [node, ...derivedFrom(node)];
  return new Set([...subtypes, ...closure(subtypes, above)]);
});

/**
 * @param {number} node
 * @returns {number}
 */
function typeAround(node) {
  if (!isSymbol(node)) return NONE;
  return isType(graph.declaredIn[node]) ? graph.declaredIn[node] : typeAround(graph.declaredIn[node]);
}

/**
 * Whether a virtual use of a method may run one of its overrides.
 * @param {number} use
 * @param {number} override
 */
function mayRun(use, override) {
  if (!isOverridable(override)) return false;
  if (!(type[use] & OWN_RECEIVER) || graph.traits[from[use]] & IMPLICIT_INTERFACES) return true;
  const [owner, caller] = [typeAround(override), typeAround(from[use])];
  return owner === NONE || caller === NONE || typeAround(caller) !== NONE || sharesObjects(owner).has(caller);
}

/** @param {number} use */
export function overridesRunBy(use) {
  return isVirtual(use) && isOverridable(to[use]) ? derivedFrom(to[use]).filter((node) => mayRun(use, node)) : [];
}

/** @param {number} node */
function ownConstructors(node) {
  const gained = edgesFrom(node).flatMap((edge) => (isMembership(edge) ? to[edge] : []));
  return [...childrenOf(node), ...gained].filter(isConstructor);
}

/**
 * What a call of a class runs.
 * @param {number} node
 */
export function constructorsOf(node) {
  const types = [node, ...(kindOf(node) === "class" ? closure([node], above) : [])];
  return types.map(ownConstructors).find((found) => found.length > 0) ?? [];
}

/**
 * The inverse of constructorsOf.
 * @param {number} node
 */
function constructedBy(node) {
  const holders = edgesTo(node).flatMap((edge) => (isMembership(edge) ? from[edge] : []));
  const owner = [graph.declaredIn[node], ...holders].find(isType);
  /** @param {number} base */
  const inheriting = (base) => below(base).filter((subtype) => ownConstructors(subtype).length === 0);
  return owner === undefined ? [] : [owner, ...closure([owner], inheriting)];
}

/** @param {number} edge */
const makesObject = (edge) => isCall(edge) && !(type[edge] & EXACT_RECEIVER) && !isConstructor(from[edge]);

/**
 * A type that names its own member does not use it.
 * @param {number} edge
 */
export const isDeclarative = (edge) =>
  graph.declaredIn[to[edge]] === from[edge] && relationOf(edge).name === "references" && isType(from[edge]);

/**
 * The edges that use a node. One that leads to another node reaches it through that one:
 * a method that it overrides, the class that it constructs or, for a class, its constructor.
 * @param {number} node
 */
export function usesOf(node) {
  const direct = edgesTo(node).filter((edge) => !isMembership(edge) && !isDeclarative(edge));
  if (isConstructor(node)) return [...direct, ...constructedBy(node).flatMap(edgesTo).filter(isCall)];
  if (isType(node)) return [...direct, ...ownConstructors(node).flatMap(edgesTo).filter(makesObject)];
  /** @param {number} edge */
  const reaches = (edge) => isVirtual(edge) && !isDeclarative(edge) && mayRun(edge, node);
  return [...direct, ...closure([node], above).flatMap(edgesTo).filter(reaches)];
}
