import { gzipSync } from "node:zlib";
import { expect, test } from "../support/app.js";

// It fetches the other modes, but only after the first picture.
test.use({ serviceWorkers: "block" });

test("in every mode, the download before the first picture is within its limit", async ({ app, page }) => {
  await app.open();
  const modes = await page.getByRole("navigation").getByRole("link").evaluateAll((links) => links.map(({ hash }) => hash));
  modes.push("#graph", "#check");
  // By address, since a page from the cache asks the host for itself again, which delays nothing.
  const bodies = new Map();
  // Lab starts the worker once it has drawn itself.
  page.on("response", (response) => response.url().includes("/worker") || bodies.set(response.url().split("#")[0], response.body()));
  for (const mode of modes) {
    await page.goto("about:blank");
    bodies.clear();
    await app.open(mode);
    const total = (await Promise.all(bodies.values())).reduce((sum, body) => sum + gzipSync(body).length, 0);
    console.log(`first download of ${mode}: ${Math.round(total / 1000)} kB gzipped`);
    expect(total).toBeGreaterThan(100_000);
    // Graphs are reached from Explore, by when they have been stored.
    expect(total).toBeLessThanOrEqual(mode === "#graph" ? 600_000 : 400_000);
  }
});
