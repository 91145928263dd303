import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/app.js";
import { linkTo, locate } from "../support/explore.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const FIELD = [".....", ".S..G", "....."];

async function check(app) {
  await app.settled();
  const { violations } = await new AxeBuilder({ page: app.page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`))).toEqual([]);
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

for (const [name, settings] of Object.entries({ light: {}, dark: { colorScheme: "dark" }, phone: PHONE })) {
  test.describe(name, () => {
    test.use(settings);
    test("axe-core finds nothing in any mode", async ({ app, page }) => {
      await app.open();
      await check(app);
      await app.press("Examples", "HPA*'s detour", "Step forward");
      await app.openFile("a.csv", "0,1\n0,0");
      await page.getByRole("dialog").waitFor();
      await check(app);
      await app.openFile("a.txt", "S.\n.");
      await app.alert.waitFor();
      await page.keyboard.press("?");
      await check(app);
      await page.keyboard.press("Escape");
      for (const mode of (await page.getByRole("navigation").getByRole("link").allTextContents()).slice(1)) {
        await app.enter(mode);
        await check(app);
      }
    });
  });
}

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
    const [at, session] = [await locate(app, 5), await page.context().newCDPSession(page)];
    const swipe = async (...moments) => {
      for (const [index, fingers] of [...moments, []].entries()) {
        const type = index === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
        // A finger that lifts at speed flings, and the next tap would only stop that.
        if (type === "touchEnd") await page.waitForTimeout(150);
        await session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
      }
    };
    await swipe([at(3, 0)], [at(3, 2)]);
    await app.button("Go to end").tap();
    await expect.poll(async () => (await app.rows("Results"))[0]).toContain("no path");
    await app.button("Undo").tap();
    await page.getByRole("radio", { name: "Predict" }).tap();
    await page.touchscreen.tap(...at(2, 1));
    await expect(page.getByText("Right.", { exact: true })).toBeInViewport();
    await page.getByRole("radio", { name: "Wall" }).tap();
    const before = await app.picture();
    await swipe([at(2, 0), at(3, 0)], [at(1, 0), at(4, 0)]);
    expect(await app.picture()).not.toBe(before);
    await expect(app.button("Undo")).toBeDisabled();
  });
});
