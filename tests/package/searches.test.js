import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as vereda from "../../target/npm-package/vereda.js";
import { veredaJson } from "../support/command.js";
import { at, chance, inRepository, onCells, scattered } from "./support.js";

const { Grid, heuristics, WALL } = vereda;
const algorithms = onCells(vereda);
const ROWS = ["......#...", ".3.#..#.#.", ".9.#....#.", "...####.#.", "........#."];
const [START, GOAL] = [at(0, 0), at(9, 4)];

test("every algorithm answers the core's worked cases", () => {
  for (const { name, map, start, goal, options, status, cost } of JSON.parse(readFileSync(inRepository("crates/vereda/tests/core/cases.json")))) {
    const grid = Grid.fromRows(map.map((row) => row.replace(/[SG]/g, ".")));
    for (const algorithm of algorithms) {
      const find = () => grid.findPath(at(...start), at(...goal), { ...options, algorithm });
      if (status === "error") {
        expect(find, name).toThrow(/the (start|goal)/);
        continue;
      }
      const outcome = find();
      expect(outcome.status, `${name}: ${algorithm}`).toBe(status);
      if (cost === undefined) expect([outcome.cost, outcome.path]).toEqual([null, []]);
      else if (outcome.guarantee === "shortest") expect(outcome.cost, `${name}: ${algorithm}`).toBeCloseTo(cost, 4);
      else expect(grid.pathCost(outcome.path, options)).toBeCloseTo(outcome.cost, 4);
    }
  }
});

test("the command opens a link, and repeats the search that its options describe", () => {
  const grid = Grid.fromMatrix(scattered(30, chance(2)), { walls: 1 });
  grid.set(at(1, 0), 7);
  const cases = [
    ...algorithms.map((algorithm) => ({ algorithm })),
    ...heuristics.map((heuristic) => ({ heuristic, weight: 1.5, corners: "one" })),
    { algorithm: "dfs", seed: 2 ** 32 - 1, moves: 4 },
    { algorithm: "hpa", cluster: 5, smooth: true },
    { algorithm: "rectangles", lazy: true },
    { budget: 3 },
  ];
  for (const options of cases) {
    const { status, algorithm, cost, expanded, path } = grid.findPath(at(0, 0), at(29, 29), options);
    const solved = veredaJson(["solve", grid.toLink(at(0, 0), at(29, 29), options)]);
    expect(solved).toMatchObject({ status, algorithm, cost, expanded, path: path.map(({ x, y }) => [x, y]) });
  }
});

test("each option reaches the search", () => {
  const grid = Grid.fromMatrix(scattered(30, chance(2)), { walls: 1 });
  const find = (options) => grid.findPath(at(0, 0), at(29, 29), options);
  const promises = [
    [{}, "shortest", 1],
    [{ weight: 2 }, "within", 2],
    [{ heuristic: "manhattan" }, "within", expect.closeTo(Math.SQRT2, 3)],
    [{ smooth: true }, "any-angle", 1],
    [{ algorithm: "bfs" }, "fewest-steps", Infinity],
    [{ algorithm: "hpa" }, "near-shortest", Infinity],
    [{ algorithm: "dfs" }, "some-path", Infinity],
  ];
  for (const [options, guarantee, bound] of promises) expect(find(options)).toMatchObject({ guarantee, bound });
  expect(find({ budget: 3 })).toMatchObject({ status: "gave-up", expanded: 3, cost: null });
  const fork = Grid.fromRows(["...", ".#.", "..."]);
  const sides = [0, 1, 2, 3, 4, 5, 6, 7].map((seed) => fork.findPath(at(0, 1), at(2, 1), { algorithm: "dfs", seed }).path[1].y);
  expect(new Set(sides)).toEqual(new Set([0, 2]));
  expect(find({ algorithm: "hpa", cluster: 4 })).not.toEqual(find({ algorithm: "hpa" }));
});

test("a grid follows the textbooks' conventions, and gives the order of its cells", () => {
  const grid = new Grid(3, 3), [middle, corner] = [at(1, 1), at(2, 2)];
  const find = (options) => grid.findPath(middle, corner, { moves: 4, order: true, ...options });
  const byName = { algorithm: "bfs", ties: "name" };
  const order = [middle, at(1, 0), at(0, 1), at(2, 1), at(1, 2), at(0, 0), at(2, 0), at(0, 2), corner];
  expect(find(byName).order).toEqual(order);
  expect(find({ ...byName, goalTest: "generate" }).order).toEqual([...order.slice(0, 4), corner]);
  expect(find({ ...byName, repeats: "tree" }).order.length).toBeGreaterThan(order.length);
  expect([1, 2].map((depth) => find({ algorithm: "dfs", depth }).status)).toEqual(["gave-up", "found"]);
  expect(find({ order: false })).not.toHaveProperty("order");
  const search = grid.startSearch(middle, corner, { ...byName, moves: 4, order: true });
  expect([0, 2, Infinity].map((steps) => search.advance(steps).order)).toEqual([[], order.slice(0, 2), order]);
  for (const algorithm of algorithms) expect(find({ algorithm })).toMatchObject(find({ algorithm, order: false }));
});

test("preparing changes no result", () => {
  for (const algorithm of algorithms) {
    const prepared = Grid.fromRows(ROWS);
    prepared.prepare({ algorithm });
    expect(prepared.findPath(START, GOAL, { algorithm })).toEqual(Grid.fromRows(ROWS).findPath(START, GOAL, { algorithm }));
  }
});

test("rows, matrices and typed arrays make the same grid, which can be edited", () => {
  const grid = Grid.fromCells(3, 2, Float32Array.of(1, 0, 9, 1, 1, 2), { walls: 0 });
  expect([grid.width, grid.height, grid.toRows()]).toEqual([3, 2, [".#9", "..2"]]);
  expect(Grid.fromRows(["1#9", "..2"]).toRows()).toEqual(grid.toRows());
  expect(Grid.fromMatrix([[0, 1], Uint8Array.of(1, 1)], { walls: 0 }).toRows()).toEqual(["#.", ".."]);
  expect(Grid.fromMatrix([[0, 1], [1, 1]], { walls: 1 }).toRows()).toEqual([".#", "##"]);
  const { path } = grid.findPath(at(0, 0), at(2, 1));
  expect(grid.pathCost(path)).toBe(4);
  grid.set(at(1, 1), WALL);
  expect([grid.get(at(1, 1)), grid.get(at(2, 0)), grid.get(at(-1, 0)), grid.pathCost(path)]).toEqual([WALL, 9, null, null]);
});

test("a path spans the longest side", () => {
  for (const goal of [at(32767, 0), at(0, 32767)]) {
    const { path } = new Grid(goal.x + 1, goal.y + 1).findPath(at(0, 0), goal);
    expect([path.length, path.at(-1)]).toEqual([32768, goal]);
  }
});

test("searches advance side by side, and start over after an edit", () => {
  const grid = Grid.fromRows(ROWS);
  const searches = algorithms.map((algorithm) => grid.startSearch(START, GOAL, { algorithm }));
  expect(searches[algorithms.indexOf("astar")].advance(2)).toMatchObject({ status: "searching", expanded: 2 });
  grid.set(at(2, 4), WALL);
  while (searches.map((search) => search.advance(3).status).includes("searching"));
  expect(searches.map((search) => search.advance(0))).toEqual(algorithms.map((algorithm) => grid.findPath(START, GOAL, { algorithm })));
});

test("a flow field leads to the nearest goal, and can be filled in steps", () => {
  const grid = Grid.fromRows(ROWS), goals = [GOAL, at(0, 4)];
  const field = grid.flowField(goals, { moves: 4 });
  for (const from of [START, at(5, 0), at(9, 0)]) {
    const least = Math.min(...goals.map((goal) => grid.findPath(from, goal, { moves: 4 }).cost));
    const path = field.path(from);
    expect([field.cost(from), grid.pathCost(path), field.next(from)]).toEqual([least, least, path[1]]);
  }
  expect([field.next(GOAL), field.cost(at(6, 0)), field.path(at(-1, 0))]).toEqual([null, null, []]);
  const before = field.cost(at(1, 0));
  field.aim([START]);
  expect([field.advance(3), field.cost(at(1, 0)), field.cost(GOAL)]).toEqual([false, before, 0]);
  expect([field.advance(), field.path(GOAL).at(-1)]).toEqual([true, START]);
  grid.set(at(9, 3), WALL);
  expect([field.advance(), field.cost(GOAL)]).toEqual([true, null]);
});

test("honest moves pass, and each fault is named", () => {
  const grid = Grid.fromRows([".....", "..#..", "....."]), goal = at(4, 1);
  const check = (positions, options) => grid.checkMoves({ goal, positions }, { speed: 1, ...options });
  const timed = (path, pace) => path.map((cell, index) => ({ ...cell, time: index * pace }));
  const route = grid.honestRoute(at(0, 1), goal), mirrored = route.map(({ x, y }) => at(x, 2 - y));
  expect(check(timed(route, 2), { strict: true })).toBeNull();
  expect(check(timed(mirrored, 2))).toBeNull();
  expect(check(timed(mirrored, 2), { strict: true }).fault).toBe("route");
  expect(check(timed(route, 2), { speed: 0.1 })).toEqual({ fault: "speed", index: 1 });
  expect(check(timed(route, 0))).toEqual({ fault: "time", index: 1 });
  expect(check(timed([at(0, 1), at(1, 1), at(2, 1)], 2))).toEqual({ fault: "wall", index: 2 });
  expect(check(timed([at(0, 1), at(2 ** 31 - 1, -(2 ** 31))], 2))).toEqual({ fault: "wall", index: 1 });
});
