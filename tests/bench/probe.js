// Measures the built app from inside the page.
import { chromium } from "@playwright/test";
import { App } from "../support/app.js";
import { launchOptions } from "../support/browser.js";
import { serve } from "../support/server.js";

/** Runs `measure` with the app in a browser of its own. */
export async function withApp(measure) {
  const site = await serve();
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ baseURL: site.address, viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...parts) => {
      const made = await instantiate(...parts);
      window.wasmMemory = made.instance.exports.memory;
      return made;
    };
    window.longestTask = 0;
    new PerformanceObserver((list) => {
      for (const task of list.getEntries()) window.longestTask = Math.max(window.longestTask, task.duration);
    }).observe({ type: "longtask" });
  });
  try {
    await measure(await new App(page).open());
  } finally {
    await browser.close();
    site.stop();
  }
}

/** The longest main-thread task since the last call. The browser reports only those of 50 ms or more. */
export async function longestTask(app) {
  const longest = await app.page.evaluate(() => [window.longestTask, (window.longestTask = 0)][0]);
  return longest > 0 ? `${Math.round(longest)} ms` : "under 50 ms";
}

/** Presses Play, and counts frames a second until it stops or `seconds` have passed. */
export function framesWhilePlaying(app, seconds) {
  return app.button("Play").evaluate(async (button, seconds) => {
    button.click();
    const began = await new Promise(requestAnimationFrame);
    let [frames, now] = [0, began];
    while (button.textContent === "Pause" && now - began < seconds * 1000) {
      now = await new Promise(requestAnimationFrame);
      frames++;
    }
    if (button.textContent === "Pause") button.click();
    return Math.round((frames * 1000) / (now - began));
  }, seconds);
}

/** The slowest of some jumps along the timeline, from the input to the drawn frame, in milliseconds. */
export function slowestJump(app) {
  return app.slider.evaluate(async (slider) => {
    const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    let slowest = 0;
    for (const share of [0.9, 0.1, 0.99, 0.5, 0.75, 0]) {
      await drawn();
      const began = performance.now();
      slider.value = Math.round(slider.max * share);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await drawn();
      slowest = Math.max(slowest, performance.now() - began);
    }
    return Math.round(slowest);
  });
}

export function printTable(headings, rows) {
  for (const cells of [headings, headings.map(() => "---"), ...rows]) console.log(`| ${cells.join(" | ")} |`);
  console.log();
}
