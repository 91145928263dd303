import { readFileSync } from "node:fs";
import { expect, test } from "../support/app.js";
import { drag } from "../support/explore.js";

const GOLDEN = readFileSync(new URL("../../web/src/dungeon/sample-link.txt", import.meta.url), "utf8").trim();

const panel = (app) => app.page.getByRole("complementary");
const stats = (app) => app.page.getByRole("list", { name: "Hero" });
const status = (app) => app.page.getByRole("status");

test("keys and buttons move the hero, who dashes, and a step back takes it back", async ({ app, page }) => {
  await app.open("#dungeon");
  await expect(status(app)).toContainText("Hero at (36, 19)");
  await page.keyboard.press("a");
  await page.keyboard.press("ArrowRight");
  await app.press("Move left");
  await expect(stats(app)).toContainText("Dash now");
  await expect(status(app)).toContainText("Hero at (35, 19)");
  await app.press("Step back");
  await expect(status(app)).toContainText("Hero at (36, 19)");
  await expect(stats(app)).toContainText("Dash in 1");
});

test("autoplay clears floors until the hero falls, and a link shows the same end", async ({ app, page, stranger }) => {
  await app.open("#dungeon");
  await app.choose("Speed", "300 steps/s");
  await app.press("Play");
  await expect(page.getByText(/Fallen, with a score of/)).toBeVisible();
  await expect(stats(app)).not.toContainText("Floor 1");
  await stranger.open(await app.share());
  await stranger.recorded();
  await expect.poll(async () => (await stranger.picture()) === (await app.picture())).toBe(true);
  await app.press("Try again");
  await expect(stats(app)).toContainText("Health 120");
});

test("a game played natively, with every mind, replays to the same state here", async ({ app }) => {
  await app.open(GOLDEN);
  await app.recorded();
  // A history that led elsewhere would have been dropped.
  await expect(app.slider).toHaveValue("46");
});

test("each mind shows why an enemy acted", async ({ app, page }) => {
  const tree = (name) => page.getByRole("list", { name });
  await app.open("#dungeon");
  await app.press("Nearest enemy");
  await expect(tree("Decision tree").locator("[aria-current]")).toHaveCount(1);
  await app.press("Greedy with A*");
  await expect(panel(app)).toContainText(/follows a route of \d+ steps/);
  await app.press("Behaviour tree");
  await expect(tree("Behaviour tree")).toContainText("success");
  await page.getByRole("slider", { name: "Within the tick" }).fill("3");
  await expect(tree("Behaviour tree").locator("[aria-current]")).toHaveText("can it hit the hero?running");
  await app.press("Alpha-beta", "Wait");
  await expect(panel(app)).toContainText(/alpha-beta visits \d+ nodes. Plain minimax would visit [\d,]+/);
  const rows = await tree("Alpha-beta tree").getByRole("listitem").count();
  await tree("Alpha-beta tree").getByRole("button", { expanded: true }).first().click();
  expect(await tree("Alpha-beta tree").getByRole("listitem").count()).toBeLessThan(rows);
});

test("the editor adds, drags, removes and paints, and refuses what cannot be", async ({ app, page }) => {
  await app.open("#dungeon");
  const box = await app.canvas.boundingBox();
  await app.press("Brute");
  // Only the hero has the accent colour, and a cell is 34 pixels wide.
  const hero = await app.canvas.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const own = [...Array(data.length / 4).keys()].filter((index) => data[index * 4] === 0x24 && data[index * 4 + 2] === 0xd6);
    const middle = own[own.length >> 1];
    return [own.reduce((sum, index) => sum + (index % canvas.width), 0) / own.length, middle / canvas.width];
  });
  const at = (across) => [box.x + hero[0] + 34 * across, box.y + hero[1]];
  await page.mouse.click(...at(-1));
  await expect(stats(app)).toContainText("Enemies 9");
  await app.press("Drag");
  await drag(app, at(-1), at(0));
  await expect(app.alert).toContainText("Someone stands at (36, 19)");
  await app.press("Remove");
  await page.mouse.click(...at(-1));
  await expect(stats(app)).toContainText("Enemies 8");
  await app.press("Wall");
  await page.mouse.click(...at(-1));
  await app.press("Hero", "Move left");
  await expect(status(app)).toContainText("Hero at (36, 19)");
  await expect(app.slider).toHaveValue("3");
});

test("impossible settings and a damaged link leave the game as it is", async ({ app, page }) => {
  await app.open("#dungeon");
  await app.press("Wait");
  const link = await app.share();
  await app.press("Set-up");
  await page.getByLabel("Rooms", { exact: true }).fill("2");
  await page.getByLabel("Enemies", { exact: true }).fill("900");
  await app.press("Start");
  await expect(app.alert).toContainText("900 enemies and the hero do not fit");
  await page.keyboard.press("Escape");
  await page.goto(link.slice(0, -12));
  await expect(app.alert).toContainText("cut short");
  expect(await app.share()).toBe(link);
});
