import type { Nodes } from "./nodes.js";
import type { Name, Range } from "./types.js";

/** `reached` is `[node, cost, parent, …]`, and begins with the start. */
export function rangeOf<Node extends Name>(nodes: Nodes<Node>, reached: Float64Array): Range<Node> {
  const within = [], parents = new Map<number, number>();
  for (let at = 0; at < reached.length; at += 3) {
    within.push({ name: nodes.names[reached[at]], cost: reached[at + 1] });
    parents.set(reached[at], reached[at + 2]);
  }
  function pathTo(name: Node): Node[] {
    const path: Node[] = [];
    let node = nodes.number("node", name);
    for (let parent = parents.get(node); parent !== undefined; parent = parents.get(node)) {
      path.push(nodes.names[node]);
      if (parent === node) break;
      node = parent;
    }
    return path.reverse();
  }
  return { nodes: within, pathTo };
}
