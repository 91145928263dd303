// Lists that are copied into the WebAssembly's memory.
import { array, point } from "./check.js";
import { checkRoom } from "./core.js";
import type { Point } from "./types.js";

/** The memory always has room for a shorter list. */
const LONG = 10_000;
/** What a number of a list may take there, with the copies that are made of it. */
const BYTES_PER_NUMBER = 32;

export function fitting(list: number[]): number[] {
  if (list.length > LONG) checkRoom(list.length * BYTES_PER_NUMBER);
  return list;
}

/** The points as `[x, y, x, y, …]`. */
export function coordinates(name: string, points: readonly Point[]): number[] {
  const flat = [], { length } = array(name, points);
  for (let index = 0; index < length; index++) {
    const { x, y } = point(name, points[index], index);
    flat.push(x, y);
  }
  return fitting(flat);
}

/** The same for one goal, or for an array of them. */
export function goalsOf(goal: Point | readonly Point[]): number[] {
  if (Array.isArray(goal)) return coordinates("goal", goal);
  const { x, y } = point("goal", goal as Point);
  return [x, y];
}
