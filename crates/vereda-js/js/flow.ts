import { live, point, stepCount } from "./check.js";
import { Call, type FieldHandle, type GridHandle } from "./core.js";
import { coordinates } from "./lists.js";
import { readPath, unpacked } from "./reply.js";
import { settings } from "./settings.js";
import type { Point, UnitOptions } from "./types.js";

/** The way from every cell to the nearest of some goals. */
export class FlowField {
  #grid: () => GridHandle;
  #handle: FieldHandle | null;

  /** @internal */
  constructor(grid: () => GridHandle, handle: FieldHandle) {
    this.#grid = grid;
    this.#handle = handle;
  }

  #live(): FieldHandle {
    return live("flow field", this.#handle);
  }

  /** The cost to the nearest goal; null where there is no way. */
  cost(from: Point): number | null {
    const { x, y } = point("from", from);
    return this.#live().cost(x, y) ?? null;
  }

  /** The cell to step to; null at a goal, or where there is no way. */
  next(from: Point): Point | null {
    const { x, y } = point("from", from);
    const packed = this.#live().next(x, y);
    return packed === undefined ? null : unpacked(packed);
  }

  path(from: Point): Point[] {
    const { x, y } = point("from", from);
    return readPath(this.#live().path(x, y));
  }

  /** Gives `advance` new goals, and new options if there are some. Until that is finished, the field answers as before. */
  aim(goals: readonly Point[], options?: UnitOptions): void {
    const flat = coordinates("goals", goals);
    this.#live().aim(this.#grid(), flat, settings(Call.Unit, options), options !== undefined);
  }

  /** Fills at most `steps` more cells. True once it is finished for the latest goals. */
  advance(steps: number = Infinity): boolean {
    return this.#live().advance(this.#grid(), stepCount(steps));
  }

  free(): void {
    this.#handle?.free();
    this.#handle = null;
  }
}
