import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App, test as base, expect } from "../support/app.js";
import { DIST, serve } from "../support/server.js";

const BUILT = readdirSync(DIST).find((name) => /^\d+$/.test(name));
const FAULTS = {
  "drops the connection": (request) => request.socket.destroy(),
  "answers 503": (request, response) => response.writeHead(503).end("Down for repairs"),
  "answers 404": (request, response) => response.writeHead(404).end(),
  "never answers": () => {},
  "stops halfway": (request, response) => response.writeHead(200, { "Content-Type": "text/html" }).write("<!doctype html>"),
};

const edit = (path, change) => writeFileSync(path, change(readFileSync(path, "utf8")));

const test = base.extend({
  /** A host that ignores queries and lets browsers keep all that it sends. It starts with build-1. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "vereda-"));
    const host = await serve(folder, (request, response, next) => {
      if (host.fault) return host.fault(request, response, next);
      response.setHeader("Cache-Control", "max-age=600");
      return next();
    });
    host.deploy = (version) => {
      rmSync(folder, { recursive: true });
      cpSync(DIST, folder, { recursive: true });
      renameSync(join(folder, BUILT), join(folder, version));
      for (const name of ["index.html", "offline.js"]) edit(join(folder, name), (text) => text.replaceAll(BUILT, version));
      // Each program says which build it is from, so that a mix would show.
      for (const name of readdirSync(join(folder, version)).filter((name) => name.endsWith(".js"))) {
        edit(join(folder, version, name), (text) => `${text}\n(globalThis.builds ??= []).push("${version}");`);
      }
    };
    host.deploy("build-1");
    await use(host);
    host.stop();
    rmSync(folder, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.address),
});

const expectPage = (page, version) => expect(page.locator("html")).toHaveAttribute("data-version", version);
const programBuilds = (page) => page.evaluate(() => globalThis.builds);

/** Waits until the service worker is at rest with just these builds. */
function expectStored(page, ...versions) {
  const stored = async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    const names = await caches.keys();
    return !installing && !waiting && active.state === "activated" && names.map((name) => name.split(" ").pop());
  };
  return expect.poll(() => page.evaluate(stored)).toEqual(versions);
}

/** Comes back as by a bookmark, since a reload would go past the browser's cache by itself. */
async function revisit(app, fragment) {
  await app.page.goto("about:blank");
  await app.open(fragment);
}

async function useWorker(app) {
  await app.openFile("strip.txt", "S..G");
  await expect(app.canvas).toHaveAccessibleName(/4 by 1/);
}

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`the stored copy is used when the host ${name}`, async ({ app, page, host }) => {
    await app.open();
    await expectStored(page, "build-1");
    await app.slider.fill("40");
    const link = await app.share();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    host.fault = fault;
    await revisit(app, link);
    expect(await page.evaluate(() => performance.getEntriesByType("navigation")[0].responseEnd)).toBeLessThan(4500);
    await expect(app.slider).toHaveValue("40");
    await useWorker(app);
    await app.enter("Board");
  });
}

test("a new deployment shows at the next visit, and is then the stored copy", async ({ app, page, host }) => {
  await app.open();
  await expectStored(page, "build-1");
  host.deploy("build-2");
  await revisit(app);
  await expectPage(page, "build-2");
  await expectStored(page, "build-1", "build-2");
  host.stop();
  await revisit(app);
  await app.enter("Board");
  expect(await programBuilds(page)).toEqual(["build-2", "build-2"]);
});

test("a deployment that is half done leaves the stored copy as it was", async ({ app, page, host }) => {
  await app.open();
  await expectStored(page, "build-1");
  const oldPage = await (await fetch(host.address)).text();
  host.deploy("build-2");
  host.fault = (request, response, next) => (request.url.startsWith("/?") ? response.end(oldPage) : next());
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
  expect(outcome).toBe("redundant");
  await expectStored(page, "build-1");
});

test("an open page keeps to its stored build, and moves to the new one when that is gone", async ({ app, page, context, host }) => {
  await app.open();
  await expectStored(page, "build-1");
  const other = new App(await context.newPage());
  host.deploy("build-2");
  await other.open();
  await expectStored(page, "build-1", "build-2");
  await useWorker(app);
  await app.enter("Board");
  expect(await programBuilds(page)).toEqual(["build-1", "build-1"]);

  host.deploy("build-3");
  await revisit(other);
  await expectStored(page, "build-2", "build-3");
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.getByRole("link", { name: "Dungeon" }).click();
  await expect(page).toHaveTitle("Dungeon · Vereda");
  expect(await programBuilds(page)).toEqual(["build-3"]);
});

test("the host's other pages are not replaced by the app", async ({ app, page }) => {
  await app.open();
  await expectStored(page, "build-1");
  expect((await page.goto("missing")).status()).toBe(404);
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a new deployment shows at the next visit", async ({ app, page, host }) => {
    await app.open();
    host.deploy("build-2");
    await page.goto("about:blank");
    await page.goto("./", { waitUntil: "commit" });
    await expectPage(page, "build-2");
  });

  test("a page whose build is gone opens another mode's link in the new build", async ({ app, page, host, stranger }) => {
    await stranger.open("#board");
    await stranger.slider.fill("9");
    const link = await stranger.share();
    await app.open();
    await app.slider.fill("40");
    await app.share();
    host.deploy("build-2");
    await page.evaluate((link) => location.assign(link), link);
    await expect(page).toHaveTitle("Board · Vereda");
    await expect(app.slider).toHaveValue("9");
    expect(await programBuilds(page)).toEqual(["build-2"]);
    await page.goBack();
    await expect(app.slider).toHaveValue("40");
  });

  test("a page whose build is gone does not use the new build's worker", async ({ app, page, host }) => {
    await app.open();
    host.deploy("build-2");
    // The worker's failure to load is reported to the page as an error, which is expected here.
    page.removeAllListeners("pageerror");
    await app.openFile("strip.txt", "S..G");
    await expect(app.alert).toContainText("background task failed");
    await page.reload();
    await app.slider.waitFor();
    await useWorker(app);
  });

  test("a mode that the host fails to send is an alert, and can be tried again", async ({ app, page, host }) => {
    await app.open();
    host.fault = FAULTS["answers 503"];
    await page.getByRole("link", { name: "Board" }).click();
    await expect(app.alert).toContainText("could not be loaded");
    host.fault = null;
    await app.enter("Board");
    expect(await programBuilds(page)).toEqual(["build-1", "build-1"]);
  });

  test("a host whose page and programs disagree causes one reload at most", async ({ app, page, host }) => {
    let visits = 0;
    const oldPage = await (await fetch(host.address)).text();
    host.deploy("build-2");
    host.fault = (request, response, next) => {
      if (request.headers["sec-fetch-mode"] !== "navigate") return next();
      visits++;
      return response.writeHead(200, { "Content-Type": "text/html" }).end(oldPage);
    };
    await page.goto("./", { waitUntil: "commit" });
    await expect(app.alert).toContainText("Vereda could not be loaded");
    expect(visits).toBe(2);
  });
});

test("a link of any version loads its own mode alone, and an unknown mode loads Explore", async ({ app, page }) => {
  for (const [fragment, title] of [["#v2.board.x", "Board"], ["#worker", "Explore"], ["#v1.nothing.x", "Explore"]]) {
    await revisit(app, fragment);
    await expect(page).toHaveTitle(`${title} · Vereda`);
    expect(await programBuilds(page)).toHaveLength(1);
  }
});
