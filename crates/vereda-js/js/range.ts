// Reads a range, which WebAssembly gives as `[node, cost, parent, …]`. The start is its own parent.
import { point } from "./check.js";
import type { Nodes } from "./nodes.js";
import { packed, unpacked } from "./reply.js";
import type { GridRange, Name, Range } from "./types.js";

/** Returns a function that gives the path to a node; it is empty for one that is out of range. */
function pathsOf(reached: Float64Array): (node: number) => number[] {
  let parents: Map<number, number> | undefined;
  return (node) => {
    if (!parents) {
      parents = new Map();
      for (let at = 0; at < reached.length; at += 3) parents.set(reached[at], reached[at + 2]);
    }
    const path = [];
    for (let parent = parents.get(node); parent !== undefined; parent = parents.get(node)) {
      path.push(node);
      if (parent === node) break;
      node = parent;
    }
    return path.reverse();
  };
}

export function rangeOfNodes<Node extends Name>(nodes: Nodes<Node>, reached: Float64Array): Range<Node> {
  const within = [], pathTo = pathsOf(reached);
  for (let at = 0; at < reached.length; at += 3) within.push({ name: nodes.names[reached[at]], cost: reached[at + 1] });
  return { nodes: within, pathTo: (name) => pathTo(nodes.number("node", name)).map((node) => nodes.names[node]) };
}

export function rangeOfCells(reached: Float64Array): GridRange {
  const cells = [], pathTo = pathsOf(reached);
  for (let at = 0; at < reached.length; at += 3) {
    const { x, y } = unpacked(reached[at]);
    cells.push({ x, y, cost: reached[at + 1] });
  }
  return { cells, pathTo: (cell) => pathTo(packed(point("cell", cell))).map(unpacked) };
}
