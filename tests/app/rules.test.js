// A game's own rules in Explore, checked against the command.
import { expect, test, veredaJson } from "../support/app.js";
import { drag, linkTo, locate, useTool } from "../support/explore.js";

const ROOMS = [".....#......", ".....#......", ".....#......", ".S...#....G.", ".....#......", ".....#......", "............"];

const costs = async (app) => (await app.rows("Results")).map((row) => row[3]);

async function fill(app, name, text) {
  const field = app.page.getByRole("dialog").getByLabel(name, { exact: true });
  await field.fill(text);
  await field.press("Enter");
}

async function place(app, tool, ...more) {
  await app.press("Place");
  await app.page.getByRole("dialog").getByRole("button", { name: tool, exact: true }).click();
  await app.press(...more);
  await app.page.keyboard.press("Escape");
}

/** The cost that is shown, which the command must find for the shared link too. */
async function expectCost(app, cost) {
  await expect.poll(() => costs(app)).toEqual([cost]);
  expect(veredaJson(["solve", await app.share()]).cost.toFixed(2)).toBe(cost);
}

test("a kind of ground is named, priced and painted, and its name stays text", async ({ app, page }) => {
  await app.open(linkTo(["S..........G"]));
  await app.press("Go to end", "Brush");
  await app.choose("Kind of terrain", "Kind 10 · 10");
  await fill(app, "Name", "<b>Road</b>");
  await fill(app, "Cost", "0");
  await expect(app.alert).toContainText("cost");
  await fill(app, "Cost", "0.5");
  await page.keyboard.press("Escape");
  const at = await locate(app, 12);
  await drag(app, at(1, 0), at(10, 0));
  await expectCost(app, "6.00");
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("<b>Road</b>");
  await app.reload();
  await expectCost(app, "6.00");
});

test("portals, one-way cells, occupied cells and goals are placed, erased and undone", async ({ app, page }) => {
  await app.open(linkTo(ROOMS, "--moves", "4"));
  await app.press("Go to end");
  const at = await locate(app, 12);
  await expectCost(app, "15.00");
  await place(app, "Portal");
  await page.mouse.click(...at(2, 3));
  await page.mouse.click(...at(5, 3));
  await expect(app.alert).toContainText("wall");
  await page.mouse.click(...at(9, 3));
  await expectCost(app, "3.00");
  await place(app, "One-way", "East", "North");
  await page.mouse.click(...at(9, 3));
  await expectCost(app, "5.00");
  await place(app, "Occupied");
  await page.mouse.click(...at(10, 2));
  await expectCost(app, "9.00");
  await place(app, "More goals");
  await page.mouse.click(...at(0, 0));
  await expectCost(app, "4.00");
  await useTool(app, "Erase");
  await drag(app, at(0, 0), at(2, 3));
  await expectCost(app, "15.00");
  await app.press("Undo");
  await expectCost(app, "4.00");
});

test("hexes have a range, and two panes have their own units", async ({ app, page, stranger }) => {
  await app.open(linkTo([".......", ".......", "..S22.G", ".......", "......."]));
  await app.choose("Moves", "Hexes, odd rows");
  await page.getByRole("checkbox", { name: "Show the range" }).check();
  await page.getByLabel("For a cost of").fill("2");
  await page.keyboard.press("Enter");
  // Two rings of hexes, less the one beyond the costly cell.
  await expect(page.getByText("The unit can reach 18 cells.")).toBeVisible();
  await app.press("+ Add a pane");
  await page.getByRole("checkbox", { name: "Each pane has its own unit" }).check();
  await app.press("Unit's costs");
  await fill(app, "Kind 2", "0.25");
  await page.keyboard.press("Escape");
  await app.press("Go to end");
  await expect.poll(() => costs(app)).toEqual(["2.50", "5.00"]);
  await stranger.open(await app.share());
  await expect.poll(() => costs(stranger)).toEqual(["2.50", "5.00"]);
  expect(await stranger.picture()).toBe(await app.picture());
  expect((await app.save("This step as a PNG")).subarray(1, 4).toString()).toBe("PNG");
});
