import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vereda } from "../support/command.js";
import { framesWhilePlaying, longestTask, printTable, slowestJump, withApp } from "./probe.js";

/** Opens a map file, and returns the milliseconds until it is drawn. */
async function open(app, path) {
  const before = await app.canvas.getAttribute("aria-label");
  const began = performance.now();
  await app.page.getByLabel("Open map").setInputFiles(path);
  await app.page.waitForFunction((label) => document.querySelector("canvas").ariaLabel !== label, before);
  await app.settled();
  return Math.round(performance.now() - began);
}

function withGenerated(kind, side, measure) {
  const folder = mkdtempSync(join(tmpdir(), "vereda-"));
  const path = join(folder, `${kind}.txt`);
  writeFileSync(path, vereda(["generate", kind, "--width", side, "--height", side, "--seed", "11"]));
  return measure(path).finally(() => rmSync(folder, { recursive: true }));
}

const playEach = (path) =>
  withApp(async (app) => {
    console.log(`${path.split("/").pop()} opens in ${await open(app, path)} ms, longest task ${await longestTask(app)}\n`);
    await app.choose("Speed", "All in 2 s");
    const rows = [];
    for (const title of await app.page.getByLabel("Algorithm").locator("option").allTextContents()) {
      await app.choose("Algorithm", title);
      await app.recorded();
      const steps = await app.slider.getAttribute("max");
      rows.push([title, steps, await framesWhilePlaying(app, 3), `${await slowestJump(app)} ms`, await longestTask(app)]);
    }
    printTable(["algorithm", "steps", "frames a second", "slowest jump", "longest task"], rows);
  });

/** Four floods of the largest map: the memory that the page takes, and how long one step's figures take to recall. */
async function fourPanes(app) {
  await app.press("+ Add a pane", "+ Add a pane", "+ Add a pane");
  for (const name of ["", " of pane 2", " of pane 3", " of pane 4"]) await app.choose(`Algorithm${name}`, "Dijkstra");
  await app.recorded();
  const began = performance.now();
  await app.slider.fill("1000000");
  await app.page.getByText("is the lowest on the frontier").waitFor();
  const recalled = Math.round(performance.now() - began);
  const megabytes = await app.page.evaluate(() => Math.round(window.wasmMemory.buffer.byteLength / 1e6));
  console.log(`four panes of Dijkstra, ${await app.slider.getAttribute("max")} steps each: ${megabytes} MB in all, step 1,000,000 recalled in ${recalled} ms\n`);
}

/** On the given map files, or else on generated ones. */
export async function explore(paths) {
  for (const path of paths) await playEach(path);
  if (paths.length > 0) return;
  for (const kind of ["caves", "terrain", "noise"]) await withGenerated(kind, "1024", playEach);
  await withGenerated("caves", "4096", (path) =>
    withApp(async (app) => {
      console.log(`4096×4096 opens in ${await open(app, path)} ms\n`);
      await fourPanes(app);
    }),
  );
}
