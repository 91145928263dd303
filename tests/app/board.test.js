import { expect, test, veredaJson } from "../support/app.js";

const piece = (app) => app.page.getByRole("combobox", { name: "Piece" });

/** The middle of the first patch of a Light circle's blue on the canvas. */
function findCircle(app) {
  return app.canvas.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const index = new Uint32Array(data.buffer).indexOf(0xffd97316);
    const box = canvas.getBoundingClientRect();
    return [box.left + (index % canvas.width), box.top + Math.floor(index / canvas.width) + 3];
  });
}

test("a game plays to its end", async ({ app, page }) => {
  await app.open("#board");
  await app.choose("Speed", "All in 2 s");
  await app.press("Play");
  await expect(page.getByRole("status")).toContainText("Light wins by entering the enemy base");
  await expect(app.button("Play")).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("status")).toContainText("Light is next");
});

test("a seed gives the game that the command plays", async ({ app, page }) => {
  const game = veredaJson(["board", "--nodes", "510", "--seed", "4242", "--roles", "medium,defensive"]);
  await app.open("#board");
  await app.press("Set-up");
  await app.choose("Size", "510 nodes");
  await app.choose("Light’s role", "Medium");
  await app.choose("Dark’s role", "Defensive");
  await page.getByLabel("Seed", { exact: true }).fill("4242");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await app.press("Go to end");
  await expect(app.slider).toHaveValue(String(game.turns.length));
  const standing = new Map(game.pieces.map(({ node }, id) => [node, id]));
  for (const { piece, to } of game.turns.flatMap(({ moves }) => moves)) {
    standing.delete([...standing].find(([, id]) => id === piece)[0]);
    standing.set(to, piece);
  }
  const names = await piece(app).locator("option").allTextContents();
  expect(names.slice(1).map((name) => Number(name.split(" ")[2]))).toEqual([...standing.values()].sort((a, b) => a - b));
});

test("each camera shows another picture, and picks a piece", async ({ app, page }) => {
  await app.open("#board");
  const pictures = new Set();
  for (const key of "123") {
    await page.keyboard.press(key);
    pictures.add(await app.picture());
    await page.mouse.click(...(await findCircle(app)));
    await expect(piece(app)).toHaveValue(/Light circle/);
    await app.choose("Piece", "None selected");
    await piece(app).blur();
  }
  for (const key of ["ArrowLeft", "ArrowUp", "z", "x", "x"]) {
    await page.keyboard.press(key);
    pictures.add(await app.picture());
  }
  for (const button of ["left", "right"]) {
    await page.mouse.move(400, 300);
    await page.mouse.down({ button });
    await page.mouse.move(450, 330);
    await page.mouse.up({ button });
    pictures.add(await app.picture());
  }
  // Lowering and then raising comes back to one of them.
  expect(pictures.size).toBe(9);
  await expect(app.slider).toHaveValue("0");
});

test("a link replays a person's orders, and an illegal one is refused", async ({ app, page, stranger }) => {
  await app.open("#board");
  await app.recorded();
  await app.choose("Your side", "Light");
  if (await app.button("Next turn").isVisible()) await app.press("Next turn");
  await app.choose("Piece", await piece(app).locator("option").nth(1).textContent());
  await page.getByRole("group", { name: "Order" }).getByRole("button").first().click();
  await expect(app.alert).toContainText("cannot enter node 3: a friend is there");
  for (let place = 30; place > 22; place--) {
    await piece(app).selectOption({ index: place });
    await app.press("Hold");
  }
  const ordered = String(Number(await app.slider.inputValue()) + 1);
  await app.press("End turn");
  await expect(page.getByRole("status")).toContainText(/Turn [23]\..*Your turn/);
  await app.recorded();

  await stranger.open(await app.share());
  for (const place of ["Step back", "Go to start", "Go to end"]) {
    expect(await stranger.picture()).toBe(await app.picture());
    await Promise.all([app.press(place), stranger.press(place)]);
  }
  expect(await stranger.picture()).toBe(await app.picture());
  await stranger.slider.fill(ordered);
  await piece(stranger).selectOption({ index: 23 });
  await expect(stranger.page.getByRole("complementary")).toContainText("holds still, by order");
});

test("a damaged link or a bad seed leaves the game in progress, and Undo returns from a new one", async ({ app, page }) => {
  await app.open("#board");
  await app.slider.fill("9");
  const [picture, link] = [await app.picture(), await app.share()];
  await page.goto(link.slice(0, -20));
  await expect(app.alert).toContainText("cut short");
  await app.press("Set-up");
  await page.getByLabel("Seed", { exact: true }).fill("-1");
  await page.keyboard.press("Enter");
  await expect(app.alert).toContainText("Seed must be a whole number");
  await page.keyboard.press("Escape");
  await app.press("New game", "Undo");
  expect(await app.picture()).toBe(picture);
});
