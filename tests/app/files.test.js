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
    ["<b>solid.txt", "##\n##\n", "<b>solid.txt: the map is all wall"],
  ];
  for (const [name, content, message] of refusals) {
    await app.openFile(name, content);
    await expect(app.alert).toContainText(message);
  }
  expect(await app.share()).toBe(link);
});
