import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { serve } from "../support/server.js";
import { inRepository } from "./support.js";

const EXAMPLE = "examples/hex-tactics.html";

test("the hex tactics page is under 100 lines", () => {
  expect(readFileSync(inRepository(EXAMPLE), "utf8").split("\n").length).toBeLessThan(100);
});

test("in the hex tactics page, each kind of unit has its range, and others block it", async ({ page }) => {
  const site = await serve(inRepository(""), (request, response, next) => {
    // The server would redirect the name with its extension.
    request.url = request.url.replace(/\.html$/, "");
    next();
  });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(site.address + EXAMPLE);
  site.stop();
  const shape = (tag, cell) => page.locator(`${tag}[data-cell="${cell}"]`);
  const inRange = () => page.locator(".in-range").evaluateAll((all) => all.map(({ dataset }) => dataset.cell));

  // The soldier at 4,3 stands on the road, so the cell behind him costs 3 by the grass, and not 2.
  expect(await inRange()).toEqual(expect.arrayContaining(["3,3", "5,2"]));
  for (const cell of ["4,3", "5,3", "1,4"]) expect(await inRange()).not.toContain(cell);
  await shape("polygon", "3,3").hover();
  await expect(page.locator("polyline")).toHaveAttribute("points", /^1\.5,\S+ 2\.5,\S+ 3\.5,\S+$/);
  await shape("polygon", "3,3").click();
  await expect(page.locator(".chosen")).toHaveAttribute("data-cell", "3,3");

  await shape("circle", "7,1").click();
  const fills = await page.locator(".in-range").evaluateAll((all) => all.map((hexagon) => hexagon.getAttribute("fill")));
  expect(new Set(fills)).toEqual(new Set([await shape("polygon", "7,1").getAttribute("fill")]));
  expect(await inRange()).toContain("8,5");
  await shape("polygon", "5,3").click();
  await expect(page.locator(".chosen")).toHaveAttribute("data-cell", "7,1");
  expect(errors).toEqual([]);
});
