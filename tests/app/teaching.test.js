import { expect, test } from "../support/app.js";
import { linkTo, locate, useTool } from "../support/explore.js";

const panel = (app) => app.page.getByRole("complementary");

test("every example opens with its caption and runs to its end, and a reload keeps the caption", async ({ app, page }) => {
  await app.open();
  await app.press("Examples");
  await app.button("Greedy in a trap").waitFor();
  const listed = await page.getByRole("dialog").locator("h2:first-child ~ button:has(~ h2)").allTextContents();
  await page.keyboard.press("Escape");
  // This one is in another world, and has tests of its own.
  const titles = listed.filter((title) => title !== "Obstacles of any shape");
  expect(titles.length).toBeGreaterThanOrEqual(10);
  for (const title of titles) {
    await app.press("Examples", title, "Go to end");
    await expect(page.locator(".caption")).toContainText(`${title}. `);
    await expect.poll(async () => (await app.rows("Results")).map((row) => row[1]).join()).toMatch(/^(found(,found)*|no path,no path)$/);
  }
  await app.reload();
  await expect(page.locator(".caption")).toContainText(titles.at(-1));
  await app.press("Clear");
  await expect(page.locator(".caption")).toHaveCount(0);
});

test("panes are compared by time and memory, and stop where they first differ", async ({ app, page }) => {
  await app.open(linkTo(["......", "S.#..G", "..#..."]));
  await app.press("+ Add a pane", "First difference", "A* and Dijkstra: step 2");
  await expect(app.slider).toHaveValue("2");
  await app.choose("Algorithm of pane 2", "A*");
  await app.press("First difference");
  await expect(page.getByText("A* (pane 1) and A* (pane 2) never differ.")).toBeVisible();
  await page.keyboard.press("Escape");
  await app.press("Go to end");
  await expect.poll(async () => (await app.rows("Results"))[0].slice(5).join()).toMatch(/^[\d.]+ [µm]s,\d+ B$/);
});

test("a prediction is judged and explained, and the frontier's order is hidden meanwhile", async ({ app, page }) => {
  await app.open(linkTo([".....", ".S..G", "....."]));
  const at = await locate(app, 5);
  await useTool(app, "Predict");
  await expect(page.getByRole("table", { name: "Frontier" }).getByRole("columnheader")).toHaveText(["Waiting", "g", "h"]);
  await page.mouse.click(...at(0, 1));
  await expect(panel(app)).toContainText("Not this one. (0, 1) has f = g + h = 1.00 + 4.00 = 5.00, but another cell has f = 3.00.");
  await page.mouse.click(...at(2, 1));
  await expect(panel(app)).toContainText("1 of 2 right");
  await expect(page.getByRole("status")).toContainText("Right. (2, 1)");
  await expect(app.slider).toHaveValue("2");
});
