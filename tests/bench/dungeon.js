import { framesWhilePlaying, longestTask, printTable, withApp } from "./probe.js";

async function start(app, mind, rooms, enemies) {
  await app.press(mind, "Set-up");
  for (const [label, value] of [["Rooms", rooms], ["Enemies", enemies]]) await app.page.getByLabel(label, { exact: true }).fill(String(value));
  await app.press("Start", "Fit to view");
}

/** The slowest of the turns until the hero falls, in milliseconds, the controls' update included. */
function slowestTurn(app) {
  return app.button("Step forward").evaluate(async (button) => {
    let slowest = 0;
    for (let turn = 0; turn < 30; turn++) {
      await new Promise(requestAnimationFrame);
      const began = performance.now();
      button.click();
      await Promise.resolve();
      slowest = Math.max(slowest, performance.now() - began);
    }
    return `${slowest.toFixed(1)} ms`;
  });
}

export const dungeon = () =>
  withApp(async (app) => {
    await app.enter("Dungeon");
    await app.choose("Speed", "10 steps/s");
    const rows = [];
    for (const mind of await app.page.getByRole("group", { name: "Mind" }).getByRole("button").allTextContents()) {
      await start(app, mind, 2, 50);
      const turn = await slowestTurn(app);
      await start(app, mind, 64, 500);
      await longestTask(app);
      rows.push([mind, turn, await framesWhilePlaying(app, 3), await longestTask(app)]);
    }
    printTable(["mind", "slowest turn of 50 enemies", "frames a second with 500", "longest task"], rows);
  });
