import { expect, test } from "../support/app.js";
import { linkTo, locate } from "../support/explore.js";
import { PHONE, swipe } from "../support/touch.js";

const FIELD = [".....", ".S..G", "....."];

test("the keyboard alone draws, steps, predicts and undoes", async ({ app, page }) => {
  await app.open(linkTo(FIELD));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  while (!(await app.canvas.evaluate((canvas) => canvas === document.activeElement))) await press("Tab");
  await press("ArrowRight", "Shift+ArrowDown", "End");
  expect((await app.rows("Results"))[0]).toContain("4.41");
  await press("Control+z");
  expect((await app.rows("Results"))[0]).toContain("3.00");
  await press("n", "ArrowUp", "Enter");
  await expect(page.getByRole("status")).toContainText("Right. (2, 1)");
  await press(",");
  await expect(app.slider).toHaveValue("1");
});

test.describe("touch", () => {
  test.use(PHONE);
  test("a finger draws, undoes and predicts, and two zoom without drawing", async ({ app, page }) => {
    await app.open(linkTo(FIELD));
    const at = await locate(app, 5);
    await swipe(page, [at(3, 0)], [at(3, 2)]);
    await app.button("Go to end").tap();
    await expect.poll(async () => (await app.rows("Results"))[0]).toContain("no path");
    await app.button("Undo").tap();
    await page.getByRole("radio", { name: "Predict" }).tap();
    await page.touchscreen.tap(...at(2, 1));
    await expect(page.getByText("Right.", { exact: true })).toBeInViewport();
    await page.getByRole("radio", { name: "Wall" }).tap();
    const before = await app.picture();
    await swipe(page, [at(2, 0), at(3, 0)], [at(1, 0), at(4, 0)]);
    expect(await app.picture()).not.toBe(before);
    await expect(app.button("Undo")).toBeDisabled();
  });
});
