// The maps and queries of the package's benchmark, picked as vereda-bench picks them.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const QUERIES = 200;
/** The longest path of a short query. */
const SHORT = 32;

/** The maps in `folder` that have a scenario. */
export function sources(folder) {
  const paths = readdirSync(folder).map((name) => join(folder, name));
  return paths.filter((path) => existsSync(`${path}.scen`)).sort((one, other) => one.localeCompare(other));
}

const lines = (path) => readFileSync(path, "utf8").trim().split(/\s*\n/);

/** A matrix whose walls are 1, and queries evenly spaced through the scenario sorted by length. */
export function load(path, isShort) {
  const matrix = lines(path).slice(4).map((row) => [...row].map((symbol) => (".GS".includes(symbol) ? 0 : 1)));
  const all = lines(`${path}.scen`).slice(1).map((line) => {
    const [startX, startY, goalX, goalY, length] = line.split(/\s+/).slice(-5).map(Number);
    return { start: { x: startX, y: startY }, goal: { x: goalX, y: goalY }, length };
  });
  const isFree = ({ x, y }) => matrix[y][x] === 0;
  const usable = all
    .filter(({ start, goal, length }) => isFree(start) && isFree(goal) && length > 0 && (length <= SHORT || !isShort))
    .sort((one, other) => one.length - other.length);
  const count = Math.min(QUERIES, usable.length);
  return { matrix, queries: Array.from({ length: count }, (_, index) => usable[Math.floor((index * usable.length) / count)]) };
}
