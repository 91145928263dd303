import type { algorithms, corners, directions, faults, goalTests, graphAlgorithms, heuristics, meshAlgorithms, moves, repeats, ties } from "./generated.js";
import type { guarantees, statuses } from "./names.js";

export type { CheckOptions, GraphOptions, MeshOptions, NewGraphOptions, Options, Rules, UnitOptions } from "./generated.js";

export type Algorithm = (typeof algorithms)[number];
export type GraphAlgorithm = (typeof graphAlgorithms)[number];
export type MeshAlgorithm = (typeof meshAlgorithms)[number];
export type Heuristic = (typeof heuristics)[number];
export type Ties = (typeof ties)[number];
export type Repeats = (typeof repeats)[number];
export type GoalTest = (typeof goalTests)[number];
export type Moves = (typeof moves)[number];
export type Corners = (typeof corners)[number];
export type Direction = (typeof directions)[number];
export type Fault = (typeof faults)[number];
export type Status = (typeof statuses)[number];
export type Guarantee = (typeof guarantees)[number];

/** A cell: column and row, from 0 at the top left. A path on a mesh has fractions too. */
export interface Point {
  x: number;
  y: number;
}

/** A place on a mesh. */
export type Place = Point | readonly [x: number, y: number];

/** Which number is a wall: 0, among kinds of ground from 1 to 255; or 1, where 0 is plain ground. */
export interface Legend {
  walls: 0 | 1;
}

/** Costs by kind of ground: 0.001 to 10,000, or `Infinity` for a wall. */
export type Costs = { readonly [kind: number]: number } | ReadonlyMap<number, number>;

/** The cells within a cost of a start, as the grid was at the time. */
export interface GridRange {
  /** Cheapest first, so the start leads. */
  cells: (Point & { cost: number })[];
  /** The shortest path from the start; empty for a cell that is out of range. */
  pathTo: (cell: Point) => Point[];
}

/** What a graph's node is called. */
export type Name = string | number;

export type Edge<Node extends Name = Name> = readonly [from: Node, to: Node, cost: number];

/** Each node's guess at its cost to a goal. One that is left out has 0. */
export type Estimates<Node extends Name = Name> = { readonly [name: string]: number } | ReadonlyMap<Node, number>;

/** The nodes within a cost of a start, as the graph was at the time. */
export interface Range<Node extends Name = Name> {
  /** Cheapest first, so the start leads. */
  nodes: { name: Node; cost: number }[];
  /** The shortest path from the start; empty for a node that is out of range. */
  pathTo(node: Node): Node[];
}

interface Report<Node> {
  /** From start to goal, both included; empty if none was found. With `nearest`, a search that gave up has its best part of one. */
  path: Node[];
  /** With the option `order`: the nodes as they were taken from the frontier, the goal last. */
  order?: Node[];
  /** The one that ran. */
  algorithm: Algorithm;
  /** Why that is not the one asked for, if it is not. */
  whyReplaced?: string;
  guarantee: Guarantee;
  /** The path costs at most this many times the shortest. */
  bound: number;
  expanded: number;
}

/** What a search has found. */
export type Outcome<Node = Point> = Report<Node> &
  ({ status: "found" | "nearest"; cost: number } | { status: Exclude<Status, "found" | "nearest">; cost: null });

/** What a client says that a unit did, from its start on. Times are in seconds. */
export interface Claim {
  goal: Point;
  positions: readonly (Point & { time: number })[];
}

export interface Rejection {
  fault: Fault;
  /** The first position that has it. */
  index: number;
}
