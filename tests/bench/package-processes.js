// What the package's benchmarks share: each figure comes from a fresh process, and goes into a table.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const PROCESSES = 3;

/** Runs `script`, which prints JSON with its `microseconds`: once, or for the best of three. */
export function processesOf(script) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  const run = (...job) => JSON.parse(execFileSync(process.execPath, [path, ...job], { encoding: "utf8" }));
  const best = (...job) => Array.from({ length: PROCESSES }, () => run(...job)).sort((one, other) => one.microseconds - other.microseconds)[0];
  return { run, best };
}

export const row = (cells) => console.log(`| ${cells.join(" | ")} |`);

export function heading(title, heads) {
  console.log(`\n${title}\n`);
  row(heads);
  row(heads.map(() => "---"));
}

export const rounded = (value) => value.toFixed(value < 20 ? 1 : 0);

export const geometricMean = (values) => values.reduce((product, value) => product * value, 1) ** (1 / values.length);
