// What every mode does, tested in every mode.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/app.js";
import { MODES } from "../support/modes.js";
import { PHONE, swipe } from "../support/touch.js";

const SCREENS = [[320, 568], [390, 844], [844, 390], [1366, 650], [1920, 1080]];

const hasFocus = (locator) => locator.evaluate((element) => element.contains(document.activeElement));

/** Whether all of it is on the screen, with nothing over its middle. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const uppermost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && element.contains(uppermost);
  });

/** A point of the map, by its offset from the middle. */
async function onMap(app) {
  const { x, y, width, height } = await app.canvas.boundingBox();
  return (across = 0, down = 0) => [x + width / 2 + across, y + height / 2 + down];
}

async function expectNoViolations(app) {
  await app.settled();
  const { violations } = await new AxeBuilder({ page: app.page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`))).toEqual([]);
}

for (const [name, mode] of Object.entries(MODES)) {
  const hasMap = Boolean(mode.draw);

  test.describe(name, () => {
    test.beforeEach(async ({ app, page }) => {
      // So that each new game is known to differ from the last.
      await page.addInitScript(() => {
        let drawn = 0;
        crypto.getRandomValues = (bytes) => bytes.fill(++drawn);
      });
      await app.open(`#${name}`);
    });

    test("Undo takes back the last change and leaves the view, and Redo is its inverse", async ({ app, page }) => {
      const first = [await mode.read(app), await mode.scene(app)];
      await mode.change(app);
      const changed = await mode.read(app);
      expect(changed).not.toEqual(first[0]);
      await mode.replace(app);
      await expect.poll(() => mode.scene(app)).not.toBe(first[1]);
      const replaced = await mode.scene(app);
      await app.press("Undo");
      expect(await mode.read(app)).toEqual(changed);
      await page.keyboard.press("Control+z");
      expect([await mode.read(app), await mode.scene(app)]).toEqual(first);
      await expect(app.button("Undo")).toBeDisabled();
      if (hasMap) {
        const plain = await app.picture();
        await mode.look(app);
        const looked = await app.picture();
        expect(looked).not.toBe(plain);
        await app.press("Redo", "Undo");
        expect(await app.picture()).toBe(looked);
      }
      await app.press("Redo");
      expect(await mode.read(app)).toEqual(changed);
      await app.press("Redo");
      expect(await mode.scene(app)).toBe(replaced);
      await expect(app.button("Redo")).toBeDisabled();
    });

    test("a reload at once loses nothing, and Back returns from a new scene after a reload too", async ({ app, page }) => {
      await app.press("Share");
      await page.keyboard.press("Escape");
      await mode.change(app);
      const mine = [await mode.read(app), await mode.scene(app)];
      await app.reload();
      expect([await mode.read(app), await mode.scene(app)]).toEqual(mine);
      await mode.replace(app);
      await expect.poll(() => mode.scene(app)).not.toBe(mine[1]);
      const replaced = await mode.scene(app);
      await app.reload();
      expect(await mode.scene(app)).toBe(replaced);
      await page.goBack();
      await expect.poll(async () => [await mode.read(app), await mode.scene(app)]).toEqual(mine);
    });

    test("its link opens from inside a sentence, and as a file, on the home page", async ({ app, stranger }) => {
      await mode.change(app);
      const [changed, link, title] = [await mode.read(app), await app.share(), await app.page.title()];
      await stranger.open();
      await stranger.openFile("vereda-link.txt", `Have a look at ${link}, and tell me.`);
      await expect(stranger.page).toHaveTitle(title);
      await expect.poll(() => mode.read(stranger)).toEqual(changed);
    });

    test("an error is in sight, leaves the work, and goes with the next success", async ({ app, page }) => {
      await mode.change(app);
      const changed = await mode.read(app);
      await app.openFile("ragged.txt", "S..\n.G\n");
      await expect(app.alert).toContainText("line 2");
      expect([await isInSight(app.alert), await mode.read(app)]).toEqual([true, changed]);
      await app.press("Undo");
      await expect(app.alert).toHaveCount(0);
      if (!mode.refuse) return;
      const [menu, label, value] = mode.refuse;
      if (menu) await app.press(menu);
      const field = page.getByLabel(label, { exact: true });
      const inUse = await field.inputValue();
      await field.fill(value);
      await page.keyboard.press("Enter");
      await expect(app.alert).toContainText(new RegExp(label.split(" ")[0], "i"));
      expect(await isInSight(app.alert)).toBe(true);
      await expect(field).toHaveValue(inUse);
      await expect(app.button("Undo")).toBeDisabled();
    });

    test("a menu takes the focus and gives it back, and the skip link leads to the map", async ({ app, page }) => {
      await page.keyboard.press("Tab");
      expect(await isInSight(page.getByRole("link", { name: "Skip to the map" }))).toBe(true);
      await page.keyboard.press("Enter");
      expect(await hasFocus(page.locator(hasMap ? ".stage" : ".centre").first())).toBe(true);
      await page.keyboard.press("?");
      await expect(page.getByRole("table", { name: "Keys" })).toContainText("Undo");
      await page.keyboard.press("Escape");
      await app.button("Share").focus();
      await page.keyboard.press("Enter");
      await expect.poll(() => hasFocus(page.getByRole("dialog", { name: "Share" }))).toBe(true);
      await page.keyboard.press("Escape");
      await expect(app.button("Share")).toBeFocused();
    });

    test("axe-core finds nothing, in light, in dark and on a phone", async ({ app, page }) => {
      await expectNoViolations(app);
      await page.emulateMedia({ colorScheme: "dark" });
      if (mode.pick) await app.type(mode.pick);
      await app.press("Keys");
      await expectNoViolations(app);
      await page.keyboard.press("Escape");
      await page.setViewportSize(PHONE.viewport);
      await app.openFile("ragged.txt", "S..\n.G\n");
      await app.alert.waitFor();
      await expectNoViolations(app);
    });

    test("on every screen the map has half of the height, and the controls and what is picked are in sight", async ({ app, page }) => {
      if (mode.pick) await app.type(mode.pick);
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        await app.settled();
        const size = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
        expect(size).toEqual([width, height]);
        const controls = page.locator("header nav a, header button, header label, footer button, footer select, .centre .bar :is(button, select)");
        for (const control of await controls.filter({ visible: true }).all()) {
          expect(await isInSight(control), `${await control.evaluate(({ outerHTML }) => outerHTML)} at ${width}`).toBe(true);
        }
        const map = await page.locator(hasMap ? ".stage" : ".centre").first().boundingBox();
        expect(map.height, `at ${width}`).toBeGreaterThanOrEqual(height / 2);
        if (mode.pick) expect(await isInSight(page.locator(".picked h2").first()), `at ${width}`).toBe(true);
      }
    });

    if (!hasMap) return;

    test("Share offers the step that is shown, even while the mode plays", async ({ app, page, stranger }) => {
      await mode.replace(app);
      await app.press("Play");
      await expect(app.slider).not.toHaveValue("0");
      await app.press("Share");
      const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
      await stranger.open(link);
      await expect(stranger.slider).not.toHaveValue("0");
    });

    test("a click that closes a menu does nothing else, and the keys then belong to the timeline", async ({ app, page }) => {
      await mode.draw(app);
      const [at, link] = [await onMap(app), await app.share()];
      for (const [menu, across] of [["Share", -40], ["Keys", -90]]) {
        await app.press(menu);
        await page.mouse.click(...at(across));
        await expect(page.getByRole("dialog")).toHaveCount(0);
      }
      expect(await app.share()).toBe(link);
      await mode.replace(app);
      const scene = await mode.scene(app);
      await page.keyboard.press("Home");
      await page.keyboard.press(".");
      await expect(app.slider).toHaveValue("1");
      await page.keyboard.press("Space");
      expect(await mode.scene(app)).toBe(scene);
    });

    test("an idle page draws no frames", async ({ app, page }) => {
      await app.press("Play", "Pause");
      await page.waitForTimeout(600);
      const frames = await page.evaluate(async () => {
        let count = 0;
        window.requestAnimationFrame = () => count++;
        await new Promise((resolve) => setTimeout(resolve, 300));
        return count;
      });
      expect(frames).toBe(0);
    });

    test.describe("by touch", () => {
      test.use(PHONE);
      test("a pinch and a tap that closes a menu change nothing, and a drag is felt", async ({ app, page }) => {
        await mode.draw(app);
        const [at, opening] = [await onMap(app), await app.picture()];
        await app.button("Share").tap();
        await page.touchscreen.tap(...at(0, 120));
        await expect(page.getByRole("dialog")).toHaveCount(0);
        await swipe(page, [at(-20)], [at(-40)], [at(-40), at(30)], [at(-90), at(80)]);
        const zoomed = await app.picture();
        expect(zoomed).not.toBe(opening);
        await expect(app.button("Undo")).toBeDisabled();
        await swipe(page, [at(-60, -90)], [at(0, 0)], [at(60, 90)]);
        expect(await app.picture()).not.toBe(zoomed);
        await expect(page.locator("body")).not.toContainText(/WASD|[Cc]lick/);
        await app.button("More details").tap();
        expect((await page.getByRole("complementary").boundingBox()).height).toBeGreaterThan(400);
      });
    });
  });
}
