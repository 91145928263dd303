// Fills the WebAssembly's memory in the way that the argument names, and prints what then works.
import { at, BUILT, watchMemory } from "./support.js";

const memory = watchMemory();
const { algorithms, Graph, Grid, meshAlgorithms } = await import(BUILT);

const SIDE = 1024;
const [start, goal] = [at(0, 0), at(SIDE - 1, SIDE - 1)];
const grid = new Grid(SIDE, SIDE);

function paused() {
  const search = grid.startSearch(start, goal, { algorithm: "dijkstra" });
  search.advance(500);
  return search;
}

/** A search that keeps the memory of half the map. */
function large() {
  const search = grid.startSearch(start, goal, { algorithm: "bfs" });
  kept.push(search);
  search.advance(500_000);
  return search;
}

function searched(side) {
  const other = new Grid(side, side);
  other.findPath(start, at(9, 9));
  return other;
}

function graph() {
  const edges = Array.from({ length: 100_000 }, (_, node) => [node % 100, node % 99, 1]);
  return Graph.fromEdges(edges);
}

const kept = [];

function fill(make) {
  try {
    for (;;) kept.push(make());
  } catch (error) {
    return error.code ?? String(error);
  }
}

/** The cost of a query, or the code of its error. */
function tried(owner, to, options) {
  try {
    return owner.findPath(start, to, options).cost;
  } catch (error) {
    return error.code ?? String(error);
  }
}

function exhaust(make) {
  const code = fill(make);
  const across = () => tried(grid, goal, { moves: 4 });
  // Grids that have not been searched yet take their memory only now.
  const others = new Set(kept.filter((each) => each instanceof Grid).map((other) => tried(other, at(9, 0))));
  const whenFull = across();
  for (const each of kept) each.free();
  make().free();
  return { code, others: [...others], whenFull, afterwards: across() };
}

/** Each algorithm, on maps that make it take the most, with as little memory as it accepts. */
function squeeze() {
  const grounds = [(x, y, side) => Number(x % 2 === 0 || y === (x % 4 === 1 ? side - 1 : 0)), (x, y) => Number(x % 2 + y % 2 < 2), (x, y) => 1 + ((x * x + y * 7) % 9)];
  const cells = (ground, side) => Uint8Array.from({ length: side * side }, (_, index) => ground(index % side, Math.floor(index / side), side));
  const mapsOf = (side, count) => grounds.slice(0, count).map((ground) => Grid.fromCells(side, side, cells(ground, side), { walls: 0 }));
  // A mesh takes more for each cell, and knows no terrain.
  const maps = mapsOf(700, 3), plainMaps = mapsOf(300, 2);
  // These may come to a cell many times, so their memory follows their steps.
  const budget = 100_000, budgets = { ida: budget, iddfs: budget };
  const hungry = [{ algorithm: "hpa", cluster: 2 }, { algorithm: "dfs", ties: "name" }, { order: true }, { fewestTurns: true }, { repeats: "tree", budget }, { costs: { 1: 0.5 }, size: 1 }];
  const results = new Set();
  for (const options of [...algorithms.map((algorithm) => ({ algorithm, budget: budgets[algorithm] })), ...hungry]) {
    for (const map of meshAlgorithms.includes(options.algorithm) ? plainMaps : maps) {
      fill(() => new Grid(SIDE, SIDE));
      let result;
      while ((result = tried(map, at(map.width - 2, map.width - 2), options)) === "out-of-memory") kept.pop().free();
      results.add(typeof result === "string" ? result : "answered");
    }
  }
  return [...results];
}

function thousand() {
  const before = memory().buffer.byteLength;
  const searches = Array.from({ length: 1000 }, paused);
  const bytes = memory().buffer.byteLength - before;
  return { bytes, last: searches.at(-1).advance(Infinity).status };
}

const ways = {
  searches: () => exhaust(large),
  fields: () => exhaust(() => grid.flowField([goal])),
  "searched grids": () => exhaust(() => searched(4096)),
  "new grids": () => exhaust(() => new Grid(2048, 2048)),
  graphs: () => exhaust(graph),
  squeeze,
  thousand,
};
console.log(JSON.stringify(ways[process.argv[2]]()));
