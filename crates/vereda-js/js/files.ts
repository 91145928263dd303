// The entry `vereda/files`. It has a WebAssembly of its own, so that the core stays small.
import { cell_at, centre_of, initSync, is_graph, is_mesh, read_graph, read_map, read_mesh, __wbg_reset_state as reset } from "#bindings/files.js";
import { packed, size } from "#bindings/files_packed.js";
import { object, refuse } from "./check.js";
import { failure, type VeredaError } from "./errors.js";
import type { Direction, Moves, Point } from "./types.js";
import { unpack } from "./unpack.js";
import { Graph, Grid, Mesh } from "./vereda.js";

/** A file's text or its bytes. */
export type Content = string | Uint8Array | ArrayBuffer;

export interface MapFileOptions {
  /** The file's name, for messages. */
  name?: string | undefined;
  /** What the file's symbols mean, as in `"%=wall,P=start,.=goal,*=1"`, where `*` is every other symbol. */
  legend?: string | undefined;
  /** Which of 0 and 1 is the wall. In a picture of several colours, 0 is the dark ones and 1 the light. */
  walls?: 0 | 1 | undefined;
  /** The Tiled or LDtk layers that hold the walls, each by its name or its path. */
  layer?: string | readonly string[] | undefined;
  /** The level of an LDtk project. */
  level?: string | undefined;
  /** The picture, tilesets, templates or levels that the map names, by their names. */
  files?: Readonly<Record<string, Content>> | undefined;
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
  /** The first of `goals`. */
  goal: Point | null;
  goals: Point[];
  /** The layout of a map of hexes, for the option `moves`. */
  moves: Moves | undefined;
  /** Where a robot's map lies. */
  metres: Metres | null;
  /** What you should know of how the file was read, each a sentence. */
  notes: string[];
}

/** Turns cells into metres and back, as ROS does: x runs right and y runs up. */
export interface Metres {
  /** The side of a cell. A radius in metres is that divided by this, in cells. */
  resolution: number;
  /** The cell that holds a position. It may be outside the map. */
  cellAt(position: Point): Point;
  /** The middle of a cell. */
  centreOf(cell: Point): Point;
}

/** What `readMap` throws for a file that needs an answer. Its `code` is `bad-file`. */
export interface AmbiguousFileError extends VeredaError {
  question: { symbols: { name: string; count: number }[]; layers: string[]; levels: string[]; missing: string[] };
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

/** A mesh, and two places on it: a link's ends, or else two that are far apart. */
export interface MeshFile {
  mesh: Mesh;
  start: Point;
  goal: Point;
}

interface MeshData {
  floor:
    | { boundary: Pair[]; obstacles: Pair[][] }
    | { vertices: [number, number, number][]; faces: number[][]; walls: Pair[] };
  start: Pair;
  goal: Pair;
}

type Pair = [number, number];

interface MapData extends Pick<MapFile, "start" | "goals" | "notes"> {
  width: number;
  height: number;
  cells: Uint8Array;
  costs: [kind: number, cost: number][];
  portals: [from: Point, to: Point, cost: number][];
  exits: [cell: Point, directions: Direction[]][];
  moves: Moves | null;
  frame: { resolution: number } | null;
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

function isKind(is: typeof is_graph, content: Content, name: string | undefined): boolean {
  const bytes = bytesOf("content", content);
  if (name !== undefined && typeof name !== "string") refuse("name", "a string", name);
  return run(() => is(bytes, name));
}

/** Whether a file is for `readGraph`, and not `readMap`. Its name settles rows of numbers alone. */
export function isGraph(content: Content, name?: string): boolean {
  return isKind(is_graph, content, name);
}

/** Whether a file is for `readMesh`. */
export function isMesh(content: Content, name?: string): boolean {
  return isKind(is_mesh, content, name);
}

/** Reads a Polyanya `.mesh` or a Wavefront `.obj`. */
export function readMesh(content: Content, options: { name?: string | undefined } = {}): MeshFile {
  const bytes = bytesOf("content", content);
  const { floor, start, goal }: MeshData = run(() => read_mesh(bytes, object("options", options)));
  const mesh = "boundary" in floor ? Mesh.fromPolygons(floor.boundary, floor.obstacles) : Mesh.fromFaces(floor.vertices, floor.faces, floor.walls);
  return { mesh, start: { x: start[0], y: start[1] }, goal: { x: goal[0], y: goal[1] } };
}

/** Reads a map, whose kind is told from its content. */
export function readMap(content: Content, options: MapFileOptions = {}): MapFile {
  const bytes = bytesOf("content", content);
  const { files = {} } = object("options", options);
  const others = Object.entries(object("files", files)).map(([name, other]) => [name, bytesOf(name, other)]);
  const data: MapData = run(() => read_map(bytes, { ...options, files: others }));
  const { start, goals, moves, frame, notes } = data;
  const metres = frame && metresOf(frame);
  return { grid: gridOf(data), start, goal: goals[0] ?? null, goals, moves: moves ?? undefined, metres, notes };
}

function gridOf({ width, height, cells, costs, portals, exits }: MapData): Grid {
  const grid = Grid.fromCells(width, height, cells, { walls: 0 });
  try {
    for (const [kind, cost] of costs) grid.setCost(kind, cost);
    for (const [from, to, cost] of portals) grid.addPortal(from, to, cost);
    for (const [cell, directions] of exits) grid.setExits(cell, directions);
  } catch (error) {
    grid.free();
    throw error;
  }
  return grid;
}

function metresOf(frame: { resolution: number }): Metres {
  const convert = (name: string, point: Point, how: typeof cell_at | typeof centre_of): Point => {
    if (![point?.x, point?.y].every(Number.isFinite)) refuse(name, "an object with the numbers x and y", point);
    const [x, y] = how(frame, point.x, point.y);
    return { x, y };
  };
  return {
    resolution: frame.resolution,
    cellAt: (position) => convert("position", position, cell_at),
    centreOf: (cell) => convert("cell", cell, centre_of),
  };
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
