// An engine compiles a function on its first call, and compiles it well only once it is hot.
// Rehearsing on a small map moves those pauses out of a game's first frames.
import type { Grid } from "./grid.js";
import type { Algorithm, Options } from "./types.js";

const SIDE = 96;
/** The steps of a rehearsal, and the most that one of its searches may take. */
const STEPS = 40_000, BUDGET = 500;
/** What a search costs besides its steps, in steps. */
const OVERHEAD = 20;

const rehearsed = new Set<Algorithm | undefined>();

/** Staggered walls, which leave every even row open. */
function row(y: number): string {
  return Array.from({ length: SIDE }, (_, x) => (y % 12 === 5 && (x + y * 3) % 23 < 15 ? "#" : ".")).join("");
}

export function warmUp(gridOf: (rows: string[]) => Grid, { algorithm }: Options = {}): void {
  if (rehearsed.has(algorithm)) return;
  rehearsed.add(algorithm);
  const grid = gridOf(Array.from({ length: SIDE }, (_, y) => row(y)));
  const place = (seed: number) => ({ x: (seed * 37) % SIDE, y: ((seed * 13) % 47) * 2 });
  for (let turn = 0, steps = 0; steps < STEPS; turn++) {
    steps += OVERHEAD + grid.findPath(place(turn), place(turn * 7 + 3), { algorithm, budget: BUDGET }).expanded;
  }
  grid.free();
}
