import { expect, test, vereda, veredaJson } from "../support/app.js";
import { drag, linkTo, locate, useTool } from "../support/explore.js";

const FIELD = ["............", "............", "............", ".S........G.", "............", "............", "............"];
const TITLES = { bfs: "Breadth-first", dfs: "Depth-first", dijkstra: "Dijkstra", greedy: "Greedy", astar: "A*", hpa: "HPA*" };

const result = async (app) => (await app.rows("Results"))[0].slice(0, 5);

test("one press of Play shows a search on the first screen", async ({ app, page }) => {
  await app.open();
  const before = await app.picture();
  await app.press("Play");
  await expect(app.button("Pause")).toBeVisible();
  await expect.poll(() => result(app)).toEqual(["A*", "found", expect.anything(), expect.stringMatching(/^\d+\.\d\d$/), "0%"]);
  await expect(app.button("Play")).toBeVisible();
  await expect(page.getByRole("status")).toContainText("A* found a path");
  expect(await app.picture()).not.toBe(before);
});

test("every algorithm reports what the command does", async ({ app }) => {
  await app.open();
  await app.press("Go to end");
  const link = await app.share();
  for (const [name, title] of Object.entries(TITLES)) {
    await app.choose("Algorithm", title);
    const { cost, expanded } = veredaJson(["solve", link, "--algorithm", name]);
    await expect.poll(() => result(app)).toEqual([title, "found", expanded.toLocaleString("en"), cost.toFixed(2), expect.anything()]);
  }
});

test("a step has one picture, however it is reached", async ({ app }) => {
  await app.open();
  await app.press("Step forward", "Step forward", "Step forward");
  await expect(app.slider).toHaveValue("3");
  const third = await app.picture();
  await app.slider.fill("200");
  expect(await app.picture()).not.toBe(third);
  await app.slider.fill("4");
  await app.press("Step back");
  expect(await app.picture()).toBe(third);
  await app.press("Go to start");
  await expect(app.slider).toHaveValue("0");
});

test("a fast drag draws an unbroken wall, which undo and redo take away and bring back", async ({ app }) => {
  await app.open(linkTo(FIELD, "--corners", "always"));
  await app.press("Go to end");
  const at = await locate(app, 12);
  await drag(app, at(3, 0), at(8, 6));
  await expect.poll(() => result(app)).toContain("no path");
  await app.press("Undo");
  await expect.poll(() => result(app)).toContain("9.00");
  await expect(app.button("Undo")).toBeDisabled();
  await app.press("Redo");
  await expect.poll(() => result(app)).toContain("no path");
});

test("terrain costs, the eraser and dragged ends change the path", async ({ app, page }) => {
  await app.open(linkTo(FIELD));
  await app.press("Go to end");
  const at = await locate(app, 12);
  await useTool(app, "Terrain");
  await drag(app, at(5, 0), at(5, 6));
  await expect.poll(() => result(app)).toContain("12.00");
  await drag(app, at(10, 3), at(7, 3));
  await expect.poll(() => result(app)).toContain("9.00");
  await useTool(app, "Erase");
  await page.mouse.click(...at(5, 3));
  await expect.poll(() => result(app)).toContain("6.00");
});

test("an end put on a wall is refused by name", async ({ app, page }) => {
  await app.open(linkTo(["S....", "..#..", "....G"]));
  const at = await locate(app, 5);
  await useTool(app, "Goal");
  await page.mouse.click(...at(2, 1));
  await expect(app.alert).toHaveText("The goal (2, 1) is on a wall.");
  await expect(app.button("Undo")).toBeDisabled();
});

test("HPA* names its phases in order", async ({ app, page }) => {
  await app.open(linkTo(FIELD, "--algorithm", "hpa", "--cluster", "4"));
  const phases = new Set();
  for (let left = Number(await app.slider.getAttribute("max")); left > 0; left--) {
    await app.press("Step forward");
    phases.add(await page.locator(".phases [aria-current]").textContent());
  }
  expect([...phases]).toEqual(["Linking", "Abstract search", "Refinement", "Straightening"]);
});

test("a generator gives the command's map for the same seed, and a bad size is refused", async ({ app, page }) => {
  await app.open();
  await app.press("Generate");
  await page.getByLabel("Width").fill("99999");
  await app.press("Maze");
  await expect(app.alert).toContainText("too large");
  await page.getByLabel("Width").fill("41");
  await page.getByLabel("Seed").fill("7");
  await app.press("Maze");
  await expect(app.canvas).toHaveAccessibleName(/41 by 31/);
  const maze = vereda(["generate", "maze", "--width", "41", "--height", "31", "--seed", "7"]);
  expect(new URL(await app.share()).hash).toBe(linkTo([maze]));
});
