// Times the npm package beside PathFinding.js. Usage: node package.js FOLDER, of Moving AI maps.
import { execFileSync } from "node:child_process";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { sources } from "./workload.js";

const RUN = fileURLToPath(new URL("package-run.js", import.meta.url));
const PROCESSES = 3;
/** Each of our algorithms, and the one of PathFinding.js that it is measured against. */
const PEERS = { astar: "astar", jps: "jps", "jps-plus": "jps", hpa: "astar" };

const run = (...job) => JSON.parse(execFileSync(process.execPath, [RUN, ...job], { encoding: "utf8" }));

function best(...job) {
  return Array.from({ length: PROCESSES }, () => run(...job)).sort((one, other) => one.microseconds - other.microseconds)[0];
}

const row = (cells) => console.log(`| ${cells.join(" | ")} |`);
const rounded = (value) => value.toFixed(value < 20 ? 1 : 0);

for (const length of ["all", "short"]) {
  console.log(`\nThe npm package, ${length} queries, as multiples of PathFinding.js's speed\n`);
  const heads = ["map", "its A*", "its JPS", ...Object.keys(PEERS), "jps, peer cloning"];
  row(heads);
  row(heads.map(() => "---"));
  const table = sources(process.argv[2]).map((source) => {
    const peers = { astar: best("peer", "astar", source, length), jps: best("peer", "jps", source, length) };
    const ratios = Object.entries(PEERS).map(([algorithm, peer]) => {
      const ours = best("vereda", algorithm, source, length);
      const excess = ours.distance / peers.astar.distance - 1;
      if (excess > (algorithm === "hpa" ? 0.1 : 1e-4) || excess < -1e-4) throw new Error(`${algorithm} differs on ${source}`);
      return peers[peer].microseconds / ours.microseconds;
    });
    // Cloning is slow, so one process must do.
    ratios.push((ratios[1] * run("cloning-peer", "jps", source, length).microseconds) / peers.jps.microseconds);
    const times = Object.values(peers).map(({ microseconds }) => `${rounded(microseconds)} µs`);
    row([basename(source, ".map"), ...times, ...ratios.map((ratio) => `${rounded(ratio)}×`)]);
    return ratios;
  });
  const mean = (column) => table.reduce((product, ratios) => product * ratios[column], 1) ** (1 / table.length);
  row(["**geometric mean**", "", "", ...table[0].map((_, column) => `**${rounded(mean(column))}×**`)]);
}
