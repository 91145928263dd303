// Times queries with rules of their own beside EasyStar. Usage: node package-rules.js FOLDER, of Moving AI maps.
import { basename } from "node:path";
import { geometricMean, heading, processesOf, rounded, row } from "./package-processes.js";
import { sources } from "./workload.js";

const { best } = processesOf("package-rules-run.js");
const RULES = ["costs", "avoid", "goals"];

heading("Queries with rules of their own: the time, and the multiple of EasyStar's speed", ["map", ...RULES]);
const table = sources(process.argv[2]).map((source) => {
  const results = RULES.map((rule) => {
    const ours = best("vereda", rule, source);
    const theirs = best("peer", rule, source);
    if (ours.cost !== theirs.cost) throw new Error(`${rule} on ${source}: ${ours.cost} against ${theirs.cost}`);
    return { time: ours.microseconds, ratio: theirs.microseconds / ours.microseconds };
  });
  row([basename(source, ".map"), ...results.map(({ time, ratio }) => `${rounded(time)} µs, ${rounded(ratio)}×`)]);
  return results.map(({ ratio }) => ratio);
});
row(["**geometric mean**", ...RULES.map((_, column) => `**${rounded(geometricMean(table.map((ratios) => ratios[column])))}×**`)]);
