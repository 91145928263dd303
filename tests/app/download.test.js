import { gzipSync } from "node:zlib";
import { expect, test } from "../support/app.js";

test("the download before the first picture is at most 400 kB gzipped", async ({ app, page }) => {
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await app.open();
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  console.log(`first download: ${Math.round(total / 1000)} kB gzipped, in ${sizes.length} files`);
  expect(total).toBeGreaterThan(50_000);
  expect(total).toBeLessThanOrEqual(400_000);
});
