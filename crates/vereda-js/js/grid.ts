import { type Cells, cellsOfList, cellsOfMatrix, cellsOfRows, plainCells, rowsOfCells } from "./cells.js";
import { coordinates, live, object, point, refuse, whole } from "./check.js";
import { Call, FieldHandle, GridHandle, SearchHandle } from "./core.js";
import { FlowField } from "./flow.js";
import { faults } from "./generated.js";
import { readOutcome, readPath } from "./reply.js";
import { Search } from "./search.js";
import { settings } from "./settings.js";
import type { CheckOptions, Claim, Legend, Options, Outcome, Point, Rejection, Rules } from "./types.js";
import { warmUp } from "./warm-up.js";

/** The value of a cell that nothing can enter. */
export const WALL = 0;

/** A map: each cell is a `WALL` or costs 1 to 9. */
export class Grid {
  #handle: GridHandle | null;
  #width: number;
  #height: number;

  /** Plain ground. */
  constructor(width: number, height: number) {
    this.#handle = GridHandle.from_cells(...plainCells(width, height));
    this.#width = width;
    this.#height = height;
  }

  static #of([width, height, cells]: Cells): Grid {
    const grid = new Grid(1, 1);
    grid.free();
    grid.#handle = GridHandle.from_cells(width, height, cells);
    grid.#width = width;
    grid.#height = height;
    return grid;
  }

  /** From rows of `.` (plain), `#` (wall) and `1` to `9`. */
  static fromRows(rows: readonly string[]): Grid {
    return Grid.#of(cellsOfRows(rows));
  }

  /** From `matrix[y][x]`. */
  static fromMatrix(matrix: readonly ArrayLike<number>[], legend: Legend): Grid {
    return Grid.#of(cellsOfMatrix(matrix, legend));
  }

  /** From `cells[y * width + x]`. */
  static fromCells(width: number, height: number, cells: ArrayLike<number>, legend: Legend): Grid {
    return Grid.#of(cellsOfList(width, height, cells, legend));
  }

  #live(): GridHandle {
    return live("grid", this.#handle);
  }

  get width(): number {
    return this.#width;
  }

  get height(): number {
    return this.#height;
  }

  /** Null outside the map. */
  get(cell: Point): number | null {
    const { x, y } = point("cell", cell);
    return this.#live().get(x, y) ?? null;
  }

  set(cell: Point, cost: number): void {
    const { x, y } = point("cell", cell);
    this.#live().set(x, y, whole("cost", cost, WALL, 9));
  }

  toRows(): string[] {
    return rowsOfCells(this.#width, this.#height, this.#live().cells());
  }

  /** Builds and compiles now what the first searches with these options would. */
  prepare(options?: Options): void {
    // The options are checked before the warm-up reads them, and set again after its searches.
    settings(Call.Search, options);
    warmUp(Grid.fromRows, options);
    this.#live().prepare(settings(Call.Search, options));
  }

  /** Throws if an end is outside the map or on a wall. */
  findPath(start: Point, goal: Point, options?: Options): Outcome {
    const from = point("start", start), to = point("goal", goal);
    return readOutcome(this.#live().find(from.x, from.y, to.x, to.y, settings(Call.Search, options)), readPath);
  }

  startSearch(start: Point, goal: Point, options?: Options): Search {
    const from = point("start", start), to = point("goal", goal);
    const handle = SearchHandle.start(this.#live(), from.x, from.y, to.x, to.y, settings(Call.Search, options));
    return new Search({
      advance: (steps) => readOutcome(handle.advance(this.#live(), steps), readPath),
      retire: () => handle.retire(this.#live()),
      free: () => handle.free(),
    });
  }

  flowField(goals: readonly Point[], rules?: Rules): FlowField {
    const flat = coordinates("goals", goals);
    return new FlowField(() => this.#live(), FieldHandle.toward(this.#live(), flat, settings(Call.Flow, rules)));
  }

  /** What a path costs now, under the rules in `options`; null if it is blocked. */
  pathCost(path: readonly Point[], options?: Options): number | null {
    const flat = coordinates("path", path);
    return this.#live().path_cost(flat, settings(Call.Search, options)) ?? null;
  }

  /** The route that `checkMoves` expects between checkpoints. */
  honestRoute(start: Point, goal: Point, rules?: Rules): Point[] {
    const from = point("start", start), to = point("goal", goal);
    return readPath(this.#live().honest_route(from.x, from.y, to.x, to.y, settings(Call.Route, rules)));
  }

  /** Null for a claim that it accepts. */
  checkMoves(claim: Claim, options: CheckOptions): Rejection | null {
    const { goal, positions } = object("claim", claim);
    const { x, y } = point("claim.goal", goal);
    const places = coordinates("claim.positions", positions);
    if (places.length === 0) refuse("claim.positions.length", "1 or more", 0);
    const times = positions.map(({ time }, index) =>
      Number.isFinite(time) ? time : refuse(`claim.positions[${index}].time`, "a finite number", time),
    );
    const [fault, index] = this.#live().check_moves(x, y, times, places, settings(Call.Check, options));
    return fault === undefined ? null : { fault: faults[fault], index };
  }

  /** A `#…` fragment that opens this search in Vereda's app or command. */
  toLink(start: Point, goal: Point, options?: Options): string {
    const from = point("start", start), to = point("goal", goal);
    return this.#live().link(from.x, from.y, to.x, to.y, settings(Call.Search, options));
  }

  /** Frees the memory now, ahead of the garbage collector. */
  free(): void {
    this.#handle?.free();
    this.#handle = null;
  }
}
