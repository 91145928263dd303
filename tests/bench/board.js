import { framesWhilePlaying, longestTask, printTable, withApp } from "./probe.js";

export const board = () =>
  withApp(async (app) => {
    await app.enter("Board");
    await app.press("Set-up");
    await app.choose("Size", "510 nodes");
    await app.page.keyboard.press("Escape");
    await app.recorded();
    const rows = [];
    for (const name of ["Above", "Side", "Free"]) {
      await app.page.getByRole("radio", { name }).check();
      await app.slider.fill("20");
      await longestTask(app);
      rows.push([name, await framesWhilePlaying(app, 4), await longestTask(app)]);
    }
    printTable(["camera, at 510 nodes", "frames a second", "longest task"], rows);
  });
