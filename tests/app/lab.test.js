import { readFile } from "node:fs/promises";
import { expect, test, veredaJson } from "../support/app.js";

const findings = (app) => app.page.getByRole("region", { name: "Findings" });
const finished = (app) => expect(app.button("Run again")).toBeVisible({ timeout: 40_000 });
const show = (app, name) => app.page.getByRole("radio", { name }).check();

async function set(app, label, value) {
  await app.page.getByLabel(label, { exact: true }).fill(String(value));
  await app.page.keyboard.press("Enter");
}

test("the opening experiment runs by itself, a dot opens its query, and Back returns", async ({ app, page }) => {
  await app.open("#lab");
  await finished(app);
  await expect(findings(app)).toContainText(/HPA\* is faster than A\* from [\d.]+ cells/);
  const text = await findings(app).textContent();
  await page.getByRole("img", { name: "Time by distance" }).locator("circle").last().click({ force: true });
  await expect(page).toHaveTitle("Explore · Vereda");
  await expect.poll(async () => (await app.rows("Results")).map(([name]) => name)).toEqual(["A*", "HPA*"]);
  await page.goBack();
  await page.reload();
  await expect(findings(app)).toHaveText(text);
});

test("the tournament is cancelled with its results, shared, and finished elsewhere as the command would", async ({ app, page, stranger }) => {
  await app.open("#lab");
  await show(app, "Dungeon minds");
  await expect(findings(app)).toContainText("Damage: Alpha-beta averages");
  await app.press("Cancel");
  const place = await page.locator(".place").textContent();
  await stranger.open(await app.share());
  await expect(stranger.page.locator(".place")).toHaveText(place);
  await stranger.press("Go on");
  await finished(stranger);
  expect(JSON.parse(await stranger.save("Everything as JSON")).data).toEqual(veredaJson(["lab", "dungeon"]).data);
  await expect(page.locator(".place")).toHaveText(place);
});

test("Board's roles give a table view, a CSV and an SVG, and a bad setting loses nothing", async ({ app, page }) => {
  await app.open("#lab");
  await show(app, "Board roles");
  await set(app, "Games of a kind", 2);
  await finished(app);
  await set(app, "Games of a kind", 0);
  await expect(app.alert).toContainText("Games must be from 1 to");
  expect(String(await app.save("Measurements as CSV")).trim().split("\n")).toHaveLength(1 + 3 * 4 * 2);
  const chart = page.getByRole("region", { name: "Win rate by board size" });
  const [download] = await Promise.all([page.waitForEvent("download"), chart.getByRole("button", { name: "SVG" }).click()]);
  const labels = await page.evaluate((svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent, await readFile(await download.path(), "utf8"));
  expect(labels).toMatch(/^Win rate by board size.*Board size \(nodes\)/);
  await chart.getByRole("button", { name: "Table" }).click();
  expect(await app.rows("Win rate by board size")).toHaveLength(12);
});

test("an opened map and its scenario replace the random queries", async ({ app }) => {
  await app.open("#lab");
  await app.openFile("a.txt", "S..#.\n...#.\n..G#.");
  await expect(app.page.getByRole("complementary")).toContainText("5 × 3 cells");
  await app.openFile("a.scen", "version 1\n0 a.map 5 3 0 0 2 0 2\n0 a.map 5 3 0 0 4 0 0\n");
  await expect(findings(app)).toContainText("were left out");
  await app.openFile("b.txt", "S#G");
  await expect(app.alert).toContainText("no two places that are joined");
  await expect(findings(app)).toContainText("were left out");
});
