// Each row of the manual's table "From PathFinding.js", held against that library.
import { expect, test } from "@playwright/test";
import PF from "pathfinding";
import { Grid, WALL } from "../../target/npm-package/vereda.js";
import { at, chance, scattered } from "./support.js";

const pairs = (path) => path.map(({ x, y }) => [x, y]);
const theirPath = (finder, matrix, start, goal) => finder.findPath(start.x, start.y, goal.x, goal.y, new PF.Grid(matrix));

/** Calls `check` with their path and ours, on seeded maps. */
function compare(finder, options, check, side = 24) {
  const below = chance(7);
  for (let round = 0; round < 25; round++) {
    const [matrix, start, goal] = [scattered(side, below), at(below(side), 0), at(below(side), side - 1)];
    check(theirPath(finder, matrix, start, goal), pairs(Grid.fromMatrix(matrix, { walls: 1 }).findPath(start, goal, options).path));
  }
}

const sameLength = (theirs, ours) => expect(PF.Util.pathLength(ours)).toBeCloseTo(PF.Util.pathLength(theirs), 6);

test("each way of asking for diagonals has its rules", () => {
  const { Never, OnlyWhenNoObstacles, IfAtMostOneObstacle, Always } = PF.DiagonalMovement;
  for (const [theirs, ours] of [
    [{}, { moves: 4 }],
    [{ diagonalMovement: Never }, { moves: 4 }],
    [{ dontCrossCorners: true }, { moves: 4 }],
    [{ diagonalMovement: OnlyWhenNoObstacles }, {}],
    [{ allowDiagonal: true, dontCrossCorners: true }, {}],
    [{ diagonalMovement: IfAtMostOneObstacle }, { corners: "one" }],
    [{ allowDiagonal: true }, { corners: "one" }],
    [{ diagonalMovement: Always }, { corners: "always" }],
  ]) {
    for (const algorithm of ["astar", "dijkstra", "bidirectional", "jps", "jps-plus"]) {
      compare(new PF.DijkstraFinder(theirs), { ...ours, algorithm }, sameLength);
    }
  }
});

test("each finder has its algorithm", () => {
  const sameEnds = (theirs, ours) => expect([ours[0], ours.at(-1)]).toEqual([theirs[0], theirs.at(-1)]);
  compare(new PF.AStarFinder(), { algorithm: "astar", moves: 4 }, sameLength);
  compare(new PF.BreadthFirstFinder(), { algorithm: "bfs", moves: 4 }, sameLength);
  compare(new PF.BiAStarFinder(), { algorithm: "bidirectional", moves: 4 }, sameEnds);
  compare(new PF.BestFirstFinder(), { algorithm: "greedy", moves: 4 }, sameEnds);
  compare(new PF.IDAStarFinder(), { algorithm: "ida", moves: 4 }, sameLength, 4);
  for (const theirs of [{}, { allowDiagonal: false }]) {
    // Its own default, Manhattan, overestimates.
    const finder = new PF.JumpPointFinder({ ...theirs, heuristic: PF.Heuristic.octile });
    compare(finder, { algorithm: "jps", corners: "one" }, sameLength);
  }
  expect(new Grid(9, 9).findPath(at(0, 0), at(8, 8), { algorithm: "jps", corners: "one" }).algorithm).toBe("astar");
});

test("truthy cells are walls once they are mapped to 1, and set makes a wall", () => {
  const matrix = [[0, 2, null], [false, true, ""], [0, 0, 0]];
  expect(() => Grid.fromMatrix(matrix, { walls: 1 })).toThrow("matrix[0][1]");
  const [ours, theirs] = [Grid.fromMatrix(matrix.map((row) => row.map((cell) => (cell ? 1 : 0))), { walls: 1 }), new PF.Grid(matrix)];
  ours.set(at(2, 2), WALL);
  theirs.setWalkableAt(2, 2, false);
  expect(ours.toRows()).toEqual(theirs.nodes.map((row) => row.map((node) => (node.walkable ? "." : "#")).join("")));
});

test("a goal on a wall gives no path, and a start on one needs nearest", () => {
  const [matrix, free, wall] = [[[0, 0, 1]], at(0, 0), at(2, 0)];
  const [grid, finder] = [Grid.fromMatrix(matrix, { walls: 1 }), new PF.AStarFinder()];
  expect([theirPath(finder, matrix, free, wall).length, theirPath(finder, matrix, wall, free).length]).toEqual([0, 3]);
  expect(grid.findPath(free, wall)).toMatchObject({ status: "no-path", path: [] });
  expect(() => grid.findPath(wall, free)).toThrow("on a wall");
  expect(pairs(grid.findPath(free, wall, { nearest: true }).path)).toEqual([[0, 0], [1, 0]]);
  expect(pairs(grid.findPath(wall, free, { nearest: true }).path)).toEqual([[1, 0], [0, 0]]);
});

test("smoothing slants only with 8 moves", () => {
  const [matrix, start, goal] = [Array.from({ length: 3 }, () => [0, 0, 0, 0]), at(0, 0), at(3, 2)];
  const smooth = (moves) => pairs(Grid.fromMatrix(matrix, { walls: 1 }).findPath(start, goal, { smooth: true, moves }).path);
  expect(smooth(8)).toEqual(PF.Util.smoothenPath(new PF.Grid(matrix), theirPath(new PF.AStarFinder(), matrix, start, goal)));
  expect(PF.Util.pathLength(smooth(4))).toBe(5);
});
