// Times the npm package beside PathFinding.js. Usage: node package.js FOLDER, of Moving AI maps.
import { basename } from "node:path";
import { geometricMean, heading, processesOf, rounded, row } from "./package-processes.js";
import { sources } from "./workload.js";

const { run, best } = processesOf("package-run.js");
/** Each of our algorithms, and the one of PathFinding.js that it is measured against. */
const PEERS = { astar: "astar", jps: "jps", "jps-plus": "jps", hpa: "astar" };

for (const length of ["all", "short"]) {
  const heads = ["map", "its A*", "its JPS", ...Object.keys(PEERS), "jps, peer cloning"];
  heading(`The npm package, ${length} queries, as multiples of PathFinding.js's speed`, heads);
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
  const mean = (column) => geometricMean(table.map((ratios) => ratios[column]));
  row(["**geometric mean**", "", "", ...table[0].map((_, column) => `**${rounded(mean(column))}×**`)]);
}
