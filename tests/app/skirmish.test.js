import { readFileSync } from "node:fs";
import { expect, test, veredaJson } from "../support/app.js";
import { drag } from "../support/explore.js";
import { find, seek, start } from "../support/skirmish.js";

const GOLDEN = readFileSync(new URL("../../web/src/skirmish/sample-link-rules-2.txt", import.meta.url), "utf8").trim();
const [BLUE, RED] = [[0x24, 0x56, 0xd6], [0xd2, 0x3f, 0x1c]];

const panel = (app) => app.page.getByRole("complementary");

/** One unit a side, both in view. Returns where they are. */
async function duel(app) {
  await app.open("#skirmish");
  await start(app, "Battle", 2, 1);
  await app.press("Fit to view");
  await app.choose("Speed", "480 ticks/s");
  return [await find(app, BLUE), await find(app, RED)];
}

test("a mouse selects, moves and fights", async ({ app, page }) => {
  const [[x, y], enemy] = await duel(app);
  await drag(app, [x - 30, y - 30], [x + 30, y + 30]);
  await expect(panel(app)).toContainText("Soldier, level 1, health 100 of 100");
  await app.press("Step forward");
  await page.mouse.click(x + 60, y + 40, { button: "right" });
  await expect(panel(app)).toContainText("with the order to move to");
  await expect(page.getByLabel("The computer leads my army")).not.toBeChecked();
  await page.mouse.click(...enemy, { button: "right" });
  await expect(panel(app)).toContainText("with the order to attack one enemy");
  await app.press("Play");
  await expect(page.getByRole("status")).toContainText("army has won");
});

test.describe("touch", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  test("a finger selects, patrols and fights", async ({ app, page }) => {
    const [[x, y], enemy] = await duel(app);
    await app.button("Step forward").tap();
    await page.touchscreen.tap(x, y);
    await app.button("Patrol").tap();
    await page.touchscreen.tap(x + 50, y + 30);
    await expect(panel(app)).toContainText("with the order to patrol");
    await page.touchscreen.tap(...enemy);
    await expect(panel(app)).toContainText("with the order to attack one enemy");
    await app.button("Play").tap();
    await expect(page.getByRole("status")).toContainText("army has won");
  });
});

test("the keyboard builds a wall, and an order onto it is led beside it", async ({ app, page }) => {
  await app.open("#skirmish");
  await start(app, "Choke", 4, 1);
  await app.canvas.focus();
  for (const key of ["7", "Shift+ArrowRight", "Enter", "a", "2", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("status")).toContainText(/4 units selected. \(.*\) cannot be reached, so they go to/);
  await expect(page.getByRole("status")).toContainText("Everyone is at rest");
  await expect(app.button("Play")).toBeVisible();
});

test("a game has the command's state hash after 5,000 ticks", async ({ app }) => {
  test.slow();
  await app.open("#skirmish");
  for (const [scenario, units, ticks] of [["Choke", 1300, 5000], ["Battle", 200, 1200]]) {
    const { hash, still_at } = veredaJson(["skirmish", "--scenario", scenario, "--units", units, "--seed", 8, "--ticks", ticks].map(String));
    expect(still_at).toBeNull();
    await start(app, scenario, units, 8);
    await seek(app, ticks);
    await expect(panel(app)).toContainText(hash);
  }
});

test("orders given natively replay here, and a link shows the same picture", async ({ app, page, stranger }) => {
  await app.open(GOLDEN);
  await app.recorded();
  // A history that led elsewhere would have been dropped.
  await seek(app, 20);
  await expect(app.slider).toHaveValue("20");
  await seek(app, 400);
  for (const name of ["Clusters", "Sight and range", "Unit states", "Steering forces"]) {
    const before = await app.picture();
    await page.getByLabel(name).check();
    expect(await app.picture()).not.toBe(before);
  }
  await stranger.open(await app.share());
  await stranger.recorded();
  await expect.poll(async () => (await stranger.picture()) === (await app.picture())).toBe(true);
});

test("a unit file is saved, edited and opened, even from Explore, and a bad one changes nothing", async ({ app, page }) => {
  await app.open("#skirmish");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save unit file")]);
  const [file, link] = [readFileSync(await download.path(), "utf8"), await app.share()];
  await app.openFile("units.csv", file.replace("3.2", "fast"));
  await expect(app.alert).toContainText('units.csv: line 2: speed must be a number from 0.5 to 8, not "fast"');
  expect(await app.share()).toBe(link);
  await app.enter("Explore");
  await app.openFile("units.csv", file.replace("Soldier", "Pike<b>man"));
  await expect(page.getByRole("table", { name: "Kinds" })).toContainText("Pike<b>man");
});

test("an RTS level keeps its zones, and entering one is announced", async ({ app, page }) => {
  await app.open("#skirmish");
  await start(app, "March", 2, 1);
  await app.openFile("cell.txt", "###\n#.#\n###");
  await expect(app.alert).toContainText("do not fit");
  await app.openFile("level.txt", ["OOOOOOOOOOOOOO", "OTTUUTAATEETTO", "OTTUUTAATTTTTO", "OOOOOOOOOOOOOO"].join("\n"));
  await expect(app.canvas).toHaveAccessibleName("Battlefield of 14 by 4 cells");
  await app.press("Play");
  await expect(page.getByRole("status")).toContainText("Your units entered zone A");
});

test("the server names each cheat", async ({ app }) => {
  await app.open("#skirmish");
  await app.choose("Scenario", "Server check");
  await expect(panel(app)).toContainText("Accepted");
  for (const [cheat, fault] of [["Through a wall", "wall"], ["Too fast", "speed"], ["Off the route", "route"]]) {
    await app.press(cheat, "Go to end");
    await expect(panel(app)).toContainText(`Rejected: ${fault}`);
  }
  expect((await app.rows("This walk")).map(([name, , time]) => [name, parseFloat(time) > 0])).toEqual([["The check", true], ["One A*", true]]);
});
