// Drives Explore on maps given as rows of plain text.
import { vereda } from "./command.js";

export const linkTo = (rows, ...flags) => vereda(["link", "-", ...flags], rows.join("\n"));

/** Where a cell is on the page, found from the map's outline on the canvas. */
export async function locate(app, width) {
  await app.page.mouse.move(0, 0);
  await app.settled();
  const map = await app.canvas.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const isOpaque = (x, y) => data[(y * canvas.width + x) * 4 + 3] === 255;
    const columns = [...Array(canvas.width).keys()].filter((x) => isOpaque(x, canvas.height >> 1));
    const top = [...Array(canvas.height).keys()].find((y) => isOpaque(canvas.width >> 1, y));
    const box = canvas.getBoundingClientRect();
    const unit = box.width / canvas.width;
    return { left: box.left + columns[0] * unit, top: box.top + top * unit, width: columns.length * unit };
  });
  const side = map.width / width;
  return (x, y) => [map.left + (x + 0.5) * side, map.top + (y + 0.5) * side];
}

/** One press, one jump and one release: the fastest drag there is. */
export async function drag(app, from, to) {
  await app.page.mouse.move(...from);
  await app.page.mouse.down();
  await app.page.mouse.move(...to);
  await app.page.mouse.up();
}

export const useTool = (app, name) => app.page.getByRole("radio", { name }).check();
