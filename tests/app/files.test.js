import { expect, test } from "../support/app.js";

const MOVING_AI = "type octile\r\nheight 3\r\nwidth 4\r\nmap\r\n....\r\n.@T.\r\n....\r\n";

test("a picked map opens with the chosen algorithm, and undo brings the old one back", async ({ app }) => {
  await app.open();
  await app.choose("Algorithm", "Greedy");
  await app.openFile("den.map", MOVING_AI);
  await expect(app.canvas).toHaveAccessibleName("Map of 4 by 3 cells, searched by Greedy");
  await app.press("Undo");
  await expect(app.canvas).toHaveAccessibleName(/56 by 31/);
});

test("a dropped map opens with its own ends", async ({ app, page }) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["S.5G"], "strip.txt"));
    return transfer;
  });
  await app.canvas.dispatchEvent("drop", { dataTransfer });
  await expect(app.canvas).toHaveAccessibleName(/4 by 1/);
  await app.press("Go to end");
  await expect.poll(async () => (await app.rows("Results"))[0]).toContain("7.00");
});

test("a bad file is refused with its name, line and cause, as text, and the scene stays", async ({ app }) => {
  await app.open();
  const link = await app.share();
  const refusals = [
    ["ragged.txt", "S..\n.G\n", "ragged.txt, line 2: this row has 2 cells, but the first row has 3."],
    ["lying.map", MOVING_AI.replace("height 3", "height 9"), "the header says height 9, but the file ends after row 3"],
    ["<b>empty.txt", "\n", "<b>empty.txt: the file is empty"],
  ];
  for (const [name, content, message] of refusals) {
    await app.openFile(name, content);
    await expect(app.alert).toContainText(message);
  }
  // Another legend could make a map of this one, so it is asked about.
  await app.openFile("<b>solid.txt", "##\n##\n");
  await expect(app.page.getByRole("dialog")).toContainText(/<b>solid\.txt.*The map is all wall/);
  await app.press("Close");
  expect(await app.share()).toBe(link);
});

const preview = (app) => app.page.getByRole("img", { name: "Preview" }).innerHTML();
const walls = async (app) => (await app.save("Map as Moving AI")).toString().trim().split("\n").slice(4).join("/");

test("a table of 0 and 1 asks which is the wall, and the answer can be changed later", async ({ app, page }) => {
  await app.open();
  await app.openFile("level.csv", "0;1;0\n0;0;0");
  await expect(page.getByRole("dialog").getByRole("group", { name: "0", exact: true })).toContainText("5 cells");
  await expect(app.canvas).toHaveAccessibleName(/56 by 31/);
  await app.choose("Meaning of 0", "Wall");
  await app.choose("Meaning of 1", "Wall");
  await expect(app.button("Open")).toBeDisabled();
  await app.choose("Meaning of 1", "Ground");
  const inverted = await preview(app);
  await app.press("Swap walls and ground");
  expect(await preview(app)).not.toBe(inverted);
  await app.press("Open");
  await expect(app.canvas).toHaveAccessibleName(/3 by 2/);
  expect(await walls(app)).toBe(".@./...");
  await app.press("Legend");
  await app.choose("Meaning of 0", "Start");
  await expect(page.getByRole("dialog")).toContainText("5 cells are marked as the start");
  await app.choose("Meaning of 0", "Ground");
  await app.choose("Meaning of 1", "Ground");
  await page.getByRole("group", { name: "1", exact: true }).getByLabel("Cost").fill("7");
  await app.press("Open");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await app.save("Map as plain text")).toString().replace(/[SG]/g, ".")).toBe(".7.\n...\n");
  await app.press("Undo");
  expect(await walls(app)).toBe(".@./...");
});

test("a Tiled map opens on its collision layer, and offers the others", async ({ app, page }) => {
  const layer = (name, ids) => `<layer name="${name}"><data encoding="csv">${ids}</data></layer>`;
  await app.open();
  await app.openFile("a.tmx", `<map width="4" height="1">${layer("&lt;b>", "0,0,0,7")}${layer("Collision", "7,0,0,0")}</map>`);
  await expect(app.canvas).toHaveAccessibleName(/4 by 1/);
  await app.press("Legend");
  const before = await preview(app);
  await page.getByRole("checkbox", { name: "<b>" }).click();
  await expect.poll(() => preview(app)).not.toBe(before);
  await app.press("Open");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await walls(app)).toBe("@..@");
  await app.press("Undo");
  expect(await walls(app)).toBe("@...");
});

test("a robot's description asks for its picture, and the two open as one", async ({ app, page }) => {
  const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  const description = file("lab.yaml", "image: lab.pgm\nresolution: 0.05\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n");
  const picture = file("lab.pgm", "P2 4 2 255\n254 0 205 254\n254 254 254 254\n");
  await app.open();
  await page.getByLabel("Open map").setInputFiles(description);
  await page.getByLabel("Add lab.pgm").setInputFiles(picture);
  await expect(page.locator(".notice.news")).toContainText("Each cell is 0.05 m across.");
  expect(await walls(app)).toBe(".@@./....");
  await app.press("Undo");
  await page.getByLabel("Open map").setInputFiles([picture, description]);
  await expect(app.canvas).toHaveAccessibleName(/4 by 2/);
});

test("a scenario that names another map says so", async ({ app, page }) => {
  await app.open();
  await app.openFile("strip.txt", "S..G");
  await expect(app.canvas).toHaveAccessibleName(/4 by 1/);
  await app.openFile("a.scen", "version 1\n0\tother.map\t4\t1\t0\t0\t3\t0\t3\n");
  await expect(page.locator(".notice.news")).toContainText("a.scen names the map other.map, but the map is strip.txt.");
});

test("a pasted map opens, also from another mode", async ({ app, page }) => {
  await app.open("#board");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1\t0\t2\n1\t1\t1\n");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(app.canvas).toHaveAccessibleName(/3 by 2/);
  await page.goBack();
  await expect(page).toHaveTitle(/Board/);
});

test("a scenario picked with its map offers its queries", async ({ app, page }) => {
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await app.open();
  const rows = ["0 0 1 0 1", "0 0 3 0 3", "0 0 3 2 5"].map((row) => `0 den.map 4 3 ${row}`);
  await page.getByLabel("Open map").setInputFiles([file("den.map.scen", `version 1\n${rows.join("\n")}`), file("den.map", MOVING_AI)]);
  await expect(page.getByLabel("Query", { exact: true })).toHaveValue("2");
  await app.reload();
  await app.press("Next query");
  await expect(page.getByText("a shortest length of 5.00")).toBeVisible();
  expect((await app.rows("Results"))[0]).toContain("5.00");
});

test("pictures and traces are saved, a saved PNG map opens again, and costs are never flattened", async ({ app, page }) => {
  await app.open();
  await app.press("Save", "Map as Moving AI");
  await expect(app.alert).toContainText("terrain costs");
  await app.press("Examples", "Greedy in a trap");
  for (const [label, type] of [["This step as a PNG", "png"], ["The search as a GIF", "gif"]]) {
    const source = `data:image/${type};base64,${(await app.save(label)).toString("base64")}`;
    const shape = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return image.width / image.height;
    }, source);
    expect(shape).toBeGreaterThan(2.5);
  }
  await app.press("Go to end");
  const { events } = JSON.parse(await app.save("The search as a Posthoc trace"));
  expect((await app.rows("Results"))[0]).toContain(String(events.filter(({ type }) => type === "expanding").length));
  const [text, picture] = [await app.save("Map as Moving AI"), await app.save("Map as PNG, a pixel a cell")];
  await app.press("Examples", "Mud against a detour");
  await app.openFile("map.png", picture);
  await expect(page.locator(".caption")).toHaveCount(0);
  expect(await app.save("Map as Moving AI")).toEqual(text);
});

test("files picked together are one step, and what is left out or cannot be saved is said", async ({ app, page }) => {
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  const pick = (...files) => page.getByLabel("Open map").setInputFiles(files);
  const [map, scenario] = [file("den.map", MOVING_AI), file("den.scen", "version 1\n0 den.map 4 3 0 0 3 2 5")];
  await app.open("#lab");
  await pick(map, scenario);
  await expect(page.getByRole("complementary")).toContainText(/4 × 3 cells.*scenario/);
  await app.press("Undo");
  await expect(app.button("Undo")).toBeDisabled();
  await app.enter("Skirmish");
  await pick(map, scenario);
  await expect(page.getByRole("status")).toContainText("Skirmish has no use for the scenario");
  await expect(app.canvas).toHaveAccessibleName("Battlefield of 4 by 3 cells");
  await app.enter("Explore");
  await pick(map, file("other.txt", "S.G"));
  await expect(app.alert).toContainText(/other\.txt.*den\.map/);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "42");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(app.alert).toContainText(/pasted/i);
  await expect(app.canvas).toHaveAccessibleName(/56 by 31/);
  await app.openFile("mud.csv", "5,5,5\n5,5,5");
  await expect(app.canvas).toHaveAccessibleName(/3 by 2/);
  await app.save("Map as plain text");
  await expect(page.getByRole("status")).toContainText("goal");
});

test("a second Save does not cancel a GIF", async ({ app, page }) => {
  const saved = [];
  page.on("download", (download) => saved.push(download.suggestedFilename()));
  await app.open();
  await app.press("Save", "The search as a GIF", "Save", "This step as a PNG");
  await expect.poll(() => saved.toSorted()).toEqual(["search.gif", "search.png"]);
});

test("a file that needs an answer asks once, in the mode that will open it", async ({ app, page }) => {
  await app.open("#dungeon");
  await app.openFile("level.csv", "0;1;0\n0;0;0");
  await expect(page).toHaveTitle(/Explore/);
  await app.press("Open");
  await expect(app.canvas).toHaveAccessibleName(/3 by 2/);
});
