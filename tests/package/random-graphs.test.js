// Seeded graphs with zero costs, parallel edges and loops, held against the Bellman-Ford algorithm.
import { expect, test } from "@playwright/test";
import { Graph, graphAlgorithms } from "../../target/npm-package/vereda.js";
import { chance } from "./support.js";

function* randomGraphs(count, mostNodes) {
  const below = chance(11);
  for (let round = 0; round < count; round++) {
    const [size, directed] = [2 + below(mostNodes - 1), below(2) === 0];
    const edges = Array.from({ length: size + below(size) }, () => [below(size), below(size), below(12) / 4]);
    const ways = directed ? edges : edges.flatMap(([from, to, cost]) => [[from, to, cost], [to, from, cost]]);
    const names = [...new Set(edges.flatMap(([from, to]) => [from, to]))];
    yield { graph: Graph.fromEdges(edges, { directed }), ways, names, below, pick: () => names[below(names.length)] };
  }
}

/** The least cost to each node that the sources reach. */
function leastCosts(ways, sources) {
  const costs = new Map(sources.map((source) => [source, 0]));
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const [from, to, cost] of ways) {
      if (costs.has(from) && costs.get(from) + cost < (costs.get(to) ?? Infinity)) {
        costs.set(to, costs.get(from) + cost);
        hasChanged = true;
      }
    }
  }
  return costs;
}

/** Infinite for a path that leaves the edges. */
function pathCost(ways, path) {
  const cheapest = (from, to) => Math.min(...ways.filter((way) => way[0] === from && way[1] === to).map((way) => way[2]));
  return path.slice(1).reduce((sum, to, index) => sum + cheapest(path[index], to), 0);
}

test("every algorithm keeps its guarantee, whatever the estimates", () => {
  for (const { graph, ways, names, below, pick } of randomGraphs(150, 12)) {
    const [start, goals] = [pick(), Array.from({ length: 1 + below(3) }, pick)];
    const toGoal = leastCosts(ways.map(([from, to, cost]) => [to, from, cost]), goals);
    const mayOverestimate = below(3) === 0;
    const estimate = (name) => (mayOverestimate ? below(9) : ((toGoal.get(name) ?? 9) * below(3)) / 2);
    const estimates = Object.fromEntries(names.map((name) => [name, estimate(name)]));
    for (const algorithm of graphAlgorithms) {
      const { status, path, cost, guarantee } = graph.findPath(start, goals, { algorithm, estimates });
      if (!toGoal.has(start)) {
        expect(status, algorithm).toBe("no-path");
        continue;
      }
      expect([status, path[0], goals.includes(path.at(-1)), cost], algorithm).toEqual(["found", start, true, pathCost(ways, path)]);
      if (guarantee === "shortest") expect(cost, algorithm).toBe(toGoal.get(start));
      if (algorithm === "astar" && !mayOverestimate) expect(guarantee).toBe("shortest");
    }
    graph.free();
  }
});

test("a range has each node within its cost, by the shortest path", () => {
  for (const { graph, ways, below, pick } of randomGraphs(60, 150)) {
    const [start, limit] = [pick(), below(48) / 4];
    const { nodes, pathTo } = graph.range(start, limit);
    const within = [...leastCosts(ways, [start])].filter(([, cost]) => cost <= limit);
    expect(new Map(nodes.map(({ name, cost }) => [name, cost]))).toEqual(new Map(within));
    const walked = nodes.map(({ name }) => pathTo(name)).map((path) => [path[0], path.at(-1), pathCost(ways, path)]);
    expect(walked).toEqual(nodes.map(({ name, cost }) => [start, name, cost]));
    graph.free();
  }
});
