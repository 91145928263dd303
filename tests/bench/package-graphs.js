// Times the npm package beside ngraph.path. Usage: node package-graphs.js FOLDER, of DIMACS graphs.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { heading, processesOf, row } from "./package-processes.js";

const { run, best } = processesOf("package-graphs-run.js");
/** Each of our algorithms, and the one of ngraph.path that it is measured against. */
const PEERS = { dijkstra: "aStar", bidirectional: "nba" };

const heads = ["graph", ...Object.entries(PEERS).flatMap(([algorithm, peer]) => [`its ${peer}`, algorithm])];
heading("The npm package on graphs, beside ngraph.path", heads);
const folder = process.argv[2];
for (const name of readdirSync(folder).filter((each) => each.endsWith(".gr")).sort()) {
  const cells = Object.entries(PEERS).flatMap(([algorithm, peer]) => {
    const ours = best("vereda", algorithm, join(folder, name));
    // The peer takes up to a minute, so one process must do.
    const theirs = run("peer", peer, join(folder, name));
    if (ours.found !== theirs.found || ours.cost !== theirs.cost) throw new Error(`${algorithm} differs on ${name}`);
    const ratio = (theirs.microseconds / ours.microseconds).toFixed(1);
    return [`${theirs.microseconds.toFixed(0)} µs`, `${ours.microseconds.toFixed(0)} µs, ${ratio}×`];
  });
  row([basename(name, ".gr"), ...cells]);
}
