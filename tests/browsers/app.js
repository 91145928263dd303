// Drives the app through one of drivers.js's browsers.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { DIST, serve } from "../support/server.js";

// WebKit's driver reports no page errors, so the page itself keeps them, from before its first script.
function keepFaults() {
  window.faults = [];
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
  console.error = (...parts) => window.faults.push(parts.join(" "));
}

/** Each call has a port of its own, so no test sees what another has stored. */
export function serveWatched() {
  const page = readFileSync(join(DIST, "index.html"), "utf8").replace("<script", (tag) => `<script>(${keepFaults})()</script>${tag}`);
  return serve(DIST, (request, response, next) =>
    request.url.split("?")[0] === "/" ? response.writeHead(200, { "Content-Type": "text/html" }).end(page) : next());
}

export class App {
  constructor(browser, site) {
    this.browser = browser;
    this.site = site;
  }

  async open(fragment) {
    await this.browser.goto("about:blank");
    await this.browser.goto(this.site.address + fragment);
    await this.find("button", "Share");
  }

  /** Waits for the first element that matches a selector and has an accessible name. */
  async find(selector, name) {
    let found;
    await expect(async () => {
      [found] = await this.browser.named(selector, name);
      expect(found, `${selector} named "${name}"`).toBeDefined();
    }).toPass({ timeout: 15_000 });
    return found;
  }

  async click(selector, name) {
    await (await this.find(selector, name)).click();
  }

  press(name) {
    return this.click("button:enabled", name);
  }

  async openFile(name, content) {
    const path = test.info().outputPath(name);
    writeFileSync(path, content);
    // By its label, since each browser adds words of its own to a file input's name.
    await this.browser.upload("//input[@aria-label='Open map' or ancestor::label[normalize-space()='Open map']]", path);
  }

  async step() {
    return this.browser.evaluate((slider) => Number(slider.value), await this.find("input", "Step"));
  }

  /** Waits until the page's text, or the name of a map, holds this. */
  shows(text) {
    const read = () => [document.body.innerText, ...[...document.querySelectorAll("canvas")].map((map) => map.ariaLabel)].join("\n");
    return expect.poll(() => this.browser.evaluate(read)).toContain(text);
  }

  /** The page's errors, and any alert that it shows. */
  faults() {
    const alerts = () => [...window.faults, ...[...document.querySelectorAll("[role=alert]")].map((alert) => alert.textContent).filter(Boolean)];
    return this.browser.evaluate(alerts);
  }
}
