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

async function peer(clones) {
  const { default: PF } = await import("pathfinding");
  const grid = new PF.Grid(matrix);
  const Finder = algorithm === "jps" ? PF.JumpPointFinder : PF.AStarFinder;
  const finder = new Finder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile });
  return (start, goal) => {
    const used = clones ? grid.clone() : grid;
    const { milliseconds, path } = timed(() => finder.findPath(start.x, start.y, goal.x, goal.y, used));
    // A search spoils the nodes that it opens. Renewing only those leaves less garbage than a clone.
    for (const row of grid.nodes) {
      for (let x = 0; x < row.length; x++) if (row[x].opened) row[x] = new PF.Node(x, row[x].y, true);
    }
    return { milliseconds, path: path.map(([x, y]) => ({ x, y })) };
  };
}

const query = await (library === "vereda" ? vereda() : peer(library === "cloning-peer"));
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
