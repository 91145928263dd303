// Runs 100,000 rounds of good and failing calls, and prints the memory in use before and after.
import { ROMANIA, TO_BUCHAREST } from "./graph-cases.js";
import { at, BUILT, chance, scattered, watchMemory } from "./support.js";

const memory = watchMemory();
const { algorithms, Graph, graphAlgorithms, Grid } = await import(BUILT);

const grid = Grid.fromMatrix(scattered(12, chance(3)), { walls: 1 });
const field = grid.flowField([]), outside = at(12, 0);
const graph = Graph.fromEdges(ROMANIA), towns = Object.keys(TO_BUCHAREST);
const occasional = [
  (start, goal, options) => grid.startSearch(start, goal, options).advance(Infinity),
  (start, goal) => grid.startSearch(start, goal).free(),
  (start, goal) => grid.flowField([goal]).free(),
  (start, goal) => [field.aim([goal]), field.advance(), field.path(start)],
  (start, goal) => grid.checkMoves({ goal, positions: [{ ...start, time: 0 }, { ...goal, time: 1 }] }, { speed: 1 }),
  (start, goal) => grid.pathCost(grid.honestRoute(start, goal)),
  (start) => [grid.set(start, 0), grid.set(start, 1)],
  () => Grid.fromRows(["..", ".#"]).free(),
  (start, goal) => grid.findPath(start, goal, { order: true }),
  ({ x }) => graph.startSearch(towns[x], "Bucharest", { estimates: TO_BUCHAREST, order: true }).advance(Infinity),
  ({ x }) => graph.startSearch(towns[x], towns).free(),
  ({ x }) => graph.range(towns[x], 300),
  ({ x }) => [graph.addEdge(towns[x], towns[x], 1), graph.removeEdge(towns[x], towns[x])],
  () => Graph.fromEdges([["a", "b", 1]]).free(),
];
const failing = [
  (start) => grid.findPath(start, outside),
  (start) => grid.findPath(start, start, { algorithm: "none" }),
  (start) => grid.startSearch(outside, start),
  (start) => grid.flowField([start, outside]),
  (start) => grid.checkMoves({ goal: outside, positions: [{ ...start, time: 0 }] }, { speed: 1 }),
  (start) => grid.toLink(start, outside),
  () => grid.set(outside, 1),
  () => Graph.fromEdges([["a", "b", 1], ["b", "c", -1]]),
  () => graph.findPath("Arad", towns, { estimates: TO_BUCHAREST, weight: 0 }),
];

function churn(rounds) {
  const below = chance(4);
  let [found, refused] = [0, 0];
  for (let round = 0; round < rounds; round++) {
    const [start, goal, options] = [at(below(12), 0), at(below(12), 11), { algorithm: algorithms[below(algorithms.length)] }];
    if (grid.findPath(start, goal, options).status === "found") found++;
    graph.findPath(towns[below(towns.length)], "Bucharest", { algorithm: graphAlgorithms[below(graphAlgorithms.length)] });
    occasional[below(occasional.length)](start, goal, options);
    if (round % 100 === 0) grid.toLink(start, goal);
    if (round % 100 === 50) graph.toLink("Arad", towns, { estimates: TO_BUCHAREST });
    try {
      failing[below(failing.length)](start);
    } catch {
      refused++;
    }
  }
  globalThis.gc();
  return { found, refused, wasm: memory().buffer.byteLength, heap: process.memoryUsage().heapUsed };
}

console.log(JSON.stringify({ before: churn(5000), after: churn(100_000) }));
