import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "../support/app.js";
import { DIST, serve } from "../support/server.js";

const cached = (page, version) =>
  expect.poll(() => page.evaluate(async () => navigator.serviceWorker.controller && (await caches.keys()).map((name) => name.split(" ").pop()))).toEqual([version]);

test("the app works offline after one visit, and a new deployment replaces it", async ({ app, page }) => {
  const folder = mkdtempSync(join(tmpdir(), "vereda-"));
  cpSync(DIST, folder, { recursive: true });
  const site = await serve(folder);
  await app.open(site.address);
  const version = await page.locator("html").getAttribute("data-version");
  await cached(page, version);

  for (const path of ["index.html", "offline.js"].map((name) => join(folder, name))) {
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(version, "next"));
  }
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-version", "next");
  await cached(page, "next");

  await app.slider.fill("40");
  await app.share();
  site.stop();
  rmSync(folder, { recursive: true });
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-version", "next");
  await expect(app.slider).toHaveValue("40");
  await app.openFile("strip.txt", "S..G");
  await expect(app.canvas).toHaveAccessibleName(/4 by 1/);
  await app.enter("Board");
});
