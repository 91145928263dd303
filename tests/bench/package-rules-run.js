// One process of package-rules.js: runs each query once, and prints the mean time and the total cost.
import { load } from "./workload.js";

const [library, rule, source] = process.argv.slice(2);
const { matrix, queries: all } = load(source, false);
/** EasyStar takes up to a second for a query, so every fifth must do. */
const queries = all.filter((_, index) => index % 5 === 2);
const [GRASS, ROAD, SWAMP] = [1, 2, 3];
/** EasyStar's estimate takes 1 for the cheapest ground, so no cost is below that. */
const UNITS = [{ [GRASS]: 2, [ROAD]: 1, [SWAMP]: 5 }, { [GRASS]: 1, [ROAD]: 1, [SWAMP]: 2 }];
const AVOIDED = 50;

/** Roads every 32 cells, and patches of swamp. */
function ground(x, y) {
  if (x % 32 === 0 || y % 32 === 0) return ROAD;
  return ((x >> 3) * 7 + (y >> 3) * 3) % 5 === 0 ? SWAMP : GRASS;
}

const kinds = matrix.map((row, y) => row.map((isWall, x) => (isWall ? 0 : rule === "costs" ? ground(x, y) : GRASS)));

/** The query with what the rule adds to it. Other queries' ends stand in for other units and goals. */
function withRule({ start, goal }, index) {
  const other = (offset) => all[(index * 5 + 2 + offset) % all.length];
  const isEnd = ({ x, y }) => [start, goal].some((end) => end.x === x && end.y === y);
  const avoid = Array.from({ length: AVOIDED }, (_, offset) => other(offset + 1).start).filter((cell) => !isEnd(cell));
  return {
    start,
    goals: rule === "goals" ? [goal, other(1).goal, other(2).goal] : [goal],
    costs: rule === "costs" ? UNITS[index % 2] : undefined,
    avoid: rule === "avoid" ? avoid : undefined,
  };
}

// Both use 4 moves, since with diagonals EasyStar's estimate is too high and its paths are not the shortest.
async function vereda() {
  const { Grid } = await import("../../target/npm-package/vereda.js");
  const grid = Grid.fromMatrix(kinds, { walls: 0 });
  grid.prepare({ moves: 4 });
  return ({ start, goals, costs, avoid }) => grid.findPath(start, goals, { moves: 4, costs, avoid }).path;
}

async function peer() {
  const { default: EasyStar } = await import("easystarjs");
  const finder = new EasyStar.js();
  finder.setGrid(kinds);
  finder.setAcceptableTiles([GRASS, ROAD, SWAMP]);
  finder.enableSync();
  function find(start, goal) {
    let found;
    finder.findPath(start.x, start.y, goal.x, goal.y, (path) => (found = path));
    finder.calculate();
    return found;
  }
  return ({ start, goals, costs = {}, avoid = [] }) => {
    for (const kind in costs) finder.setTileCost(kind, costs[kind]);
    finder.stopAvoidingAllAdditionalPoints();
    for (const { x, y } of avoid) finder.avoidAdditionalPoint(x, y);
    // It takes one goal, so it searches for each.
    const paths = goals.map((goal) => find(start, goal)).filter(Boolean);
    return paths.sort((one, other) => one.length - other.length)[0] ?? [];
  };
}

const find = await (library === "vereda" ? vereda() : peer());
let milliseconds = 0, cost = 0;
for (const query of queries.map(withRule)) {
  const began = performance.now();
  const path = find(query);
  milliseconds += performance.now() - began;
  for (const { x, y } of path.slice(1)) cost += query.costs?.[kinds[y][x]] ?? 1;
}
console.log(JSON.stringify({ microseconds: (milliseconds * 1000) / queries.length, cost }));
