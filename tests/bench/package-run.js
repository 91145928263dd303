// One process of package.js: runs each query once, and prints the mean time and the total distance.
import { load } from "./workload.js";

const [library, algorithm, source, length] = process.argv.slice(2);
const { matrix, queries } = load(source, length === "short");

function timed(find) {
  const began = performance.now();
  const path = find();
  return { milliseconds: performance.now() - began, path };
}

async function vereda() {
  const { Grid } = await import("../../target/npm-package/vereda.js");
  const grid = Grid.fromMatrix(matrix, { walls: 1 });
  grid.prepare({ algorithm });
  return (start, goal) => timed(() => grid.findPath(start, goal, { algorithm }).path);
}

async function peer() {
  const { default: PF } = await import("pathfinding");
  const grid = new PF.Grid(matrix);
  const Finder = algorithm === "jps" ? PF.JumpPointFinder : PF.AStarFinder;
  const finder = new Finder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile });
  return (start, goal) => {
    const { milliseconds, path } = timed(() => finder.findPath(start.x, start.y, goal.x, goal.y, grid));
    // A search spoils the nodes that it opens. Cloning the whole grid would take most of an hour in
    // all, and leave its garbage to be collected in the next search's time.
    for (const row of grid.nodes) {
      for (let x = 0; x < row.length; x++) if (row[x].opened) row[x] = new PF.Node(x, row[x].y, true);
    }
    return { milliseconds, path: path.map(([x, y]) => ({ x, y })) };
  };
}

const query = await { vereda, peer }[library]();
let milliseconds = 0, distance = 0;
for (const { start, goal } of queries) {
  const result = query(start, goal);
  milliseconds += result.milliseconds;
  result.path.reduce((from, to) => {
    distance += Math.hypot(to.x - from.x, to.y - from.y);
    return to;
  });
}
console.log(JSON.stringify({ microseconds: (milliseconds * 1000) / queries.length, distance }));
