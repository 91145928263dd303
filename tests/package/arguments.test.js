import { expect, test } from "@playwright/test";
import { Grid } from "../../target/npm-package/vereda.js";
import { at } from "./support.js";

const ROWS = ["..#.", "..#.", "...."];
const [START, GOAL] = [at(0, 0), at(3, 0)];
/** No argument that is a whole number accepts any of these. */
const NOT_WHOLE = [NaN, 1.5, "1", null, true, 1n, {}, [1], Symbol("one"), -Infinity];
const NOT_32_BITS = [...NOT_WHOLE, Infinity, 2 ** 32 + 1, 1 - 2 ** 32];

/** Checks that `call` refuses each value with an error that has a code and `name` in it, and harms no grid. */
function refuses(name, values, call) {
  const grid = Grid.fromRows(ROWS);
  const error = expect.objectContaining({ message: expect.stringContaining(name), code: expect.any(String) });
  for (const value of values) expect(() => call(value, grid), `${name}: ${String(value)}`).toThrow(error);
  expect([grid.toRows(), grid.findPath(START, GOAL).path.length]).toEqual([ROWS, 7]);
}

test("a bad map is refused", () => {
  refuses("width", [...NOT_32_BITS, undefined, 0, 32769], (width) => new Grid(width, 1));
  refuses("height", [...NOT_32_BITS, 4097], (height) => new Grid(4096, height));
  refuses("rows", [undefined, "..", [], [""], [1], ["..", "."], [".x"], [".0"], [".😀"]], (rows) => Grid.fromRows(rows));
  refuses("matrix", [null, [], [[]], ["01"], [[0], [0, 0]], [[2]]], (matrix) => Grid.fromMatrix(matrix, { walls: 1 }));
  refuses("matrix[0][1]", [...NOT_32_BITS, -1, 256, 257], (cell) => Grid.fromMatrix([[1, cell]], { walls: 0 }));
  refuses("cells", [undefined, "11", [1], Uint16Array.of(1, 257), new DataView(new ArrayBuffer(2))], (cells) => Grid.fromCells(2, 1, cells, { walls: 0 }));
  refuses("legend.walls", [undefined, {}, 1, { walls: 2 }, { wall: 1 }], (legend) => Grid.fromMatrix([[0, 1]], legend));
});

test("a bad point or edit is refused", () => {
  refuses("start.x", NOT_32_BITS, (x, grid) => grid.findPath(at(x, 0), GOAL));
  refuses("goal.y", NOT_32_BITS, (y, grid) => grid.startSearch(START, at(0, y)));
  const misplaced = [undefined, null, [0, 0], 0, at(-1, 0), at(2 ** 31 - 1, 0)];
  for (const method of ["findPath", "startSearch", "honestRoute", "toLink"]) {
    refuses("start", misplaced, (start, grid) => grid[method](start, GOAL));
    refuses("goal", misplaced, (goal, grid) => grid[method](START, goal));
  }
  refuses("goal", misplaced, (goal, grid) => grid.flowField([GOAL, goal]));
  refuses("does not fit at the start", [2], (size, grid) => grid.findPath(GOAL, START, { size }));
  for (const method of ["findPath", "startSearch", "honestRoute"]) refuses("start", [at(2, 0)], (start, grid) => grid[method](start, GOAL));
  refuses("goal", [at(2, 0)], (goal, grid) => grid.honestRoute(START, goal));
  refuses("goal", [[]], (goals, grid) => grid.toLink(START, goals));
  refuses("path", [undefined, [START, null], new Array(2)], (path, grid) => grid.pathCost(path));
  refuses("cell", [null, at(4, 0), at(0.5, 0)], (cell, grid) => grid.set(cell, 0));
  refuses("kind", [...NOT_32_BITS, undefined, -1, 256], (kind, grid) => grid.set(START, kind));
});

test("a bad option is refused", () => {
  const bad = {
    algorithm: ["a-star", "ASTAR", 4, null],
    heuristic: ["taxicab", null],
    moves: [6, "4"],
    corners: [true, "sometimes"],
    size: [...NOT_32_BITS, 0, 65, 257],
    weight: [0.5, NaN, Infinity, "2"],
    cluster: [...NOT_32_BITS, 1, 65],
    seed: [...NOT_32_BITS, -1, 2 ** 32],
    budget: [...NOT_32_BITS, 0, 1e8 + 1],
    lazy: [1],
    nearest: ["yes"],
    smooth: [null],
    ties: ["first", 0],
    repeats: [true],
    goalTest: ["early"],
    depth: [...NOT_32_BITS, -1],
    order: [1],
    allowDiagonal: [true],
  };
  for (const [name, values] of Object.entries(bad)) {
    refuses(name, values, (value, grid) => grid.findPath(START, GOAL, { [name]: value }));
    refuses(name, values, (value, grid) => grid.prepare({ [name]: value }));
  }
  refuses("options", [null, "jps", []], (options, grid) => grid.findPath(START, GOAL, options));
  refuses("the option algorithm is unknown", ["jps"], (algorithm, grid) => grid.flowField([GOAL], { algorithm }));
  refuses("steps", [...NOT_WHOLE, undefined, -1], (steps, grid) => grid.startSearch(START, GOAL).advance(steps));
});

test("a bad claim is refused", () => {
  const claim = { goal: GOAL, positions: [{ ...START, time: 0 }] };
  refuses("speed", [undefined, 0, -1, NaN, Infinity, "1"], (speed, grid) => grid.checkMoves(claim, { speed }));
  const claims = [null, {}, { goal: GOAL }, ...[[], [START], [{ ...START, time: NaN }]].map((positions) => ({ goal: GOAL, positions }))];
  refuses("claim", claims, (bad, grid) => grid.checkMoves(bad, { speed: 1 }));
});

test("a refusal spoils neither a search nor a field, and what is freed says so", () => {
  const grid = Grid.fromRows(ROWS);
  const [field, search, orphan] = [grid.flowField([GOAL]), grid.startSearch(START, GOAL), grid.startSearch(START, GOAL)];
  expect(() => field.aim([at(4, 0)])).toThrow("the goal (4, 0) is outside");
  expect(() => field.aim([START], { avoid: [at(4, 0)] })).toThrow("(4, 0) is outside");
  expect([field.advance(), field.path(START).length]).toEqual([true, 7]);
  expect(() => search.advance(-1)).toThrow("steps");
  expect(search.advance(Infinity).status).toBe("found");
  for (const each of [field, field, search, grid, grid]) each.free();
  expect(() => field.cost(START)).toThrow("the flow field has been freed");
  expect(() => grid.findPath(START, GOAL)).toThrow("the grid has been freed");
  expect(() => orphan.advance(1)).toThrow("the grid has been freed");
});
