// A short pass over every mode in Firefox and WebKit. The full tests run in Chromium.
import { readFileSync, writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { App, serveWatched } from "./app.js";
import { firefox, webkit } from "./drivers.js";

const ROOM = Array(12).fill(".".repeat(20)).join("\n");

/**
 * A mode's golden link is the first link in its file, and opens with the text `shows`, at `step` if
 * it has a timeline. After `edit` there must be something to undo. Opening ROOM is a job for the
 * worker, after which the page has the text `opened`. A mode with no use for it hands it to Explore.
 */
const MODES = {
  Explore: {
    file: "crates/vereda-formats/tests/formats/links.rs",
    shows: "Map of 7 by 4 cells",
    step: 3,
    edit: (app) => app.click("canvas", "Map of 7 by 4 cells, searched by A*"),
    opened: "Map of 20 by 12 cells",
  },
  "Explore on a graph": {
    file: "web/src/explore/graph/sample-link.txt",
    shows: "Graph of 4 nodes and 4 edges",
    step: 3,
    edit: (app) => app.press("+ Add a pane"),
    opened: "Map of 20 by 12 cells",
  },
  "Explore on a mesh": {
    file: "crates/vereda-formats/tests/formats/meshes.rs",
    shows: "searched by Funnel",
    edit: (app) => app.press("+ Add a pane"),
    opened: "Map of 20 by 12 cells",
  },
  Board: {
    file: "web/src/board/sample-link.txt",
    shows: "Board of 150 nodes, seed 18",
    step: 12,
    edit: (app) => app.press("Hold"),
    opened: "Map of 20 by 12 cells",
  },
  Dungeon: {
    file: "web/src/dungeon/sample-link.txt",
    shows: "Hero at (21, 8), health 14",
    step: 46,
    async edit(app) {
      await app.press("Step back");
      await app.press("Wait");
    },
    opened: "Map of 20 by 12 cells",
  },
  Skirmish: {
    file: "web/src/skirmish/sample-link-rules-2.txt",
    shows: "Battlefield of 36 by 22 cells",
    step: 330,
    edit: (app) => app.press("Hold"),
    opened: "Battlefield of 20 by 12 cells",
  },
  "Server check": {
    file: "web/src/check/sample-link.txt",
    shows: "Rejected: speed",
    step: 250,
    edit: (app) => app.press("Honest"),
    opened: "Map of 20 by 12 cells",
  },
  Lab: {
    file: "crates/vereda-lab/tests/sample-links.txt",
    shows: "13 of 13 trials",
    async edit(app) {
      await app.press("Dijkstra");
      await app.shows("Dijkstra averages");
      await app.find("button", "Run again");
    },
    opened: "20 × 12 cells",
  },
};

const goldenLink = (file) => /#v\d+\.[a-z]+\.[\w-]+\.\w+/.exec(readFileSync(new URL(`../../${file}`, import.meta.url), "utf8"))[0];

/** A step may take several presses, as when Explore goes neighbour by neighbour. */
async function stepTo(app, button, isThere) {
  for (let presses = 0; presses < 10 && !isThere(await app.step()); presses++) await app.press(button);
  expect(isThere(await app.step()), `${button} moves the timeline`).toBe(true);
}

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  const test = base.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    driver: [async ({}, use) => {
      const driver = await start();
      await use(driver);
      await driver.close();
    }, { scope: "worker", timeout: 60_000 }],
    // Every test also checks that the page threw nothing.
    app: async ({ driver }, use) => {
      const app = new App(driver, await serveWatched());
      await use(app);
      app.site.stop();
      expect(await app.faults()).toEqual([]);
    },
  });

  test.describe(name, () => {
    // In order, so that the browser starts once.
    test.describe.configure({ mode: "default" });

    for (const [mode, { file, shows, step, edit, opened }] of Object.entries(MODES)) {
      test(`${mode} opens its golden link, steps, edits and uses the worker`, async ({ app, driver }) => {
        await app.open(goldenLink(file));
        await app.shows(shows);
        if (step) {
          await expect.poll(() => app.step()).toBe(step);
          await stepTo(app, "Step back", (now) => now < step);
          await stepTo(app, "Step forward", (now) => now === step);
        }
        // For a person to look at, since a fault of layout throws nothing.
        writeFileSync(test.info().outputPath("page.png"), await driver.screenshot());
        await app.find("button:disabled", "Undo");
        await edit(app);
        await app.find("button:enabled", "Undo");
        await app.openFile("room.txt", ROOM);
        await app.shows(opened);
      });
    }

    test("the app works once its host has gone", async ({ app, driver }) => {
      await app.open("#explore");
      await expect.poll(() => driver.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
      app.site.stop();
      await app.open("#skirmish");
      await app.openFile("room.txt", ROOM);
      await app.shows(MODES.Skirmish.opened);
    });
  });
}
