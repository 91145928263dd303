// One process of package-graphs.js: runs each query once, and prints the mean CPU time and the total cost.
import { readFileSync } from "node:fs";
import { chance } from "../package/support.js";

const PAIRS = 1000;
const [library, algorithm, source] = process.argv.slice(2);

/** Only the cheapest of parallel edges is kept, since a plain ngraph holds one. */
const costs = new Map();
for (const [, ends, cost] of readFileSync(source, "utf8").matchAll(/^a (\d+ \d+) (\d+)/gm)) {
  costs.set(ends, Math.min(Number(cost), costs.get(ends) ?? Infinity));
}
const edges = [...costs].map(([ends, cost]) => [...ends.split(" ").map(Number), cost]);
const names = [...new Set(edges.flatMap(([from, to]) => [from, to]))];
const below = chance(1);
const pairs = Array.from({ length: PAIRS }, () => [names[below(names.length)], names[below(names.length)]]);

async function vereda() {
  const { Graph } = await import("../../target/npm-package/vereda.js");
  const graph = Graph.fromEdges(edges, { directed: true });
  graph.prepare({ algorithm });
  return { find: (from, to) => graph.findPath(from, to, { algorithm }).path, namesOf: (path) => path };
}

async function peer() {
  const [{ default: createGraph }, finders] = await Promise.all([import("ngraph.graph"), import("ngraph.path")]);
  const graph = createGraph();
  for (const edge of edges) graph.addLink(...edge);
  const finder = finders[algorithm](graph, { oriented: true, distance: (_from, _to, link) => link.data });
  return { find: (from, to) => finder.find(from, to), namesOf: (path) => path.map(({ id }) => id).reverse() };
}

const { find, namesOf } = await (library === "vereda" ? vereda() : peer());
const began = process.threadCpuUsage();
const paths = pairs.map(([from, to]) => find(from, to));
const { user, system } = process.threadCpuUsage(began);

// From a node to itself, the peer's `nba` returns a cycle.
const found = paths.map(namesOf).filter((path) => path[0] !== path.at(-1));
const steps = found.flatMap((path) => path.slice(1).map((to, index) => costs.get(`${path[index]} ${to}`)));
console.log(JSON.stringify({ microseconds: (user + system) / PAIRS, found: found.length, cost: steps.reduce((sum, cost) => sum + cost, 0) }));
