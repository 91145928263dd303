// The programs of release 0.1.0's docs. Each must still work, so none may be edited to suit a change.
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { BUILT } from "./support.js";

/** The lines that a program prints. */
function printed(program) {
  const input = program.replace('"vereda"', JSON.stringify(pathToFileURL(BUILT)));
  const env = { ...process.env, FORCE_COLOR: "0" };
  return execFileSync(process.execPath, ["--input-type=module"], { input, env, encoding: "utf8" }).trim().split("\n");
}

const IMPORT = 'import { Grid } from "vereda";';
/** The names that the manual's fragments take for granted. */
const GIVEN = `${IMPORT}
const grid = new Grid(4, 3), start = { x: 0, y: 0 }, goal = { x: 3, y: 0 }, options = {};`;

test("the project's README", () => {
  const program = `
import { Grid } from "vereda";

const grid = Grid.fromRows(["..#.", "..#.", "...."]);
console.log(grid.findPath({ x: 0, y: 0 }, { x: 3, y: 0 }).path.length); // 7
`;
  expect(printed(program)).toEqual(["7"]);
});

test("the package's README", () => {
  const program = `
import { Grid, WALL } from "vereda";

const grid = Grid.fromRows(["..#.", "..#.", "...."]);
const start = { x: 0, y: 0 }, goal = { x: 3, y: 0 };

const { status, path } = grid.findPath(start, goal, { algorithm: "jps" });
console.log(status, path.length); // found 7

grid.set({ x: 2, y: 2 }, WALL);
console.log(grid.findPath(start, goal).status); // no-path
`;
  expect(printed(program)).toEqual(["found 7", "no-path"]);
});

test("the manual's first path", () => {
  const fragment = `
const grid = Grid.fromRows(["..#.", ".3#.", "...."]);
const { status, path, cost } = grid.findPath({ x: 0, y: 0 }, { x: 3, y: 0 }, { smooth: true });
`;
  const corners = "path.map(({ x, y }) => [x, y]).join(' ')";
  expect(printed(`${IMPORT}${fragment}console.log(status, cost.toFixed(3), ${corners});`)).toEqual(["found 6.414 0,0 0,1 1,2 3,2 3,0"]);
});

test("the manual's search over several frames", () => {
  const fragment = `
const search = grid.startSearch(start, goal, options);
// In each frame, until the status is no longer "searching":
const { status, path } = search.advance(500);
`;
  expect(printed(`${GIVEN}${fragment}console.log(status, path.length);`)).toEqual(["found 4"]);
});

test("the manual's check of moves", () => {
  const fragment = `
const positions = [{ x: 0, y: 0, time: 0 }, { x: 3, y: 0, time: 0.5 }];
grid.checkMoves({ goal, positions }, { speed: 2 }); // { fault: "speed", index: 1 }, or null
`;
  // `eval` gives the value of the last statement.
  expect(printed(`${GIVEN}console.log(eval(${JSON.stringify(fragment)}));`)).toEqual(["{ fault: 'speed', index: 1 }"]);
});

test("the released names are still listed", async () => {
  const { algorithms, heuristics } = await import(BUILT);
  const released = "bfs dfs dijkstra greedy astar bidirectional ida jps jps-plus theta hpa rectangles auto".split(" ");
  expect(algorithms.filter((name) => released.includes(name))).toEqual(released);
  expect(heuristics).toEqual(expect.arrayContaining(["octile", "manhattan", "euclidean", "chebyshev", "zero"]));
});
