// Times what the package costs besides searching. Usage: node package-overheads.js
import { heading, processesOf, row } from "./package-processes.js";

const { best } = processesOf("package-overheads-run.js");
const time = (...job) => best(...job).microseconds;
const shown = (microseconds) => (microseconds < 1000 ? `${Number(microseconds.toPrecision(2))} µs` : `${(microseconds / 1000).toFixed(1)} ms`);

heading("The npm package's overheads", ["what", "time"]);
for (const entry of ["vereda.js", "files.js"]) row([`importing ${entry}`, shown(time("import", entry))]);
for (const options of [undefined, { algorithm: "jps" }, { moves: 4, costs: { 2: 0.5 }, avoid: [{ x: 4, y: 3 }] }].map((each) => JSON.stringify(each))) {
  row([`a short query, with ${options ?? "no options"}`, shown(time("short", ...(options ? [options] : [])))]);
}
for (const algorithm of ["astar", "jps", "jps-plus", "hpa"]) {
  const { microseconds, warm } = best("edit", algorithm);
  row([`one edit of 4096×4096 and a query, with ${algorithm}`, `${shown(microseconds)}; the query again, ${shown(warm)}`]);
}
