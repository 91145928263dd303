// A game edits its map while searches and fields are under way.
import { expect, test } from "@playwright/test";
import * as vereda from "../../target/npm-package/vereda.js";
import { at, chance, onCells, scattered } from "./support.js";

const { Grid, WALL } = vereda;
const algorithms = onCells(vereda);
const SIDE = 100, FRAMES = 2000;
const [START, GOAL] = [at(0, 0), at(SIDE - 1, SIDE - 1)];
const map = () => Grid.fromMatrix(scattered(SIDE, chance(5)), { walls: 1 });

function toggle(grid, cell) {
  grid.set(cell, grid.get(cell) === WALL ? 1 : WALL);
}

for (const [where, door] of [["far from its way", at(SIDE - 1, 0)], ["in its way", at(2, 2)]]) {
  test(`a search ends with a legal path, though a door ${where} swings in each frame`, () => {
    // These three give up on such a map, even with no edits.
    for (const algorithm of algorithms.filter((name) => !["ida", "iddfs", "rectangles"].includes(name))) {
      const grid = map(), search = grid.startSearch(START, GOAL, { algorithm });
      let outcome = search.advance(20);
      for (let frame = 0; frame < FRAMES && outcome.status === "searching"; frame++) {
        toggle(grid, door);
        outcome = search.advance(20);
      }
      expect(outcome.status, algorithm).toBe("found");
      expect(grid.pathCost(outcome.path), algorithm).toBeCloseTo(outcome.cost, 3);
    }
  });
}

test("an end that is built over gives no path", () => {
  for (const end of [START, GOAL]) {
    const grid = map(), search = grid.startSearch(START, GOAL);
    search.advance(5);
    grid.set(end, WALL);
    expect(search.advance(Infinity)).toMatchObject({ status: "no-path", path: [] });
  }
});

test("a flow field is finished among edits, and answers all the while", () => {
  const grid = map(), field = grid.flowField([GOAL]), moved = at(50, SIDE - 1);
  field.aim([moved]);
  const ends = new Set();
  for (let frame = 0; frame < 100; frame++) {
    toggle(grid, at(SIDE - 1, 0));
    field.advance(500);
    ends.add(field.path(START).at(-1)?.x);
  }
  expect([...ends]).toEqual([GOAL.x, moved.x]);
});

test("a goal on a wall is passed over, and alone it gives no path", () => {
  const grid = Grid.fromRows(["..#."]), [wall, free] = [at(2, 0), at(1, 0)];
  expect(grid.flowField([wall, free]).cost(START)).toBe(1);
  expect(grid.findPath(START, [wall, free]).cost).toBe(1);
  for (const goal of [wall, [wall], []]) expect(grid.findPath(START, goal)).toMatchObject({ status: "no-path", cost: null, path: [] });
});

test("with nearest, a start on a wall steps out", () => {
  const { path } = Grid.fromRows(["##.."]).findPath(START, at(3, 0), { nearest: true });
  expect(path.slice(-2)).toEqual([at(2, 0), at(3, 0)]);
});

test("the first query after an edit of 4096×4096 sees it", () => {
  const grid = new Grid(4096, 4096), ends = [at(0, 0), at(9, 0)];
  const status = () => grid.findPath(...ends, { moves: 4 }).status;
  grid.set(at(0, 1), WALL);
  const seen = [status()];
  for (let frame = 0; frame < 2; frame++) {
    toggle(grid, at(1, 0));
    seen.push(status());
  }
  expect(seen).toEqual(["found", "no-path", "found"]);
});
