// Takes the pictures in docs/ from the built app. Usage: node tests/pictures.js [NAME…]
import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { withApp } from "./bench/probe.js";

const SCENES = {
  async explore(app) {
    await writeFile(new URL("../docs/pictures/explore.gif", import.meta.url), await app.save("The search as a GIF"));
  },
  async compare(app) {
    await app.press("Examples", "Greedy in a trap", "+ Add a pane");
    await app.slider.fill("200");
  },
  async ideas(app) {
    await app.press("Examples", "Walking round rectangles", "+ Add a pane", "+ Add a pane");
    for (const [pane, title] of [["", "HPA*"], [" of pane 3", "JPS"], [" of pane 4", "Theta*"]]) await app.choose(`Algorithm${pane}`, title);
    await app.slider.fill("30");
  },
  async units(app) {
    await app.press("Examples", "A walker and a boat", "Go to end");
  },
  async meshes(app) {
    await app.press("Examples", "Grid, waypoints or mesh", "Go to end");
  },
  async graph(app) {
    await app.press("Graph");
    await app.page.getByRole("table", { name: "Answer key" }).waitFor();
    await app.slider.fill("5");
  },
  async dungeon(app) {
    await app.enter("Dungeon");
    await app.press("Alpha-beta", ...Array(5).fill("Step forward"), "Nearest enemy");
    await app.page.waitForTimeout(600);
  },
  async skirmish(app) {
    await app.enter("Skirmish");
    await app.slider.fill("280");
    await app.recorded();
  },
  async lab(app) {
    await app.enter("Lab");
    await app.button("Run again").waitFor();
  },
  async board(app) {
    await app.enter("Board");
    await app.slider.fill("20");
    await app.page.getByRole("radio", { name: "Side" }).check();
    await app.page.getByRole("list", { name: "Events" }).getByRole("button").first().click();
  },
};

const wanted = process.argv.slice(2);
for (const [name, arrange] of Object.entries(SCENES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  await withApp(async (app) => {
    await arrange(app);
    // Explore's picture is the animation.
    if (name === "explore") return;
    await app.page.evaluate(() => document.activeElement.blur());
    await app.page.mouse.move(0, 0);
    await app.settled();
    await app.page.screenshot({ path: fileURLToPath(new URL(`../docs/pictures/${name}.png`, import.meta.url)) });
  });
}
