import { crc32, deflateSync, zstdCompressSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { isGraph, readGraph, readMap } from "../../target/npm-package/files.js";
import { Grid } from "../../target/npm-package/vereda.js";
import { failure } from "./failure.js";
import { at } from "./support.js";

const ROWS = [".#.", "..."];

function png(width, rows) {
  const word = (number) => Buffer.from(Uint32Array.of(number).buffer).reverse();
  const chunk = (type, ...parts) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
  };
  const header = chunk("IHDR", word(width), word(rows.length), Buffer.of(8, 0, 0, 0, 0));
  const pixels = chunk("IDAT", deflateSync(Buffer.from(rows.flatMap((row) => [0, ...row]))));
  return Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), header, pixels, chunk("IEND")]);
}

const layer = (name, data) => `<layer name="${name}" width="3" height="2">${data}</layer>`;
const tiled = (...layers) => `<map orientation="orthogonal" width="3" height="2">${layers.join("")}</map>`;
const level = (identifier, intGridCsv) => ({ identifier, layerInstances: [{ __identifier: "Walls", __type: "IntGrid", __cWid: 3, __cHei: 2, intGridCsv }] });
const CSV_TILES = '<data encoding="csv">0,5,0,0,0,0</data>';
const ZSTD_TILES = `<data encoding="base64" compression="zstd">${zstdCompressSync(Uint32Array.of(0, 5, 0, 0, 0, 0)).toString("base64")}</data>`;

test("every kind of map is read", () => {
  const files = {
    text: ["S#G\n..."],
    "UTF-16": [Buffer.from("\ufeff.#.\r\n...", "utf16le")],
    "Moving AI": ["type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n"],
    RTS: ["TOT\nTUT\n"],
    CSV: ["0,1,0\n0,0,0", { walls: 1 }],
    PNG: [png(3, [[255, 0, 255], [255, 255, 255]])],
    PGM: [new TextEncoder().encode("P2 3 2 255 255 0 255 255 255 255").buffer],
    Tiled: [tiled(layer("walls", ZSTD_TILES))],
    "Tiled, by layer": [tiled(layer("a", ZSTD_TILES), layer("b", CSV_TILES)), { layer: "b" }],
    "JSON matrix": ["[[0, 7, 0], [0, 0, 0]]", { legend: "7=wall,*=1" }],
    "Tiled, in JSON": [JSON.stringify({ type: "map", width: 3, height: 2, layers: [{ type: "tilelayer", name: "a", data: [0, 5, 0, 0, 0, 0] }] }), { layer: ["a"] }],
    LDtk: [JSON.stringify({ jsonVersion: "1.5.3", levels: [level("A", [1, 1, 1, 0, 0, 0]), level("B", [0, 1, 0, 0, 0, 0])] }), { level: "B" }],
    link: [Grid.fromRows(ROWS).toLink(at(0, 0), at(2, 0))],
  };
  for (const [kind, [content, options]] of Object.entries(files)) {
    expect([isGraph(content), readMap(content, options).grid.toRows()], kind).toEqual([false, ROWS]);
  }
  expect(readMap("S#G\n...")).toMatchObject({ start: at(0, 0), goal: at(2, 0) });
  expect(readMap("1,0,7")).toMatchObject({ start: null, goal: null });
});

test("a map keeps its costs, goals, portals, exits and hexes", () => {
  const rules = { costs: { 2: 0.5 }, goals: [[1, 0], [4, 0]], portals: [{ from: [1, 0], to: [3, 0], cost: 2 }], exits: [{ cell: [4, 0], directions: [] }] };
  const { grid, goals, moves } = readMap(JSON.stringify({ format: "vereda-map", version: 1, hexes: "odd-r", rows: [".2#.."], ...rules }));
  expect([goals, moves, grid.getCost(2)]).toEqual([[at(1, 0), at(4, 0)], "odd-r", 0.5]);
  expect([grid.findPath(at(0, 0), at(4, 0), { moves }).status, grid.findPath(at(4, 0), at(3, 0), { moves }).status]).toEqual(["found", "no-path"]);
  expect(readMap("1,0.5,1\n1,14,1").grid.findPath(at(0, 1), at(2, 1), { moves: 4 }).cost).toBeCloseTo(3.5, 3);
});

test("a robot's map opens with its picture, and gives metres", () => {
  const yaml = "image: den.png\nresolution: 0.5\norigin: [-1, 2, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";
  const { grid, metres } = readMap(yaml, { files: { "den.png": png(3, [[254, 205, 254], [254, 254, 254]]) } });
  expect([grid.toRows(), metres.cellAt(at(0.1, 2.9)), metres.centreOf(at(0, 1))]).toEqual([ROWS, at(2, 0), at(-0.75, 2.25)]);
  expect(() => metres.cellAt(3)).toThrow(failure("bad-argument", "position"));
  expect(() => readMap(yaml)).toThrow(expect.objectContaining({ question: { symbols: [], layers: [], levels: [], missing: ["den.png"] } }));
});

test("an ambiguous file gives its symbols", () => {
  const symbols = [{ name: "x", count: 2 }, { name: "~", count: 1 }];
  expect(() => readMap("xx~")).toThrow(expect.objectContaining({ code: "bad-file", question: expect.objectContaining({ symbols }) }));
});

test("every kind of graph is read", () => {
  const graphml = `<graphml><key id="w" for="edge" attr.name="weight"/><graph edgedefault="directed">
    <edge source="1" target="2"><data key="w">2</data></edge><edge source="2" target="3"><data key="w">5</data></edge></graph></graphml>`;
  for (const content of ["from,to,cost\n1,2,2\n2,3,5", "digraph { 1 -> 2 [weight=2]; 2 -> 3 [weight=5] }", graphml, "a 1 2 2\na 2 3 5"]) {
    const { graph } = readGraph(content, { directed: true });
    expect([isGraph(content), graph.findPath("1", "3").cost, graph.findPath("3", "1").cost], content).toEqual([true, 7, null]);
  }
  expect(readGraph("a 1 2 5", { coordinates: "v 1 0 0\nv 2 3 4" }).positions.get("2")).toEqual([3, 4]);
  expect([isGraph("1,2,3\n2,3,1"), isGraph("1,2,3\n2,3,1", "a.edges")]).toEqual([false, true]);
});

test("a graph keeps its ends, estimates, lone nodes and mixed directions", () => {
  const { graph, start, goals, estimates } = readGraph("S -> A, 2\nA, G, 5\nh(A) = 4\nnodes: Z\nstart S\ngoal G");
  expect([start, goals, estimates]).toEqual(["S", ["G"], new Map([["A", 4]])]);
  expect(graph.findPath(start, goals, { estimates }).cost).toBe(7);
  expect(["A", "S", "Z"].map((to) => graph.findPath("G", to).cost)).toEqual([5, null, null]);
});

test("a bad file or option is refused by name, and the next file is read", () => {
  expect(() => readMap("..\n...", { name: "den.txt" })).toThrow(failure("bad-file", "den.txt, line 2"));
  expect(() => readMap("0,1")).toThrow(failure("bad-file", "pass walls: 0 or walls: 1"));
  expect(() => readGraph("a, b, -1", { name: "a.edges" })).toThrow(failure("bad-file", "a.edges, line 1"));
  for (const [key, value] of [["wals", 1], ["walls", 2], ["walls", "1"], ["layer", 3], ["legend", "0=door"], ["directed", true]]) {
    expect(() => readMap("0,1", { [key]: value })).toThrow(failure("bad-option", key));
  }
  expect(() => readGraph("a b", { directed: "yes" })).toThrow(failure("bad-option", "directed"));
  for (const content of [undefined, 7, [46]]) expect(() => readMap(content)).toThrow(failure("bad-argument", "content"));
  expect(readMap("..").grid.width).toBe(2);
});
