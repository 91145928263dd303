// Compiled against the installed tarball: the types allow what works, and nothing else.
import { type Algorithm, algorithms, type Fault, type FlowField, Grid, type Point, type Search } from "vereda";

const grid = Grid.fromCells(2, 1, new Uint8Array(2), { walls: 1 });
const cell: Point = { x: 0, y: 0 };
const outcome = grid.findPath(cell, cell, { algorithm: algorithms[0], moves: 4 });

export const ran: Algorithm = outcome.algorithm;
export const cost: number = outcome.status === "found" ? outcome.cost : 0;
export const search: Search = grid.startSearch(cell, cell);
export const field: FlowField = grid.flowField([cell], { size: 1 });
export const fault: Fault | undefined = grid.checkMoves({ goal: cell, positions: [{ ...cell, time: 0 }] }, { speed: 1 })?.fault;

// @ts-expect-error There may be no path.
export const unchecked: number = outcome.cost;
// @ts-expect-error No algorithm has this name.
grid.findPath(cell, cell, { algorithm: "a-star" });
// @ts-expect-error No option has this name.
grid.findPath(cell, cell, { smoth: true });
// @ts-expect-error No status has this name.
export const isLost = outcome.status === "lost";
// @ts-expect-error A matrix needs its legend.
Grid.fromMatrix([[0, 1]]);
