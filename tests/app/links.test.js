import { readFileSync } from "node:fs";
import { expect, test, vereda } from "../support/app.js";
import { drag, linkTo, locate } from "../support/explore.js";

const generated = (kind, side) => vereda(["generate", kind, "--width", side, "--height", side, "--seed", "3"]);

test("a link shows the same step of an edited map in a fresh profile, and after a reload", async ({ app, page, stranger }) => {
  await app.open();
  const at = await locate(app, 56);
  await drag(app, at(10, 10), at(10, 20));
  await app.choose("Algorithm", "Dijkstra");
  await app.choose("Moves", "4 directions");
  await app.slider.fill("123");
  const picture = await app.picture();
  const link = await app.share();
  expect(page.url()).toBe(link);

  await stranger.open(link);
  await expect(stranger.slider).toHaveValue("123");
  expect(await stranger.picture()).toBe(picture);
  await expect(stranger.button("Undo")).toBeDisabled();

  await page.reload();
  await expect(app.slider).toHaveValue("123");
  expect(await app.picture()).toBe(picture);
});

test("the address follows the scene without being asked, and is not flooded", async ({ app, page }) => {
  await page.addInitScript(() => {
    const replace = history.replaceState.bind(history);
    window.writes = [];
    history.replaceState = (...parts) => (window.writes.push(performance.now()), replace(...parts));
  });
  await app.open();
  for (let step = 0; step < 40; step++) await page.keyboard.press("ArrowRight");
  await page.waitForTimeout(500);
  const writes = await page.evaluate(() => window.writes);
  expect(writes.filter((time, index) => time - writes[index - 1] < 100)).toEqual([]);
  await page.reload();
  await expect(app.slider).toHaveValue("40");
});

test("a pasted link loads, trailing punctuation and all, and Back returns", async ({ app, page }) => {
  await app.open();
  await app.slider.fill("77");
  await app.share();
  await page.goto(`${linkTo(["S..", "..G"])}).`);
  await expect(app.canvas).toHaveAccessibleName(/3 by 2/);
  await page.goBack();
  await expect(app.canvas).toHaveAccessibleName(/56 by 31/);
  await expect(app.slider).toHaveValue("77");
});

test("a cut or altered link is named as such, and the scene stays", async ({ app, page }) => {
  await app.open();
  await app.slider.fill("9");
  const mine = await app.share();
  const other = linkTo(["S..", "..G"]);
  const altered = other.slice(0, 15) + (other[15] === "A" ? "B" : "A") + other.slice(16);
  for (const [link, cause] of [[other.slice(0, -12), "cut short"], [altered, "altered"]]) {
    await page.goto(link);
    await expect(app.alert).toContainText(cause);
    await expect(page).toHaveURL(mine);
    await expect(app.slider).toHaveValue("9");
  }
});

test("a long link is offered as a file, which opens the same scene", async ({ app, page, stranger }) => {
  await app.open(linkTo([generated("noise", "200")]));
  await app.slider.fill("500");
  await app.press("Share");
  await expect(page.getByText("chat apps may cut it")).toBeVisible();
  const download = page.waitForEvent("download");
  await app.press("Save as a file");
  await stranger.open();
  await stranger.openFile("link.txt", readFileSync(await (await download).path()));
  await expect(stranger.canvas).toHaveAccessibleName(/200 by 200/);
  await expect(stranger.slider).toHaveValue("500");
});

test("a scene too large for the address survives a reload", async ({ app, page, stranger }) => {
  await app.open();
  await app.openFile("huge.txt", generated("noise", "3000"));
  await expect(page).toHaveURL(/#kept\./);
  await page.reload();
  await expect(app.canvas).toHaveAccessibleName(/3000 by 3000/);
  await stranger.open(page.url());
  await expect(stranger.alert).toContainText("kept in another browser");
});
