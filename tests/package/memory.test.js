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
