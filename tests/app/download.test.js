import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "../support/app.js";

// It fetches the other modes, but only after the first picture.
test.use({ serviceWorkers: "block" });

/** These are reached from Explore, by when they have been stored. */
const WORLDS = ["#graph", "#mesh"];

/** These two miss the aim of 600 kB, since they hold a library for each kind of file. They must not grow unseen. */
const LARGER = { "worker_bg.wasm": 1_050_000, "worker_export_bg.wasm": 870_000 };

const isSplitOff = ({ pathname }) => pathname.includes("/split_");

test("in every mode, the download before the first picture is within its limit", async ({ app, page }) => {
  await app.open();
  const modes = await page.getByRole("navigation").getByRole("link").evaluateAll((links) => links.map(({ hash }) => hash));
  modes.push("#check", ...WORLDS);
  // These never arrive, so the picture that is drawn cannot have needed them.
  await page.route(isSplitOff, () => {});
  // By address, since a page from the cache asks the host for itself again, which delays nothing.
  const bodies = new Map();
  // Lab starts the worker once it has drawn itself.
  page.on("response", (response) => response.url().includes("/worker") || bodies.set(response.url().split("#")[0], response.body()));
  for (const mode of modes) {
    await page.goto("about:blank");
    bodies.clear();
    await page.goto(mode);
    await page.getByRole("contentinfo").waitFor();
    if (mode !== "#lab") expect((await app.picture()).length).toBeGreaterThan(20_000);
    const total = (await Promise.all(bodies.values())).reduce((sum, body) => sum + gzipSync(body).length, 0);
    console.log(`first download of ${mode}: ${Math.round(total / 1000)} kB gzipped`);
    expect(total).toBeGreaterThan(100_000);
    expect(total).toBeLessThanOrEqual(WORLDS.includes(mode) ? 600_000 : 400_000);
  }
});

test("each later program is within its limit", () => {
  const dist = new URL("../../dist/", import.meta.url);
  const programs = readdirSync(dist, { recursive: true }).filter((name) => name.endsWith(".wasm"));
  const sizes = programs.map((name) => [name, gzipSync(readFileSync(new URL(name, dist))).length]);
  console.log(sizes.map(([name, size]) => `${name}: ${Math.round(size / 1000)} kB gzipped`).join("\n"));
  expect(sizes.length).toBeGreaterThan(8);
  expect(sizes.filter(([name, size]) => size > (LARGER[name.split("/").at(-1)] ?? 600_000))).toEqual([]);
});

test("searches that fail to download are an alert, and arrive later with the drawing kept", async ({ app, page }) => {
  await page.route(isSplitOff, (route) => route.abort());
  await page.goto("./");
  await expect(app.alert).toContainText("could not be downloaded");
  await app.press("Clear", "Go to end");
  await page.unroute(isSplitOff);
  await expect(page.getByRole("table", { name: "Results" })).toContainText("found");
  await expect(app.button("Undo")).toBeEnabled();
});
