// What the tests of every mode share.
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { vereda, veredaJson } from "./command.js";

export class App {
  constructor(page) {
    this.page = page;
    this.alert = page.getByRole("alert");
    this.slider = page.getByRole("slider", { name: "Step" });
    this.canvas = page.locator(".stage canvas").first();
  }

  async open(fragment = "") {
    await this.page.goto(fragment || "./");
    await this.ready();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Waits until the mode shows itself, and has all of its code. */
  async ready() {
    await this.page.getByRole("contentinfo").waitFor();
    await this.page.locator("main[aria-busy=true]").waitFor({ state: "detached" });
    await this.settled();
  }

  /** Waits until the canvas has drawn what the controls show. */
  async settled() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async enter(mode) {
    await this.page.getByRole("link", { name: mode }).click();
    await expect(this.page).toHaveTitle(`${mode} · Vereda`);
    await this.ready();
  }

  /** Waits until the timeline's length is known. */
  recorded() {
    return this.page.waitForFunction(() => !document.querySelector(".place").textContent.endsWith("+"));
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Presses keys with the focus on the map. */
  async type(keys) {
    await this.canvas.focus();
    for (const key of keys) await this.page.keyboard.press(key);
  }

  choose(name, label) {
    return this.page.getByRole("combobox", { name, exact: true }).selectOption({ label });
  }

  /** The link that Share offers. */
  async share() {
    await this.press("Share");
    const link = await this.page.getByRole("textbox", { name: "Link" }).inputValue();
    await this.page.keyboard.press("Escape");
    return link;
  }

  async picture() {
    await this.page.mouse.move(0, 0);
    await this.settled();
    return this.canvas.evaluate((canvas) => canvas.toDataURL());
  }

  openFile(name, content) {
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
    return this.page.getByLabel("Open map").setInputFiles(file);
  }

  /** The bytes of the file that a line of the Save menu makes. */
  async save(label) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press("Save", label)]);
    return readFile(await download.path());
  }

  /** The text of each cell of a table's body, row by row. */
  rows(name) {
    const table = this.page.getByRole("table", { name, exact: true });
    return table.evaluate(({ tBodies }) => [...tBodies[0].rows].map((row) => [...row.cells].map((cell) => cell.textContent)));
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.address),
  // Every test also checks that the page threw nothing and asked no one else for anything.
  app: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (!request.url().includes(site.address.replace(/:\d+.*/, ":")) && !request.url().startsWith("data:")) faults.push(request.url());
    });
    await use(new App(page));
    expect(faults).toEqual([]);
  },
  /** The app in a browser profile that shares nothing with the first. */
  stranger: async ({ browser, baseURL, viewport }, use) => {
    const context = await browser.newContext({ baseURL, viewport });
    await use(new App(await context.newPage()));
    await context.close();
  },
});

export { expect };
