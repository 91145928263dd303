// Turns each way of writing a map into the core's cells: 0 for a wall, or a kind of ground.
import { array, isWhole, numbers, refuse, whole } from "./check.js";
import { failure } from "./errors.js";
import type { Legend } from "./types.js";

export type Cells = [width: number, height: number, cells: Uint8Array];

const MAX_SIDE = 2 ** 15;
const MAX_CELLS = 2 ** 24;
export const MAX_KIND = 255;
const SYMBOLS = "#.23456789";

/** Checks the size before any memory is taken for it. */
export function plainCells(width: number, height: number): Cells {
  const count = whole("width", width, 1, MAX_SIDE) * whole("height", height, 1, MAX_SIDE);
  return [width, height, new Uint8Array(whole("width × height", count, 1, MAX_CELLS)).fill(1)];
}

function wallNumber(legend: Legend): 0 | 1 {
  const walls = legend?.walls;
  if (walls !== 0 && walls !== 1) refuse("legend.walls", "0 (among kinds of ground from 1 to 255) or 1 (as in PathFinding.js)", walls);
  for (const key in legend) if (key !== "walls") refuse("each key of the legend", '"walls"', key);
  return walls;
}

function copy(name: string, source: ArrayLike<number>, walls: 0 | 1, target: Uint8Array): void {
  if (source.length !== target.length) refuse(`${name}.length`, `${target.length}`, source.length);
  const most = walls ? 1 : MAX_KIND;
  for (let index = 0; index < target.length; index++) {
    const value = source[index];
    if (!isWhole(value, 0, most)) whole(`${name}[${index}]`, value, 0, most);
    target[index] = value ^ walls;
  }
}

function joined<Row>(name: string, rows: readonly Row[], walls: 0 | 1, read: (name: string, row: Row) => ArrayLike<number>): Cells {
  const height = whole(`${name}.length`, array(name, rows).length, 1, MAX_SIDE);
  const width = whole(`${name}[0].length`, read(`${name}[0]`, rows[0]).length, 1, MAX_SIDE);
  const [, , cells] = plainCells(width, height);
  for (let y = 0; y < height; y++) {
    copy(`${name}[${y}]`, read(`${name}[${y}]`, rows[y]), walls, cells.subarray(y * width, (y + 1) * width));
  }
  return [width, height, cells];
}

function kindsOfRow(name: string, row: string): number[] {
  if (typeof row !== "string") refuse(name, "a string", row);
  return [...row].map((symbol, x) => {
    const kind = symbol === "1" ? 1 : SYMBOLS.indexOf(symbol);
    return kind >= 0 ? kind : refuse(`${name}[${x}]`, '".", "#" or a digit from 1 to 9', symbol);
  });
}

export function cellsOfRows(rows: readonly string[]): Cells {
  return joined("rows", rows, 0, kindsOfRow);
}

export function cellsOfMatrix(matrix: readonly ArrayLike<number>[], legend: Legend): Cells {
  return joined("matrix", matrix, wallNumber(legend), numbers);
}

export function cellsOfList(width: number, height: number, list: ArrayLike<number>, legend: Legend): Cells {
  const [, , cells] = plainCells(width, height);
  copy("cells", numbers("cells", list), wallNumber(legend), cells);
  return [width, height, cells];
}

/** One kind for each of `count` cells, from one for them all or from a list. */
export function kindsOf(count: number, kinds: number | ArrayLike<number>): Uint8Array {
  const list = new Uint8Array(count);
  if (typeof kinds !== "object") return list.fill(whole("kind", kinds, 0, MAX_KIND));
  copy("kinds", numbers("kinds", kinds), 0, list);
  return list;
}

export function rowsOfCells(width: number, height: number, cells: Uint8Array): string[] {
  if (cells.some((kind) => kind >= SYMBOLS.length)) throw failure("too-large", "rows cannot hold a kind above 9: use toCells");
  const row = (y: number) => Array.from(cells.subarray(y * width, (y + 1) * width), (cell) => SYMBOLS[cell]).join("");
  return Array.from({ length: height }, (_, y) => row(y));
}
