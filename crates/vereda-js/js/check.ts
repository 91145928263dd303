// WebAssembly would turn 1.5, "1" and 2³² + 1 all into 1, so every argument is checked first.
import { failure, shown } from "./errors.js";
import type { Point } from "./types.js";

export function refuse(name: string, expected: string, value: unknown): never {
  throw failure("bad-argument", `${name} must be ${expected}, not ${shown(value)}`);
}

export function isWhole(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

export function whole(name: string, value: unknown, least: number, most: number): number {
  return isWhole(value, least, most) ? value : refuse(name, `a whole number from ${least} to ${most}`, value);
}

export function stepCount(value: unknown): number {
  return value === Infinity || isWhole(value, 0, Infinity) ? value : refuse("steps", "a whole number or Infinity", value);
}

export function number(name: string, value: unknown): number {
  return typeof value === "number" ? value : refuse(name, "a number", value);
}

export function maximumCost(value: unknown): number {
  return typeof value === "number" && value >= 0 ? value : refuse("maxCost", "a number of 0 or more", value);
}

export function array<Item>(name: string, value: readonly Item[]): readonly Item[] {
  return Array.isArray(value) ? value : refuse(name, "an array", value);
}

/** An array or a typed array. */
export function numbers(name: string, value: ArrayLike<number>): ArrayLike<number> {
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
  return isList ? value : refuse(name, "an array or a typed array", value);
}

export function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function object<Shape>(name: string, value: Shape): Shape {
  return isObject(value) ? value : refuse(name, "an object", value);
}

function isCoordinate(value: unknown): boolean {
  return typeof value === "number" && (value | 0) === value;
}

/** A copy, which may lie outside any map. `index` is its place in the list called `name`. */
export function point(name: string, value: Point, index?: number): Point {
  const x = value?.x, y = value?.y;
  if (isCoordinate(x) && isCoordinate(y)) return { x, y };
  if (index !== undefined) name += `[${index}]`;
  if (x === undefined && y === undefined) refuse(name, "a point {x, y}", value);
  const [axis, bad] = isCoordinate(x) ? ["y", y] : ["x", x];
  return refuse(`${name}.${axis}`, "a whole number of 32 bits", bad);
}

/** The WebAssembly half of something that has not been freed. */
export function live<Handle>(name: string, handle: Handle | null): Handle {
  if (handle === null) throw failure("freed", `the ${name} has been freed`);
  return handle;
}
