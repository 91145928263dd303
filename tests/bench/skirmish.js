import { seek, start } from "../support/skirmish.js";
import { framesWhilePlaying, longestTask, printTable, withApp } from "./probe.js";

export const skirmish = () =>
  withApp(async (app) => {
    await app.enter("Skirmish");
    const rows = [];
    for (const scenario of ["March", "Choke", "Swap", "Battle"]) {
      await start(app, scenario, 2000, 2027);
      await seek(app, 800);
      await app.press("Select all");
      await longestTask(app);
      const rates = [];
      for (const zooms of [0, 2, 2]) {
        await app.press(...Array(zooms).fill("Zoom in"));
        rates.push(await framesWhilePlaying(app, 3));
      }
      rows.push([scenario, ...rates, Math.round(((await app.slider.inputValue()) - 800) / 9), await longestTask(app)]);
    }
    printTable(["2,000 units, selected", "frames a second, whole map", "zoomed 2.6×", "zoomed 6.6×", "ticks a second", "longest task"], rows);
  });
