import { expect, test, veredaJson } from "../support/app.js";

/** An L, whose inner corner is at (4, 4). */
const FLOOR = "v 0 0 0\nv 8 0 0\nv 8 0 4\nv 4 0 4\nv 4 0 8\nv 0 0 8\nf 1 2 3 4 5 6\n";
const SCENARIO = "version 1\n0 floor.obj 8 8 8 1 1 8 10\n";
const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const results = async (app) => (await app.rows("Results")).map((row) => row.join(" ")).join("\n");

test("a mesh's file opens from the grid with its scenario's ends, and the command repeats its link", async ({ app, page }) => {
  await app.open();
  await page.getByLabel("Open map").setInputFiles([file("floor.obj", FLOOR), file("floor.scen", SCENARIO)]);
  await expect(page.getByLabel("Mesh of 3 polygons, searched by Polyanya")).toBeVisible();
  await app.press("Go to end");
  await expect.poll(() => results(app)).toContain("10.00");
  expect(veredaJson(["solve", await app.share()]).path).toEqual([[8, 1], [4, 4], [1, 8]]);
  expect(JSON.parse(await app.save("The search as a Posthoc trace")).events.at(-1)).toMatchObject({ type: "end", x: 1, y: 8, g: 10 });
});

test("a broken mesh is refused by its line, and the scene stays", async ({ app }) => {
  await app.open("#mesh");
  const before = await app.share();
  await app.openFile("floor.obj", FLOOR.replace("5 6", "5 7"));
  await expect(app.alert).toContainText("floor.obj, line 7");
  expect(await app.share()).toBe(before);
});

test("an obstacle that is drawn lengthens the path, until it is undone", async ({ app, page }) => {
  await app.open("#mesh");
  const cost = async () => veredaJson(["solve", await app.share()]).cost;
  await app.press("New");
  const straight = await cost(), box = await app.canvas.boundingBox();
  await page.mouse.move(box.x + box.width * 0.45, box.y + box.height * 0.3);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.55, box.y + box.height * 0.7, { steps: 4 });
  await page.mouse.up();
  expect(await cost()).toBeGreaterThan(straight + 0.5);
  await app.press("Undo");
  expect(await cost()).toBe(straight);
});

test("Lab compares the algorithms on a mesh", async ({ app, page }) => {
  await app.open("#lab");
  await app.openFile("floor.obj", FLOOR);
  await expect(page.getByRole("complementary")).toContainText("A navigation mesh.");
  await expect.poll(async () => (await app.rows("Means of a query")).map((row) => row.slice(0, 2).join(" ")), { timeout: 40_000 })
    .toEqual(["Waypoints 150 of 150", "Funnel 150 of 150", "Polyanya 150 of 150"]);
});
