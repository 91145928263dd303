// A game's own rules: costs, avoided cells, goals, ranges, portals, exits and hexes.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as vereda from "../../target/npm-package/vereda.js";
import { failure } from "./failure.js";
import { at, inRepository, onCells } from "./support.js";

const { Grid, WALL } = vereda;
const algorithms = onCells(vereda);
const CASES = JSON.parse(readFileSync(inRepository("crates/vereda/tests/core/rules.json")));
const cell = (pair) => at(...pair);

/** The grid and the options of a worked case. */
function setUp({ map, rules: { portals = [], exits = [], costs, avoid, "fewest-turns": fewestTurns, ...others } }) {
  const grid = Grid.fromRows(map);
  for (const [from, to, cost] of portals) grid.addPortal(cell(from), cell(to), cost);
  for (const [from, directions] of exits) grid.setExits(cell(from), directions);
  const table = costs && Object.fromEntries(Object.entries(costs).map(([kind, cost]) => [kind, cost === "wall" ? Infinity : cost]));
  return [grid, { ...others, costs: table, avoid: avoid?.map(cell), ...(fewestTurns && { fewestTurns }) }];
}

function turns(path) {
  const steps = path.slice(1).map(({ x, y }, index) => `${x - path[index].x} ${y - path[index].y}`);
  return steps.filter((step, index) => index > 0 && step !== steps[index - 1]).length;
}

for (const worked of CASES.filter(({ goals }) => goals)) {
  test(`every algorithm answers: ${worked.name}`, () => {
    const [grid, rules] = setUp(worked);
    const ends = [cell(worked.start), worked.goals.map(cell)];
    for (const algorithm of algorithms) {
      const options = { ...rules, algorithm };
      const outcome = grid.findPath(...ends, options);
      expect(grid.startSearch(...ends, options).advance(Infinity), algorithm).toEqual(outcome);
      expect(outcome.status, algorithm).toBe(worked.cost === null ? "no-path" : "found");
      if (worked.cost === null) continue;
      expect(grid.pathCost(outcome.path, rules), algorithm).toBeCloseTo(outcome.cost, 3);
      if (outcome.guarantee === "shortest") expect(outcome.cost, algorithm).toBeCloseTo(worked.cost, 3);
      if (worked.turns !== undefined) expect(turns(outcome.path), algorithm).toBe(worked.turns);
    }
  });
}

for (const worked of CASES.filter(({ cells }) => cells)) {
  test(`a range: ${worked.name}`, () => {
    const [grid, options] = setUp(worked);
    const { cells, pathTo } = grid.range(cell(worked.start), worked.range, options);
    expect(cells.map(({ x, y, cost }) => [x, y, cost]).sort()).toEqual(worked.cells);
    for (const each of cells) expect(grid.pathCost(pathTo(each), options)).toBe(each.cost);
  });
}

test("a range is cheapest first, follows the unit's rules, and outlasts its grid", () => {
  const grid = Grid.fromRows([".22.3", "....."]);
  const { cells, pathTo } = grid.range(at(0, 0), 2, { moves: 4, costs: { 2: 0.25 }, avoid: [at(0, 1), at(1, 1)] });
  expect([0, Infinity].map((cost) => grid.range(at(0, 0), cost).cells.length)).toEqual([1, 10]);
  grid.free();
  expect(cells.map(({ cost }) => cost)).toEqual([0, 0.25, 0.5, 1.5, 1.5]);
  expect([at(2, 1), at(0, 0), at(4, 0), at(-1, 0), at(65536, -1)].map(pathTo)).toEqual([[at(0, 0), at(1, 0), at(2, 0), at(2, 1)], [at(0, 0)], [], [], []]);
});

test("a map has 255 kinds of ground, each with its own cost", () => {
  const grid = Grid.fromCells(3, 1, [1, 255, 14], { walls: 0 });
  const cost = (options) => grid.findPath(at(0, 0), at(2, 0), options).cost;
  expect([cost(), grid.getCost(255), [...grid.toCells()]]).toEqual([269, 255, [1, 255, 14]]);
  grid.setCost(255, 0.5);
  expect([cost(), cost({ costs: { 14: 1 } }), cost({ costs: new Map([[255, 2]]) }), cost()]).toEqual([14.5, 1.5, 16, 14.5]);
  grid.setCost(14, Infinity);
  expect([cost(), grid.getCost(14), cost({ costs: { 14: 3 } })]).toEqual([null, Infinity, 3.5]);
  expect(() => grid.toRows()).toThrow(failure("too-large", "toCells"));
});

test("many cells are edited in one call, or none is", () => {
  const grid = new Grid(3, 2);
  grid.set([at(1, 0), at(1, 1)], WALL);
  grid.set([at(0, 0), at(2, 1)], Uint8Array.of(4, 5));
  expect(() => grid.set([at(1, 0), at(3, 0)], 1)).toThrow(failure("outside-map", "(3, 0)"));
  expect(() => grid.set([at(1, 0), at(2, 0)], [1, 256])).toThrow(failure("bad-argument", "kinds[1]"));
  expect(() => grid.set([at(1, 0)], [1, 1])).toThrow(failure("bad-argument", "kinds.length"));
  expect([grid.toRows(), grid.findPath(at(0, 0), at(2, 0)).status]).toEqual([["4#.", ".#5"], "no-path"]);
});

test("portals and exits can be taken away", () => {
  const grid = Grid.fromRows(["..#.."]), ends = [at(0, 0), at(4, 0)];
  grid.addPortal(at(1, 0), at(3, 0), 2.5);
  expect(grid.findPath(...ends)).toMatchObject({ cost: 4.5, path: [at(0, 0), at(1, 0), at(3, 0), at(4, 0)] });
  grid.setExits(at(3, 0), ["w"]);
  expect(grid.findPath(...ends).status).toBe("no-path");
  grid.setExits(at(3, 0), null);
  expect(grid.findPath(...ends).status).toBe("found");
  expect([grid.removePortal(at(1, 0), at(3, 0)), grid.removePortal(at(1, 0), at(3, 0)), grid.findPath(...ends).status]).toEqual([true, false, "no-path"]);
});

test("a flow field, pathCost and prepare take a unit's costs and avoided cells", () => {
  const grid = Grid.fromRows([".2.", "...", "..."]), unit = { moves: 4, costs: { 2: Infinity }, avoid: [at(1, 1)] };
  grid.prepare({ ...unit, algorithm: "hpa" });
  const field = grid.flowField([at(2, 0)], unit), path = field.path(at(0, 0));
  expect([field.cost(at(0, 0)), grid.pathCost(path, unit), grid.findPath(at(0, 0), at(2, 0), unit).cost]).toEqual([6, 6, 6]);
  expect([grid.pathCost([at(0, 0), at(1, 0)], unit), grid.pathCost([at(0, 1), at(1, 1)], unit)]).toEqual([null, null]);
  field.aim([at(2, 0)], { ...unit, avoid: [] });
  expect([field.advance(), field.cost(at(0, 0))]).toEqual([true, 4]);
});

test("a unit may be 64 cells wide", () => {
  expect(new Grid(70, 64).findPath(at(0, 0), at(6, 0), { size: 64 }).cost).toBe(6);
});

test("an outcome says why another algorithm ran", () => {
  const grid = new Grid(9, 9), ends = [at(0, 0), at(8, 8)];
  expect(grid.findPath(...ends, { algorithm: "jps", moves: "odd-r" })).toMatchObject({ algorithm: "astar", whyReplaced: expect.stringContaining("JPS") });
  expect(grid.findPath(...ends, { algorithm: "jps" })).not.toHaveProperty("whyReplaced");
});

test("with nearest, a search that gives up returns its best partial path", () => {
  const { status, path } = new Grid(30, 1).findPath(at(0, 0), at(29, 0), { budget: 5, nearest: true });
  expect([status, path[0]]).toEqual(["gave-up", at(0, 0)]);
  expect(path.length).toBeGreaterThan(3);
});

test("a bad rule is refused by name, and changes nothing", () => {
  const grid = Grid.fromRows(["..#", ".2."]), ends = [at(0, 0), at(2, 1)];
  const state = () => [grid.toLink(...ends), grid.findPath(...ends)], before = state();
  const options = [
    ...[0, -1, NaN, 1e5, "1", null].map((cost) => ["cost", { costs: { 2: cost } }]),
    ...[{ 0: 1 }, { 256: 1 }, { swamp: 2 }, [1, 2], 3, null].map((costs) => ["costs", { costs }]),
    ...[0.5, 3, NaN].map((diagonal) => ["diagonal", { diagonal }]),
    ...[-1, NaN, 1e9].map((radius) => ["radius", { radius }]),
    ["diagonal", { moves: "odd-r", diagonal: 1.5 }],
    ["size", { size: 65 }],
    ["within", { within: 1.5 }],
    ["fewestTurns", { fewestTurns: 1 }],
    ["fewest_turns", { fewest_turns: true }],
    ["moves", { moves: "hex" }],
  ];
  for (const [name, bad] of options) {
    for (const call of [() => grid.findPath(...ends, bad), () => grid.range(ends[0], 2, bad), () => grid.toLink(...ends, bad)]) {
      expect(call, JSON.stringify(bad)).toThrow(failure("bad-option", name));
    }
  }
  for (const [code, words, call] of [
    ["bad-argument", "avoid[0].x", () => grid.findPath(...ends, { avoid: [at(0.5, 0)] })],
    ["bad-argument", "goal[1]", () => grid.findPath(ends[0], [ends[1], null])],
    ["bad-argument", "maxCost", () => grid.range(ends[0], -1)],
    ["bad-argument", "cost", () => grid.setCost(2, 0)],
    ["bad-argument", "kind", () => grid.setCost(WALL, 1)],
    ["bad-argument", "cost", () => grid.addPortal(...ends, 0)],
    ["bad-argument", "cost", () => grid.addPortal(...ends, "1")],
    ["blocked", "portal", () => grid.addPortal(ends[0], at(2, 0), 1)],
    ["outside-map", "(3, 0)", () => grid.addPortal(ends[0], at(3, 0), 1)],
    ["bad-argument", "up", () => grid.setExits(ends[0], ["n", "up"])],
    ["outside-map", "(0, 2)", () => grid.setExits(at(0, 2), ["n"])],
  ]) expect(call, words).toThrow(failure(code, words));
  expect(state()).toEqual(before);
});
