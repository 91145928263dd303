import { expect, test, veredaJson } from "../support/app.js";
import { drag } from "../support/explore.js";
import { PHONE, swipe } from "../support/touch.js";

const QUESTION = `S, A, 2
S, B, 2
A -> C, 3
B -> D, 1
C -> G, 2
D -> E, 2
E -> G, 2
h(S) = 6
h(A) = 4
h(B) = 4
h(C) = 2
h(D) = 4
h(E) = 2`;

const expanded = async (app) => (await app.rows("Answer key")).map((row) => row[1]);
const tool = (app, name) => app.page.getByRole("radio", { name, exact: true }).check();

/** Three places on the stage, well apart. */
async function places(app) {
  const { x, y, width, height } = await app.canvas.boundingBox();
  return [[0.2, 0.3], [0.8, 0.3], [0.5, 0.7]].map(([across, down]) => [x + across * width, y + down * height]);
}

test("a lecturer types a question, sets the ties, copies the key and shares the link", async ({ app, page, context, stranger }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await app.press("Graph");
  await app.press("New", "Type a graph");
  await page.getByRole("textbox", { name: "The graph as text" }).fill(QUESTION);
  await expect(app.canvas).toHaveAccessibleName(/7 nodes and 7 edges/);
  await app.press("Go to end");
  await app.choose("Ties", "Newest first");
  await expect.poll(() => expanded(app)).toEqual(["S", "B", "A", "C", "G"]);
  await app.choose("Ties", "By name");
  await expect.poll(() => expanded(app)).toEqual(["S", "A", "B", "C", "D", "E", "G"]);
  await app.press("Copy as LaTeX");
  await expect(page.getByRole("status")).toContainText("copied as LaTeX");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("2 & A & 2 & 4 & 6 & B (6), C (7) \\\\");

  const link = await app.share();
  expect(veredaJson(["solve", link, "--order"]).order).toEqual(await expanded(app));
  await stranger.open(link);
  expect(await expanded(stranger)).toEqual(await expanded(app));
  expect((await stranger.rows("Results"))[0]).toContain("7.00");
});

test("a mouse draws a graph and types its names, costs and estimates in place", async ({ app, page }) => {
  await app.open("#graph");
  await app.press("New", "Draw a graph");
  const [home, work] = await places(app);
  const typeIn = async (label, text) => {
    await expect(page.getByRole("group", { name: "Edit" }).getByLabel(label, { exact: true })).toBeFocused();
    await page.keyboard.type(`${text}\n`);
  };
  for (const [at, name] of [[home, "Home"], [work, "<b>Work"]]) {
    await page.mouse.click(...at);
    await typeIn("Name", name);
  }
  await drag(app, home, work);
  await typeIn("Cost", "-3");
  await expect(app.alert).toContainText("from “Home” to “<b>Work” cannot cost -3");
  await page.getByLabel("Cost", { exact: true }).fill("2.5");
  await page.keyboard.press("Enter");
  await page.mouse.click(...home);
  await page.getByLabel("h", { exact: true }).fill("4");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("complementary")).toContainText("Home overestimates: h = 4, but a goal can be reached from it for 2.5.");
  await app.press("Go to end");
  expect(await expanded(app)).toEqual(["Home", "<b>Work"]);
});

test("the keyboard alone draws a graph and predicts its search", async ({ app, page }) => {
  await app.open("#graph");
  await app.press("New", "Draw a graph");
  await app.canvas.focus();
  for (const keys of [["Enter"], ["Enter"], ["3", "ArrowLeft", "Enter", "ArrowRight", "Enter"]]) {
    await app.type(keys);
    await expect(page.getByRole("group", { name: "Edit" }).locator("input").first()).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(app.canvas).toBeFocused();
  }
  await expect(app.canvas).toHaveAccessibleName(/2 nodes and 1 edge,/);
  await app.type(["7", "Enter"]);
  await expect(page.getByRole("status")).toContainText("Right. B has");
});

test.describe("touch", () => {
  test.use(PHONE);
  test("a finger draws nodes and an edge, and erases", async ({ app, page }) => {
    await app.open("#graph");
    await app.press("New", "Draw a graph");
    const [one, two, three] = await places(app);
    for (const at of [one, two, three]) await page.touchscreen.tap(...at);
    await swipe(page, [one], [[one[0] + 40, one[1]]], [two]);
    await expect(app.canvas).toHaveAccessibleName(/3 nodes and 1 edge,/);
    await tool(app, "Erase");
    await page.touchscreen.tap(...two);
    await expect(app.canvas).toHaveAccessibleName(/2 nodes and 0 edges/);
  });
});

test("a graph's file opens from any mode, is saved whole, and a bad one loses nothing", async ({ app, page }) => {
  await app.open("#dungeon");
  await app.openFile("exam.dot", "digraph { S [h=1]; G [h=0]; S -> A [weight=1]; A -> G [weight=2.5]; S -> G [weight=9] }");
  await expect(page).toHaveTitle(/Explore/);
  await expect(app.canvas).toHaveAccessibleName(/3 nodes and 3 edges/);
  await app.press("Go to end");
  expect((await app.rows("Results"))[0]).toContain("3.50");
  const [link, dot] = [await app.share(), await app.save("Graph as Graphviz DOT")];
  expect((await app.save("This step as a PNG")).subarray(1, 4).toString()).toBe("PNG");
  await app.openFile("bad.csv", "from,to,cost\nA,B,1\nB,C,-1");
  await expect(app.alert).toContainText("line 3");
  expect(await app.share()).toBe(link);
  await app.press("Examples", "The map of Romania");
  await app.openFile("graph.dot", dot);
  await expect(app.canvas).toHaveAccessibleName(/3 nodes/);
  await app.press("Go to end");
  expect(await app.share()).toBe(link);
});

test("the examples lead from grids to graphs and back, and Back returns", async ({ app, page }) => {
  await app.open();
  await app.press("Examples", "Greedy in Romania");
  await expect(app.canvas).toHaveAccessibleName(/20 nodes/);
  await app.press("Go to end");
  await expect.poll(async () => (await app.rows("Results")).map((row) => row[3])).toEqual(["418.00", "450.00"]);
  await app.press("Examples", "Greedy in a trap");
  await expect(app.canvas).toHaveAccessibleName(/32 by 21 cells/);
  await page.goBack();
  // The grid's program may still be in the page, with a caption of its own.
  await expect(page.locator(".caption", { hasText: "Greedy in Romania" })).toBeVisible();
});

test("a grid follows a course's conventions as the command does", async ({ app, page }) => {
  await app.open();
  await app.choose("Algorithm", "Breadth-first");
  await app.press("Go to end", "Settings");
  await app.choose("Goal test", "On generation");
  await app.choose("Ties", "Newest first");
  await page.keyboard.press("Escape");
  const link = await app.share();
  const { expanded: count } = veredaJson(["solve", link]);
  expect(count).toBeLessThan(veredaJson(["solve", link, "--goal-test", "expand"]).expanded);
  await expect.poll(async () => (await app.rows("Results"))[0][2]).toBe(count.toLocaleString("en"));
});
