// The entry `vereda/files`. It has a WebAssembly of its own, so that the core stays small.
import { initSync, is_graph, read_graph, read_map, __wbg_reset_state as reset } from "#bindings/files.js";
import { packed, size } from "#bindings/files_packed.js";
import { object, refuse } from "./check.js";
import { failure } from "./errors.js";
import type { Point } from "./types.js";
import { unpack } from "./unpack.js";
import { Graph, Grid } from "./vereda.js";

/** A file's text or its bytes. */
export type Content = string | Uint8Array | ArrayBuffer;

export interface MapFileOptions {
  /** The file's name, for messages. */
  name?: string | undefined;
  /** Which number is a wall, in a table of only 0 and 1. */
  walls?: 0 | 1 | undefined;
  /** The Tiled layer whose tiles are the walls. */
  layer?: string | undefined;
}

export interface GraphFileOptions {
  /** The file's name, for messages. */
  name?: string | undefined;
  /** Makes the rows of an edge list run one way. */
  directed?: boolean | undefined;
  /** The `.co` file that goes with a DIMACS `.gr`. */
  coordinates?: Content | undefined;
}

/** A map, and the ends that its file marks. */
export interface MapFile {
  grid: Grid;
  start: Point | null;
  goal: Point | null;
}

/** A graph, and what its file says of its nodes. */
export interface GraphFile {
  graph: Graph<string>;
  start: string | null;
  goals: string[];
  /** The file's values of h, for the option `estimates`. */
  estimates: Map<string, number>;
  positions: Map<string, [x: number, y: number]>;
}

interface GraphData {
  nodes: { name: string; estimate: number | null; position: [number, number] | null }[];
  edges: { from: number; to: number; cost: number; directed: boolean }[];
  start: number | null;
  goals: number[];
}

initSync({ module: unpack(packed, size) });

function bytesOf(name: string, content: Content): Uint8Array {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  return content instanceof ArrayBuffer ? new Uint8Array(content) : refuse(name, "a string, a Uint8Array or an ArrayBuffer", content);
}

/** The readers keep nothing between calls, so a new instance both mends an abort and returns their memory. */
function run<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (Object.hasOwn(error as Error, "code")) throw error;
    throw Object.assign(failure("out-of-memory", "there is not enough memory to read this file"), { cause: error });
  } finally {
    reset();
  }
}

/** Whether a file is for `readGraph`, and not `readMap`. Its name settles rows of numbers alone. */
export function isGraph(content: Content, name?: string): boolean {
  const bytes = bytesOf("content", content);
  if (name !== undefined && typeof name !== "string") refuse("name", "a string", name);
  return run(() => is_graph(bytes, name));
}

/** Reads a map, whose kind is told from its content. */
export function readMap(content: Content, options: MapFileOptions = {}): MapFile {
  const bytes = bytesOf("content", content);
  const given = { ...object("options", options) };
  const { width, height, cells, start, goals } = run(() => read_map(bytes, given));
  return { grid: Grid.fromCells(width, height, cells, { walls: 0 }), start, goal: goals[0] ?? null };
}

/** Reads an edge list, DOT, GraphML or DIMACS. */
export function readGraph(content: Content, options: GraphFileOptions = {}): GraphFile {
  const bytes = bytesOf("content", content);
  const { coordinates } = object("options", options);
  const given = { ...options, coordinates: coordinates === undefined ? undefined : bytesOf("coordinates", coordinates) };
  const { nodes, edges, start, goals }: GraphData = run(() => read_graph(bytes, given));
  const nameOf = (node: number) => nodes[node].name;
  return {
    graph: graphOf(nodes, edges),
    start: start === null ? null : nameOf(start),
    goals: goals.map(nameOf),
    estimates: new Map(nodes.flatMap(({ name, estimate }) => (estimate === null ? [] : [[name, estimate]]))),
    positions: new Map(nodes.flatMap(({ name, position }) => (position === null ? [] : [[name, position]]))),
  };
}

/** A file may mix edges of one way and of two. Each of the latter then becomes a pair. */
function graphOf(nodes: GraphData["nodes"], edges: GraphData["edges"]): Graph<string> {
  const isDirected = edges.some(({ directed }) => directed);
  const graph = new Graph<string>({ directed: isDirected });
  try {
    for (const { name } of nodes) graph.addNode(name);
    for (const { from, to, cost, directed } of edges) {
      graph.addEdge(nodes[from].name, nodes[to].name, cost);
      if (isDirected && !directed) graph.addEdge(nodes[to].name, nodes[from].name, cost);
    }
  } catch (error) {
    graph.free();
    throw error;
  }
  return graph;
}
