// Reads what src/reply.rs leaves in memory.
import { memory, reason } from "./core.js";
import { algorithms } from "./generated.js";
import { guarantees, statuses } from "./names.js";
import type { Outcome, Point } from "./types.js";

/** How many numbers come before an outcome's lists. */
const FIELDS = 7;

/** The sentences that say why another algorithm ran, by their places. */
const reasons: (string | undefined)[] = [];

let view = new Float64Array(0);

function numbers(): Float64Array {
  // A view is emptied when the memory grows.
  if (view.length === 0) view = new Float64Array(memory.buffer);
  return view;
}

/** A cell as the one number that WebAssembly gives for it; -1 for one that is outside every map. */
export function packed({ x, y }: Point): number {
  return (x | y) >>> 15 === 0 ? (y << 16) | x : -1;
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

/** The turning points of a path on a mesh, from a list of coordinates. */
function readPlaces(at: number): Point[] {
  const reply = numbers(), path = [];
  for (let index = 1; index < reply[at]; index += 2) path.push({ x: reply[at + index], y: reply[at + index + 1] });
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
  const placesAt = at + FIELDS, pathAt = placesAt + 1 + reply[placesAt];
  const path = reply[placesAt] > 0 ? readPlaces(placesAt) : readNodes(pathAt * 8);
  const status = statuses[reply[at]];
  const outcome = {
    status,
    cost: status === "found" || status === "nearest" ? reply[at + 1] : null,
    path,
    algorithm: algorithms[reply[at + 2]],
    guarantee: guarantees[reply[at + 3]],
    bound: reply[at + 4],
    expanded: reply[at + 5],
  } as Outcome<Node>;
  const orderAt = pathAt + 1 + reply[pathAt];
  if (reply[orderAt] >= 0) outcome.order = readNodes(orderAt * 8);
  // This comes last, since a call may grow the memory and empty the view.
  const place = reply[at + 6], why = place < 0 ? undefined : (reasons[place] ??= reason(place));
  if (why !== undefined) outcome.whyReplaced = why;
  return outcome;
}
