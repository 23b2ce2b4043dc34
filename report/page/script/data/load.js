// Unpacks the sections that data.go writes.

/** No node, edge or module. */
export const NONE = -1;

/** The bits of a node's role. Foreign code is generated or vendored. Prose is documents, notes and readings. */
export const TEST = 1;
export const FOREIGN = 2;
export const PROSE = 4;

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
async function unpackTexts(name) {
  return new TextDecoder().decode(await unpack(name)).split("\0");
}

/**
 * Reads Go's signed varints.
 * @param {string} name
 */
async function unpackNumbers(name) {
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
  const count = (columns.length - nodeCount) / 3;
  const [to, type, lineStep] = [0, 1, 2].map((i) => columns.subarray(nodeCount + i * count).subarray(0, count));
  const start = new Int32Array(nodeCount + 1);
  start.set(accumulate(columns.subarray(0, nodeCount)), 1);
  const from = new Int32Array(count);
  for (let node = 0; node < nodeCount; node++) from.fill(node, start[node], start[node + 1]);
  return { count, start, from, to: accumulate(to), type, lineStep };
}

async function loadGraph() {
  const numbers = ["kind", "parent", "line", "span", "module", "rank", "role", "unresolved", "edges"];
  const [[json], name, qualified, [kind, parent, line, span, module, rank, role, unresolved, edges]] =
    await Promise.all([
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
  const columns = { name, qualified, kind, parent, line: accumulate(line), span, module, rank, role, unresolved, file };
  return { ...index, ...columns, count, fileStart, edges: splitEdges(edges, count) };
}

/** Go and others declare a method beside its type. Where it follows the type in one file, it is shown inside it. */
function nestMethods() {
  const { edges, parent, span, file, relations } = graph;
  const isMember = relations.map(({ family }) => family === "member");
  for (let edge = 0; edge < edges.count; edge++) {
    if (!isMember[edges.type[edge] >> 1]) continue;
    const [type, method] = [edges.from[edge], edges.to[edge]];
    // A name that is joined from its parent's must keep that parent.
    if (file[type] !== file[method] || type > method || !graph.qualified[method]) continue;
    parent[method] = type;
    span[type] += span[method];
  }
}

export const graph = await loadGraph();
nestMethods();

/** @type {Map<number, Promise<string[]>>} */
const detailRuns = new Map();

/** @param {number} node */
export async function detailsOf(node) {
  const run = Math.floor(node / graph.detailRun);
  const texts = detailRuns.get(run) ?? unpackTexts(`details${run}`);
  detailRuns.set(run, texts);
  const [signature, doc] = (await texts).slice(2 * (node % graph.detailRun));
  return { signature, doc };
}
