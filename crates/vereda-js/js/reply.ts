// Reads what src/reply.rs leaves in memory.
import { memory } from "./core.js";
import { algorithms } from "./generated.js";
import { guarantees, statuses } from "./names.js";
import type { Outcome, Point } from "./types.js";

/** How many numbers come before an outcome's path. */
const FIELDS = 6;

let view = new Float64Array(0);

function numbers(): Float64Array {
  // A view is emptied when the memory grows.
  if (view.length === 0) view = new Float64Array(memory.buffer);
  return view;
}

export function unpacked(packed: number): Point {
  return { x: packed & 0xffff, y: packed >> 16 };
}

export function readPath(address: number): Point[] {
  const reply = numbers(), at = address >>> 3;
  // oxlint-disable-next-line no-new-array -- Array.from({ length }) is slower, and this runs for every path.
  const path = new Array<Point>(reply[at]);
  for (let index = 0; index < path.length; index++) path[index] = unpacked(reply[at + 1 + index]);
  return path;
}

/** A list of a graph's nodes, whose `names` are by number. */
export function readNames<Node>(address: number, names: readonly Node[]): Node[] {
  const reply = numbers(), at = address >>> 3;
  const list = [];
  for (let index = 1; index <= reply[at]; index++) list.push(names[reply[at + index]]);
  return list;
}

/** `readNodes` reads one list of nodes. */
export function readOutcome<Node>(address: number, readNodes: (address: number) => Node[]): Outcome<Node> {
  const reply = numbers(), at = address >>> 3;
  const path = readNodes(address + FIELDS * 8);
  const outcome = {
    status: statuses[reply[at]],
    cost: path.length > 0 ? reply[at + 1] : null,
    path,
    algorithm: algorithms[reply[at + 2]],
    guarantee: guarantees[reply[at + 3]],
    bound: reply[at + 4],
    expanded: reply[at + 5],
  } as Outcome<Node>;
  const orderAt = at + FIELDS + 1 + path.length;
  if (reply[orderAt] >= 0) outcome.order = readNodes(orderAt * 8);
  return outcome;
}
