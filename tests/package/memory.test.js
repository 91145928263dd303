import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { inRepository } from "./support.js";

test("100,000 queries and as many refusals leak no memory", () => {
  const { before, after } = JSON.parse(execFileSync(process.execPath, ["--expose-gc", inRepository("tests/package/churn.js")]));
  expect(after.found).toBeGreaterThan(90_000);
  expect(after.refused).toBe(100_000);
  expect(after.wasm).toBe(before.wasm);
  expect(after.heap - before.heap).toBeLessThan(1_000_000);
});

/** What exhaust.js prints, in an engine that gives WebAssembly this many megabytes. */
function exhausted(way, megabytes) {
  const limit = `--wasm-max-mem-pages=${megabytes * 16}`;
  return JSON.parse(execFileSync(process.execPath, [limit, inRepository("tests/package/exhaust.js"), way]));
}

test("1,000 paused searches on 1024×1024 take under 100 MB", () => {
  const { bytes, last } = exhausted("thousand", 4096);
  expect(bytes).toBeLessThan(100e6);
  expect(last).toBe("found");
});

for (const [way, megabytes, others] of [["searches", 320, []], ["fields", 320, []], ["graphs", 256, []], ["new grids", 512, [9]], ["searched grids", 4096, [9]]]) {
  test(`too many ${way} are an error, and harm no grid`, () => {
    expect(exhausted(way, megabytes)).toEqual({ code: "out-of-memory", others, whenFull: 2046, afterwards: 2046 });
  });
}

test("a query that is let start has the memory to end", () => {
  expect(exhausted("squeeze", 512)).toEqual(["answered"]);
});
