import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/browser.js";

export default defineConfig({
  testMatch: "**/*.test.js",
  fullyParallel: true,
  workers: 2,
  // A browser or its driver now and then fails to load a page. A test that passes only at the second try is listed as flaky.
  retries: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions, viewport: { width: 1440, height: 900 } },
});
