// Compiled against the installed tarball: the types allow what works, and nothing else.
import { type Algorithm, algorithms, type Fault, type FlowField, Graph, Grid, type Point, type Search, type VeredaError } from "vereda";
import { readGraph, readMap } from "vereda/files";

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

const boat = { moves: "odd-r", costs: { 2: 0.5 }, avoid: [cell] } as const;
grid.setExits(cell, ["n", "ne"]);
grid.set([cell], [3]);
export const reach: number = grid.range(cell, 3, boat).cells[0].cost;
export const why: string | undefined = grid.findPath(cell, [cell], { ...boat, costs: new Map([[2, 1]]), fewestTurns: true }).whyReplaced;

// @ts-expect-error No direction has this name.
grid.setExits(cell, ["up"]);
// @ts-expect-error A range has no algorithm.
grid.range(cell, 3, { algorithm: "jps" });

const towns = Graph.fromEdges([["a", "b", 1]], { directed: true });
const numbered = Graph.fromEdges([[1, 2, 0.5]]);
const mixed = Graph.fromEdges([[1, "b", 2]]);
towns.addEdge("b", "c", 2);
mixed.addEdge("c", 3, 2);

export const names: string[] = towns.findPath("a", ["b", "c"], { estimates: { a: 1 }, ties: "name", goalTest: "generate" }).path;
export const order: number[] | undefined = numbered.findPath(1, 2, { estimates: new Map([[1, 0]]), order: true }).order;
export const sliced: Search<number> = numbered.startSearch(1, 2);
export const way: string[] = towns.range("a", 3).pathTo("c");
export const cells: Point[] | undefined = grid.findPath(cell, cell, { repeats: "tree", depth: 3, order: true }).order;

// @ts-expect-error This algorithm needs a grid.
towns.findPath("a", "b", { algorithm: "jps" });
// @ts-expect-error So does this option.
towns.findPath("a", "b", { smooth: true });
// @ts-expect-error This graph's names are strings.
towns.findPath(1, "b");
// @ts-expect-error An edge needs its cost.
Graph.fromEdges([["a", "b"]]);
// @ts-expect-error No rule for ties has this name.
towns.findPath("a", "b", { ties: "first" });

export const read: Grid = readMap(new Uint8Array(), { walls: 1 }).grid;
const file = readGraph("a b 1");
export const across: string[] = file.graph.findPath("a", file.goals, { estimates: file.estimates }).path;
export const isFull = (error: VeredaError) => error.code === "out-of-memory";
// @ts-expect-error No code has this name.
export const isOdd = (error: VeredaError) => error.code === "odd";
