import { expect, test } from "@playwright/test";
import { algorithms, Graph, graphAlgorithms } from "../../target/npm-package/vereda.js";
import { veredaJson } from "../support/command.js";
import { DETOUR, ROMANIA, TO_BUCHAREST } from "./graph-cases.js";

const ENDS = ["Arad", "Bucharest"];

test("Romania is searched in the textbook's order", () => {
  const graph = Graph.fromEdges(ROMANIA);
  for (const [algorithm, cost, guarantee, between] of [
    ["astar", 418, "shortest", "Sibiu, Rimnicu Vilcea, Fagaras, Pitesti"],
    ["greedy", 450, "some-path", "Sibiu, Fagaras"],
    ["dijkstra", 418, "shortest", "Zerind, Timisoara, Sibiu, Oradea, Rimnicu Vilcea, Lugoj, Fagaras, Mehadia, Pitesti, Craiova, Drobeta"],
    ["bfs", 450, "fewest-steps", "Sibiu, Timisoara, Zerind, Fagaras, Oradea, Rimnicu Vilcea, Lugoj"],
    ["dfs", 450, "some-path", "Sibiu, Fagaras"],
  ]) {
    const outcome = graph.findPath(...ENDS, { algorithm, estimates: TO_BUCHAREST, ties: "name", order: true });
    expect(outcome).toMatchObject({ status: "found", algorithm, cost, guarantee, order: ["Arad", ...between.split(", "), "Bucharest"] });
  }
});

test("the guarantee follows the estimates and the settings", () => {
  const graph = Graph.fromEdges(DETOUR, { directed: true });
  const find = (options) => graph.findPath("S", "G", { estimates: { A: 7 }, ties: "name", order: true, ...options });
  expect(find()).toMatchObject({ cost: 9, order: [..."SBABG"], guarantee: "shortest", bound: 1 });
  expect(find({ repeats: "closed" })).toMatchObject({ cost: 11, order: [..."SBAG"], guarantee: "some-path", bound: Infinity });
  expect(find({ estimates: { A: 70 } })).toMatchObject({ cost: 11, guarantee: "some-path" });
  expect(find({ weight: 2 })).toMatchObject({ guarantee: "within", bound: 2 });
  expect(graph.findPath("G", "S")).toEqual({ status: "no-path", cost: null, path: [], algorithm: "astar", guarantee: "shortest", bound: 1, expanded: 1 });
});

test("estimates may have any name, and last for one query", () => {
  for (const name of ["__proto__", "constructor", "toString"]) {
    const graph = Graph.fromEdges([["S", name, 1], [name, "G", 1], ["S", "G", 5]]);
    const cost = (estimates) => graph.findPath("S", "G", { estimates }).cost;
    expect([{}, { [name]: 9 }, undefined, new Map([[name, 9]]), { S: 1 }].map(cost)).toEqual([2, 5, 2, 5, 2]);
  }
});

test("a name comes back as it was first written, and 1 is \"1\"", () => {
  const graph = Graph.fromEdges([[1, "2", 0.1], [2, -1.5, 0.2], ["-1.5", "São 😀", 0]]);
  expect(graph.findPath("1", "São 😀", { estimates: { 1: 0.3 } })).toMatchObject({ path: [1, "2", -1.5, "São 😀"], cost: 0.3 });
});

test("edges can be added and removed", () => {
  const graph = new Graph();
  graph.prepare();
  for (const cost of [3, 2]) graph.addEdge("a", "b", cost);
  expect(graph.findPath("b", "a").cost).toBe(2);
  expect([graph.removeEdge("b", "a"), graph.removeEdge("a", "b"), graph.findPath("a", "b").status]).toEqual([true, false, "no-path"]);
  const oneWay = Graph.fromEdges([["a", "b", 1], ["b", "a", 2]], { directed: true });
  oneWay.removeEdge("a", "b");
  expect([oneWay.findPath("a", "b").cost, oneWay.findPath("b", "a").cost]).toEqual([null, 2]);
  expect([oneWay.findPath("b", []).status, oneWay.findPath("b", "b").path]).toEqual(["no-path", ["b"]]);
});

test("searches advance side by side with their own estimates, and start over after an edit", () => {
  const graph = Graph.fromEdges(ROMANIA);
  const queries = graphAlgorithms.flatMap((algorithm) => [{ algorithm }, { algorithm, estimates: TO_BUCHAREST, order: true }]);
  const searches = queries.map((options) => graph.startSearch(...ENDS, options));
  searches.forEach((search) => search.advance(1));
  expect(searches.map((search) => search.advance(1))).toEqual(queries.map((options) => graph.startSearch(...ENDS, options).advance(2)));
  graph.removeEdge("Pitesti", "Bucharest");
  while (searches.map((search) => search.advance(3).status).includes("searching"));
  expect(searches.map((search) => search.advance(0))).toEqual(queries.map((options) => graph.findPath(...ENDS, options)));
});

test("preparing changes no result", () => {
  for (const algorithm of graphAlgorithms) {
    const [graph, options] = [Graph.fromEdges(ROMANIA), { algorithm, ties: "name" }];
    graph.prepare({ ...options, estimates: TO_BUCHAREST });
    expect(graph.findPath(...ENDS, options)).toEqual(Graph.fromEdges(ROMANIA).findPath(...ENDS, options));
  }
});

test("a range holds the nodes within a cost, and outlasts its graph", () => {
  const graph = Graph.fromEdges(ROMANIA);
  const { nodes, pathTo } = graph.range("Arad", 146);
  expect([graph.range("Arad", 0).nodes.length, graph.range("Arad", Infinity).nodes.length]).toEqual([1, 20]);
  graph.free();
  expect(nodes.map(({ name, cost }) => `${name} ${cost}`)).toEqual(["Arad 0", "Zerind 75", "Timisoara 118", "Sibiu 140", "Oradea 146"]);
  expect(["Oradea", "Arad", "Lugoj"].map(pathTo)).toEqual([["Arad", "Zerind", "Oradea"], ["Arad"], []]);
});

test("the time of a small range does not follow the graph's size", () => {
  const [small, large] = [200, 200_000].map((length) => {
    const graph = Graph.fromEdges(Array.from({ length }, (_, node) => [node, node + 1, 1]));
    const times = Array.from({ length: 200 }, () => {
      const began = performance.now();
      graph.range(length / 2, 10);
      return performance.now() - began;
    });
    return Math.min(...times);
  });
  expect(large).toBeLessThan(small * 10);
});

test("the command opens a graph's link, and repeats its search", () => {
  const graph = Graph.fromEdges(ROMANIA), goals = ["Bucharest", "Iasi"];
  for (const algorithm of graphAlgorithms) {
    const options = { algorithm, estimates: TO_BUCHAREST, ties: "newest" };
    const { status, cost, expanded, path } = graph.findPath("Arad", goals, options);
    expect(veredaJson(["solve", graph.toLink("Arad", goals, options)])).toMatchObject({ status, algorithm, cost, expanded, path });
  }
});

test("bad input is refused by name, and changes nothing", () => {
  const graph = Graph.fromEdges(ROMANIA), before = graph.toLink(...ENDS);
  const refuses = (message, call) => expect(call).toThrow(message);
  for (const cost of [-1, undefined, null, NaN, Infinity, "1", 1n, 1e301]) {
    refuses('the cost from "Arad" to "Paris" must be a number from 0', () => graph.addEdge("Arad", "Paris", cost));
    refuses('edges[1]: the cost from "b" to 3 must be', () => Graph.fromEdges([["a", "b", 1], ["b", 3, cost]]));
    refuses('estimates["Sibiu"] must be', () => graph.findPath(...ENDS, { estimates: { Arad: 1, Sibiu: cost } }));
  }
  for (const name of ["", "\ud800", NaN, null, undefined, {}, 1n]) {
    refuses("to must be a name", () => graph.addEdge("Paris", name, 1));
    refuses("from must be a name", () => graph.findPath(name, "Arad"));
  }
  for (const method of ["findPath", "startSearch", "toLink"]) {
    refuses('from: there is no node named "Paris"', () => graph[method]("Paris", "Arad"));
    refuses('to[1]: there is no node named "arad"', () => graph[method]("Arad", ["Sibiu", "arad"]));
    refuses('estimates: there is no node named "Paris"', () => graph[method](...ENDS, { estimates: { Paris: 1 } }));
    for (const algorithm of algorithms.filter((name) => !graphAlgorithms.includes(name))) {
      refuses(`\`${algorithm}\` works only on grids`, () => graph[method](...ENDS, { algorithm }));
    }
    for (const [key, value] of Object.entries({ smooth: true, moves: 4, estimates: [1], weight: 0, ties: "first" })) {
      refuses(key, () => graph[method](...ENDS, { [key]: value }));
      refuses(key, () => graph.prepare({ [key]: value }));
    }
  }
  for (const edges of [undefined, {}, [null], ["ab1"], [["a", "b", 1, true]]]) refuses("edges", () => Graph.fromEdges(edges));
  for (const options of [{ directed: 1 }, { oriented: true }]) refuses("directed", () => Graph.fromEdges([], options));
  for (const cost of [-1, NaN, "1", undefined]) refuses("maxCost", () => graph.range("Arad", cost));
  refuses('to: there is no node named "Paris"', () => graph.removeEdge("Arad", "Paris"));
  expect(graph.toLink(...ENDS)).toBe(before);
  const orphan = graph.startSearch(...ENDS);
  graph.free();
  graph.free();
  refuses("the graph has been freed", () => graph.findPath(...ENDS));
  refuses("the graph has been freed", () => orphan.advance(1));
});
