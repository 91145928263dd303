import { type Cells, cellsOfList, cellsOfMatrix, cellsOfRows, kindsOf, MAX_KIND, plainCells, rowsOfCells } from "./cells.js";
import { array, live, maximumCost, number, object, point, refuse, whole } from "./check.js";
import { Call, FieldHandle, GridHandle, SearchHandle } from "./core.js";
import { FlowField } from "./flow.js";
import { directions, faults } from "./generated.js";
import { coordinates, goalsOf } from "./lists.js";
import { rangeOfCells } from "./range.js";
import { readOutcome, readPath } from "./reply.js";
import { Search } from "./search.js";
import { settings } from "./settings.js";
import type { CheckOptions, Claim, Direction, GridRange, Legend, Options, Outcome, Point, Rejection, Rules, UnitOptions } from "./types.js";
import { warmUp } from "./warm-up.js";

/** The value of a cell that nothing can enter. */
export const WALL = 0;

function handleOf([width, height, cells]: Cells): GridHandle {
  GridHandle.reserve(cells.length);
  return GridHandle.from_cells(width, height, cells);
}

/** A bit for each direction, at its place in their list. */
function exitBits(exits: readonly Direction[]): number {
  let bits = 0;
  for (const exit of array("exits", exits)) {
    const place = directions.indexOf(exit);
    bits |= 1 << (place >= 0 ? place : refuse("each exit", `one of ${directions.join(", ")}`, exit));
  }
  return bits;
}

/** A map: each cell is a `WALL` or a kind of ground from 1 to 255. Kind k costs k, until `setCost` says otherwise. */
export class Grid {
  #handle: GridHandle | null;
  #width: number;
  #height: number;

  /** Plain ground. */
  constructor(width: number, height: number) {
    this.#handle = handleOf(plainCells(width, height));
    this.#width = width;
    this.#height = height;
  }

  static #of([width, height, cells]: Cells): Grid {
    const grid = new Grid(1, 1);
    grid.free();
    grid.#handle = handleOf([width, height, cells]);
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

  /** Makes a cell a `WALL` or a kind of ground. */
  set(cell: Point, kind: number): void;
  /** Edits many cells at once: all to one kind, or each to its own. */
  set(cells: readonly Point[], kinds: number | ArrayLike<number>): void;
  set(cell: Point | readonly Point[], kind: number | ArrayLike<number>): void {
    if (Array.isArray(cell)) return this.#live().set_cells(coordinates("cells", cell), kindsOf(cell.length, kind));
    const { x, y } = point("cell", cell as Point);
    this.#live().set(x, y, whole("kind", kind, WALL, MAX_KIND));
  }

  /** What a kind of ground costs on this map; `Infinity` for a wall. */
  getCost(kind: number): number {
    return this.#live().cost(whole("kind", kind, WALL, MAX_KIND));
  }

  /** Sets what a kind costs every unit with no cost of its own for it: 0.001 to 10,000, or `Infinity` for a wall. */
  setCost(kind: number, cost: number): void {
    this.#live().set_cost(whole("kind", kind, 1, MAX_KIND), number("cost", cost));
  }

  /** Adds a one-way link at this cost. Of two between the same cells, the cheaper is kept. */
  addPortal(from: Point, to: Point, cost: number): void {
    const entrance = point("from", from), exit = point("to", to);
    this.#live().add_portal(entrance.x, entrance.y, exit.x, exit.y, number("cost", cost));
  }

  /** False if there was none. */
  removePortal(from: Point, to: Point): boolean {
    const entrance = point("from", from), exit = point("to", to);
    return this.#live().remove_portal(entrance.x, entrance.y, exit.x, exit.y);
  }

  /** Lets a unit leave the cell only in these directions. Null allows them all again. */
  setExits(cell: Point, exits: readonly Direction[] | null): void {
    const { x, y } = point("cell", cell);
    this.#live().set_exits(x, y, exitBits(exits === null ? directions : exits));
  }

  /** A copy of the cells, row by row. */
  toCells(): Uint8Array {
    return this.#live().cells();
  }

  /** Throws if a kind is above 9. */
  toRows(): string[] {
    return rowsOfCells(this.#width, this.#height, this.toCells());
  }

  /** Builds and compiles now what the first searches with these options would. */
  prepare(options?: Options): void {
    // The options are checked before the warm-up reads them, and set again after its searches.
    settings(Call.Search, options);
    warmUp(Grid.fromRows, options);
    this.#live().prepare(settings(Call.Search, options));
  }

  /** Finds the way to a goal, or to the cheapest of several. Throws if an end is outside the map, or the start is on a wall. */
  findPath(start: Point, goal: Point | readonly Point[], options?: Options): Outcome {
    const { x, y } = point("start", start);
    return readOutcome(this.#live().find(x, y, goalsOf(goal), settings(Call.Search, options)), readPath);
  }

  /** The same search, to be spread over frames. */
  startSearch(start: Point, goal: Point | readonly Point[], options?: Options): Search {
    const { x, y } = point("start", start);
    const handle = SearchHandle.start(this.#live(), x, y, goalsOf(goal), settings(Call.Search, options));
    return new Search({
      advance: (steps) => readOutcome(handle.advance(this.#live(), steps), readPath),
      retire: () => handle.retire(this.#live()),
      free: () => handle.free(),
    });
  }

  /** Every cell that the unit can reach for at most `maxCost`, and the path to each. */
  range(start: Point, maxCost: number, options?: UnitOptions): GridRange {
    const { x, y } = point("start", start);
    return rangeOfCells(this.#live().range(x, y, maximumCost(maxCost), settings(Call.Unit, options)));
  }

  /** The way from every cell to the nearest goal. Goals on walls are passed over. */
  flowField(goals: readonly Point[], options?: UnitOptions): FlowField {
    const flat = coordinates("goals", goals);
    return new FlowField(() => this.#live(), FieldHandle.toward(this.#live(), flat, settings(Call.Unit, options)));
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

  /** A `#…` fragment that opens this search in Vereda's app or command, even if it fails. */
  toLink(start: Point, goal: Point | readonly Point[], options?: Options): string {
    const { x, y } = point("start", start);
    return this.#live().link(x, y, goalsOf(goal), settings(Call.Search, options));
  }

  /** Frees the memory now, ahead of the garbage collector. */
  free(): void {
    this.#handle?.free();
    this.#handle = null;
  }
}
