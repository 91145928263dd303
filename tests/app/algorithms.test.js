import { expect, test, vereda, veredaJson } from "../support/app.js";

const MAP = vereda(["generate", "objects", "--width", "48", "--height", "30", "--seed", "4"]);

const IDEAS = [
  ["bidirectional", 2, "the search from the goal"],
  ["ida", 1, "This round's bound is"],
  ["jps", 1, /scans found \d+ jump point/],
  ["jps-plus", 1, /scans found \d+ jump point/],
  ["theta", 5, "in sight of"],
  ["rectangles", 1, "The walk from the start"],
  ["auto", 1, "so JPS ran"],
];

for (const [name, step, idea] of IDEAS) {
  test(`${name} explains its own idea, and ends as the command does`, async ({ app, page }) => {
    const link = vereda(["link", "-", "--algorithm", name], MAP);
    await app.open(link);
    await app.recorded();
    const before = await app.picture();
    await app.slider.fill(String(step));
    await expect(page.getByRole("complementary")).toContainText(idea);
    expect(await app.picture()).not.toBe(before);
    await app.press("Go to end");
    const { cost, expanded } = veredaJson(["solve", link]);
    expect((await app.rows("Results"))[0]).toEqual(expect.arrayContaining([cost.toFixed(2), expanded.toLocaleString("en")]));
  });
}

test("a pane can smooth its path, or go as near as it can to a goal that is cut off", async ({ app, page }) => {
  await app.open(vereda(["link", "-"], "S...#.\n....#.\n....#G"));
  await app.press("Go to end", "Settings");
  expect((await app.rows("Results"))[0]).toContain("no path");
  await page.getByLabel("If cut off, go nearest").check();
  expect((await app.rows("Results"))[0]).toEqual(expect.arrayContaining(["nearest", "3.83"]));
  await page.getByLabel("Smooth the path").check();
  expect((await app.rows("Results"))[0]).toContain("3.61");
});
