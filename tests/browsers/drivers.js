// Starts the system's Firefox and WebKit, since Playwright drives only its own builds of them.
// Each gives the same few methods. `named` finds the elements that have an accessible name.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const SIZE = { width: 1440, height: 900 };

async function filter(elements, isWanted) {
  const wanted = [];
  for (const element of elements) if (await isWanted(element)) wanted.push(element);
  return wanted;
}

// Selenium would need geckodriver, which Debian does not have.
export async function firefox() {
  const executablePath = execFileSync("sh", ["-c", "command -v firefox-esr"], { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: SIZE });
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    named: async (selector, name) =>
      filter(await page.$$(`aria/${name}`), (element) => element.evaluate((node, selector) => node.matches(selector), selector)),
    upload: async (xpath, path) => (await page.$(`xpath/${xpath}`)).uploadFile(path),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

export async function webkit() {
  // WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number.
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1920x1080x24"], { stdio: ["ignore", "pipe", "ignore"] });
  process.once("exit", () => screen.kill());
  const [display] = await once(screen.stdout, "data");
  const port = await findFreePort();
  const env = { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11" };
  const service = new DriverService("WebKitWebDriver", { port, args: [`--port=${port}`], loopback: true, env });
  const driver = await new Builder().usingServer(await service.start()).withCapabilities({ browserName: "MiniBrowser" }).build();
  await driver.manage().window().setRect(SIZE);
  return {
    goto: (address) => driver.get(address),
    evaluate: (script, ...values) => driver.executeScript(script, ...values),
    async named(selector, name) {
      // The driver fails when asked for the name of an element that is not shown.
      const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
      return filter(await driver.executeScript(shown, selector), async (element) => (await element.getAccessibleName()) === name);
    },
    upload: (xpath, path) => driver.findElement(By.xpath(xpath)).sendKeys(path),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
    async close() {
      await driver.quit();
      await service.kill();
      screen.kill();
    },
  };
}
