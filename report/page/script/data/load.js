// Unpacks the sections that data.go writes.

/** No node, edge or module. */
export const NONE = -1;

/** The bits of a node's role. Foreign code is generated or vendored. Prose is documents, notes and readings. */
export const TEST = 1;
export const FOREIGN = 2;
export const PROSE = 4;

/** The bits of a node's traits. The last two say from where a call on an unknown receiver could reach it. */
export const IMPLICIT_INTERFACES = 1;
export const IN_TEST_FILE = 2;
export const ABSTRACT = 4;
export const OPEN_TO_FOLDER = 8;
export const OPEN_TO_ALL = 16;
/** Above them is a number for the family of its language. */
export const FAMILY_SHIFT = 5;

/** The bits of an edge's type. Its relation is above them. */
export const INFERRED = 1;
export const DEPENDENCY = 2;
export const OWN_RECEIVER = 4;
export const EXACT_RECEIVER = 8;
export const RELATION_SHIFT = 4;

/** @param {string} name */
async function unpack(name) {
  const binary = atob(document.getElementById(`data-${name}`)?.textContent ?? "");
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  const inflater = new DecompressionStream("deflate");
  const writer = inflater.writable.getWriter();
  const [buffer] = await Promise.all([
    new Response(inflater.readable).arrayBuffer(),
    writer.write(bytes),
    writer.close(),
  ]);
  return new Uint8Array(buffer);
}

/** @param {string} name */
export async function unpackTexts(name) {
  return new TextDecoder().decode(await unpack(name)).split("\0");
}

/**
 * Reads Go's signed varints.
 * @param {string} name
 */
export async function unpackNumbers(name) {
  const bytes = await unpack(name);
  const numbers = new Int32Array(bytes.length);
  let count = 0;
  for (let i = 0, value = 0, shift = 0; i < bytes.length; i++) {
    value |= (bytes[i] & 127) << shift;
    shift += 7;
    if (bytes[i] < 128) {
      numbers[count++] = (value >>> 1) ^ -(value & 1);
      value = shift = 0;
    }
  }
  return numbers.subarray(0, count);
}

/**
 * Turns steps into running totals, in place.
 * @param {Int32Array} steps
 */
export function accumulate(steps) {
  for (let i = 1; i < steps.length; i++) steps[i] += steps[i - 1];
  return steps;
}

/**
 * @param {Int32Array} columns
 * @param {number} nodeCount
 */
function splitEdges(columns, nodeCount) {
  const count = (columns.length - nodeCount) / 4;
  const [to, type, fileStep, lineStep] = [0, 1, 2, 3].map((i) =>
    columns.subarray(nodeCount + i * count).subarray(0, count),
  );
  const start = new Int32Array(nodeCount + 1);
  start.set(accumulate(columns.subarray(0, nodeCount)), 1);
  const from = new Int32Array(count);
  for (let node = 0; node < nodeCount; node++) from.fill(node, start[node], start[node + 1]);
  return { count, start, from, to: accumulate(to), type, fileStep, lineStep };
}

async function loadGraph() {
  const numbers = ["kind", "parent", "line", "span", "module", "rank", "role", "traits", "edges"];
  const [[json], name, qualified, [kind, parent, line, span, module, rank, role, traits, edges]] = await Promise.all([
    unpackTexts("index"),
    unpackTexts("name"),
    unpackTexts("qualified"),
    Promise.all(numbers.map(unpackNumbers)),
  ]);
  /** @type {Index} */
  const index = JSON.parse(json);
  const count = kind.length;
  /** The number of each node's file. Packages follow the files, as if each were one. */
  const file = new Int32Array(count);
  /** Where each file's nodes start. */
  const fileStart = [];
  for (let node = 0; node < count; node++) {
    parent[node] = node - parent[node];
    if (parent[node] === node) fileStart.push(node);
    file[node] = fileStart.length - 1;
  }
  fileStart.push(count);
  const columns = { name, qualified, kind, parent, line: accumulate(line), span, module, rank, role, traits, file };
  return { ...index, ...columns, declaredIn: parent.slice(), count, fileStart, edges: splitEdges(edges, count) };
}

/** Go and others declare a method beside its type. Where it follows the type in one file, it is shown inside it. */
function nestMethods() {
  const { edges, parent, span, file, relations } = graph;
  const isMember = relations.map(({ family }) => family === "member");
  for (let edge = 0; edge < edges.count; edge++) {
    if (!isMember[edges.type[edge] >> RELATION_SHIFT]) continue;
    const [type, method] = [edges.from[edge], edges.to[edge]];
    // A name that is joined from its parent's must keep that parent.
    if (file[type] !== file[method] || type > method || !graph.qualified[method]) continue;
    parent[method] = type;
    span[type] += span[method];
  }
}

export const graph = await loadGraph();
nestMethods();

/**
 * Makes a function work out its result for each argument only once.
 * @template Key, Value
 * @param {(key: Key) => Value} compute
 * @returns {(key: Key) => Value}
 */
export function remembered(compute) {
  const known = new Map();
  return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key);
}

/** The signature and the doc of each node of a run, in turn. */
export const detailsOfRun = remembered((/** @type {number} */ run) => unpackTexts(`details${run}`));

/** @param {number} node */
export async function detailsOf(node) {
  const texts = await detailsOfRun(Math.floor(node / graph.detailRun));
  const [signature, doc] = texts.slice(2 * (node % graph.detailRun));
  return { signature, doc };
}

/** @type {Promise<Record<number, Flow>> | undefined} */
let flows;

/**
 * What a route or a remote procedure has to do with.
 * @param {number} node
 */
export async function flowOf(node) {
  if (!graph.system.services.some(({ operations }) => operations.includes(node))) return undefined;
  flows ??= unpackTexts("flows").then(([json]) => JSON.parse(json));
  return (await flows)[node];
}
