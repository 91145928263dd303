// Times the package on each `.mesh` that has a scenario. Usage: node package-meshes.js FOLDER
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readMesh } from "../../target/npm-package/files.js";
import { heading, rounded, row } from "./package-processes.js";

const [QUERIES, ROUNDS] = [500, 3];
const folder = process.argv[2], names = readdirSync(folder);

function milliseconds(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

heading("Polyanya from JavaScript", ["mesh", "reading", "a query"]);
for (const scenario of names.filter((name) => name.endsWith(".scen"))) {
  const name = names.find((other) => other.endsWith(".mesh") && other.startsWith(scenario.split(".")[0]));
  const rows = readFileSync(join(folder, scenario), "utf8").trim().split("\n").slice(1);
  const queries = rows.filter((_, index) => index % Math.ceil(rows.length / QUERIES) === 0).map((line) => line.split(/\s+/).slice(4, 8).map(Number));
  let mesh;
  const reading = milliseconds(() => ({ mesh } = readMesh(readFileSync(join(folder, name)))));
  const round = () => milliseconds(() => queries.forEach(([x, y, ...goal]) => mesh.findPath([x, y], goal)));
  const best = Math.min(...Array.from({ length: ROUNDS }, round));
  row([name, `${rounded(reading)} ms`, `${rounded((best * 1000) / queries.length)} µs`]);
}
