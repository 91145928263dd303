// An engine compiles a function on its first call, and compiles it well only once it is hot.
// Rehearsing on a small map moves those pauses out of a game's first frames.
import type { Graph } from "./graph.js";
import type { Grid } from "./grid.js";
import type { Algorithm, Edge, GraphAlgorithm, Options } from "./types.js";

const SIDE = 96, NODES = 400;
/** The steps of a rehearsal, and the most that one of its searches may take. */
const STEPS = 40_000, BUDGET = 500;
/** What a search costs besides its steps, in steps. */
const OVERHEAD = 20;

const rehearsed = new Set<Algorithm | undefined>();
const rehearsedOnGraphs = new Set<GraphAlgorithm | undefined>();

/** Staggered walls, which leave every even row open. */
function row(y: number): string {
  return Array.from({ length: SIDE }, (_, x) => (y % 12 === 5 && (x + y * 3) % 23 < 15 ? "#" : ".")).join("");
}

export function warmUp(gridOf: (rows: string[]) => Grid, { algorithm }: Options = {}): void {
  if (rehearsed.has(algorithm)) return;
  rehearsed.add(algorithm);
  const grid = gridOf(Array.from({ length: SIDE }, (_, y) => row(y)));
  const place = (seed: number) => ({ x: (seed * 37) % SIDE, y: ((seed * 13) % 47) * 2 });
  // A query with rules of its own runs other code than a plain one.
  for (const options of [{ algorithm, budget: BUDGET }, { algorithm, budget: BUDGET, avoid: [{ x: 1, y: 1 }] }]) {
    for (let turn = 0, steps = 0; steps < STEPS; turn++) {
      steps += OVERHEAD + grid.findPath(place(turn), place(turn * 7 + 3), options).expanded;
    }
  }
  grid.free();
}

export function warmUpGraph(graphOf: (edges: Edge[]) => Graph, algorithm: GraphAlgorithm | undefined): void {
  if (rehearsedOnGraphs.has(algorithm)) return;
  rehearsedOnGraphs.add(algorithm);
  const edge = (index: number): Edge => [index % NODES, (index + (index < NODES ? 1 : 20)) % NODES, 1 + (index % 7)];
  const graph = graphOf(Array.from({ length: 2 * NODES }, (_, index) => edge(index)));
  for (let turn = 0, steps = 0; steps < STEPS; turn++) {
    steps += OVERHEAD + graph.findPath(turn % NODES, (turn * 37 + 150) % NODES, { algorithm, budget: BUDGET }).expanded;
  }
  graph.free();
}
