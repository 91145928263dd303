// Checks the built command against the published lengths of every scenario under a folder.
// Usage: node tests/check-maps.js FOLDER [--all]. Without --all, the slow searches take every tenth row.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { veredaJson } from "./support/command.js";

const ALGORITHMS = ["dijkstra", "astar", "bidirectional", "jps", "jps-plus", "hpa", "ida", "polyanya"];
// IDA* gives up on all but the short rows, and this keeps that quick.
const IDA_FLAGS = ["--budget", "20000"];
const SLOW = ["dijkstra", "astar", "bidirectional", "ida", "waypoints"];
const MOST_EXCESS = 0.01;

const [folder, all] = process.argv.slice(2);
for (const name of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".scen"))) {
  const scenario = join(folder, name);
  const lines = readFileSync(scenario, "utf8").split("\n");
  const mapName = lines[1].split(/\s+/)[1];
  const map = join(dirname(scenario), basename(mapName));
  if (!existsSync(map)) {
    console.log(`${name}: skipped, since it has no map beside it`);
    continue;
  }
  for (const algorithm of mapName.endsWith(".mesh") ? ["polyanya", "waypoints"] : ALGORITHMS) {
    const rows = lines.filter((_, index) => all || index % 10 === 0 || !SLOW.includes(algorithm));
    const report = veredaJson(["scen", map, "-", "--algorithm", algorithm, ...(algorithm === "ida" ? IDA_FLAGS : [])], rows.join("\n"));
    // A few published rows have an end on a wall.
    const faults = report.faults.filter((fault) => !fault.cause.endsWith("is on a wall"));
    const excess = (report.mean_excess * 100).toFixed(2);
    console.log(`${name}, ${algorithm}: ${report.optimal} of ${report.queries} shortest, excess ${excess}%`);
    for (const fault of faults) console.log(`  line ${fault.line}: ${fault.cause}`);
    if (faults.length > 0 || report.mean_excess > MOST_EXCESS) process.exitCode = 1;
  }
}
