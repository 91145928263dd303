import type { algorithms, cornerRules, faults, guarantees, heuristics, moveCounts, statuses } from "./names.js";

export type Algorithm = (typeof algorithms)[number];
export type Heuristic = (typeof heuristics)[number];
export type Moves = (typeof moveCounts)[number];
export type Corners = (typeof cornerRules)[number];
export type Fault = (typeof faults)[number];
export type Status = (typeof statuses)[number];
export type Guarantee = (typeof guarantees)[number];

/** A cell: column and row, from 0 at the top left. */
export interface Point {
  x: number;
  y: number;
}

/** Which number is a wall: 0, among costs of 1 to 9; or 1, where 0 is plain ground. */
export interface Legend {
  walls: 0 | 1;
}

export interface Rules {
  /** Default 8. */
  moves?: Moves | undefined;
  /** How many walls a diagonal may pass. Default "never". */
  corners?: Corners | undefined;
  /** The unit's side, from 1 (default) to 8 cells. */
  size?: number | undefined;
}

export interface Options extends Rules {
  /** Default "astar". */
  algorithm?: Algorithm | undefined;
  heuristic?: Heuristic | undefined;
  /** Multiplies A*'s heuristic: 1 or more. */
  weight?: number | undefined;
  /** The side of HPA*'s clusters, from 2 to 64. */
  cluster?: number | undefined;
  /** Breaks the ties of "dfs". */
  seed?: number | undefined;
  /** Makes "rectangles" close each one on contact. */
  lazy?: boolean | undefined;
  /** The most steps before the search gives up. */
  budget?: number | undefined;
  /** Leads as near as it can to a goal that is out of reach. */
  nearest?: boolean | undefined;
  /** Pulls the path into straight segments. */
  smooth?: boolean | undefined;
}

interface Report {
  /** From start to goal, both included; empty if none was found. */
  path: Point[];
  /** The one that ran. */
  algorithm: Algorithm;
  guarantee: Guarantee;
  /** The path costs at most this many times the shortest. */
  bound: number;
  expanded: number;
}

/** What a search has found. */
export type Outcome = Report &
  ({ status: "found" | "nearest"; cost: number } | { status: Exclude<Status, "found" | "nearest">; cost: null });

/** What a client says that a unit did, from its start on. Times are in seconds. */
export interface Claim {
  goal: Point;
  positions: readonly (Point & { time: number })[];
}

export interface CheckOptions extends Rules {
  /** In cells of plain ground a second. */
  speed: number;
  /** Holds even a claim of every cell to the honest route. */
  strict?: boolean | undefined;
}

export interface Rejection {
  fault: Fault;
  /** The first position that has it. */
  index: number;
}
