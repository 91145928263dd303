import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { isMesh, readMesh } from "../../target/npm-package/files.js";
import { Grid, Mesh, meshAlgorithms, WALL } from "../../target/npm-package/vereda.js";
import { veredaJson } from "../support/command.js";
import { at, chance, inRepository, scattered } from "./support.js";

const ROOM = [[0, 0], [10, 0], [10, 10], [0, 10]];
const PILLAR = [at(4, 1), at(6, 1), at(5, 8)];
const [START, GOAL] = [at(1, 5), at(9, 5)];
const room = () => Mesh.fromPolygons(ROOM, [PILLAR]);

function codeOf(call) {
  try {
    call();
  } catch ({ code, message }) {
    return `${code}: ${message}`;
  }
}

test("a grid gives the worked lengths at any angle", () => {
  const cases = JSON.parse(readFileSync(inRepository("crates/vereda/tests/core/any_angle.json")));
  expect(cases.length).toBeGreaterThan(5);
  for (const { name, map, start, goal, cost } of cases) {
    const grid = Grid.fromRows(map.map((row) => row.replace(/[SG]/g, ".")));
    for (const algorithm of ["waypoints", "polyanya"]) {
      const outcome = grid.findPath(at(...start), at(...goal), { algorithm });
      expect(outcome.cost ?? -1, name).toBeCloseTo(cost ?? -1, 4);
    }
  }
});

test("a grid's mesh follows its edits, and the command repeats its search", () => {
  const below = chance(5), grid = Grid.fromMatrix(scattered(30, below), { walls: 1 });
  for (const algorithm of meshAlgorithms) {
    grid.set(at(below(30), 1 + below(28)), WALL);
    const { status, cost, path } = grid.findPath(at(0, 0), at(29, 29), { algorithm });
    const solved = veredaJson(["solve", grid.toLink(at(0, 0), at(29, 29), { algorithm })]);
    expect(solved).toMatchObject({ status, algorithm, cost, path: path.map(({ x, y }) => [x, y]) });
    expect(path.some(({ x }) => x % 1 === 0.5)).toBe(true);
  }
});

test("outlines, triangles and a file make the same mesh", () => {
  const vertices = [[0, 0], [8, 0], [8, 4], [4, 4], [4, 8], [0, 8]];
  const triangles = [[0, 1, 2], [0, 2, 3], [0, 3, 4], [5, 4, 0]];
  const file = [...vertices.map(([x, y]) => `v ${x} 1 ${y}`), "f 1 2 3 4 5 6"].join("\n");
  const meshes = [
    Mesh.fromPolygons(vertices),
    Mesh.fromTriangles(vertices, triangles),
    Mesh.fromTriangles(Float32Array.from(vertices.flat()), Uint16Array.from(triangles.flat())),
    readMesh(file).mesh,
  ];
  expect([isMesh(file), isMesh("S.G")]).toEqual([true, false]);
  for (const mesh of meshes) {
    expect(mesh.findPath([8, 1], [1, 8])).toMatchObject({ cost: 10, path: [at(8, 1), at(4, 4), at(1, 8)], guarantee: "shortest-at-any-angle", bound: 1 });
    const twiceArea = (polygon) => polygon.reduce((sum, { x, y }, index) => sum + polygon.at(index - 1).x * y - polygon.at(index - 1).y * x, 0);
    expect(mesh.toPolygons().reduce((sum, polygon) => sum + twiceArea(polygon), 0)).toBe(96);
  }
});

test("each option reaches a mesh's search, its steps and its link", () => {
  const mesh = room();
  for (const options of [...meshAlgorithms.map((algorithm) => ({ algorithm })), { radius: 0.5 }, { budget: 1 }]) {
    const outcome = mesh.findPath(START, GOAL, options), search = mesh.startSearch(START, GOAL, options);
    while (search.advance(1).status === "searching");
    expect(search.advance(0)).toEqual(outcome);
    expect(veredaJson(["solve", mesh.toLink(START, GOAL, options)])).toMatchObject({ status: outcome.status, algorithm: outcome.algorithm, cost: outcome.cost });
  }
  expect(mesh.findPath(START, GOAL, { radius: 0.5 }).cost).toBeGreaterThan(10.5);
  expect([mesh.contains([0.2, 5]), mesh.contains([0.2, 5], { radius: 0.5 })]).toEqual([true, false]);
  expect([mesh.nearestPlace([12, 3]), mesh.nearestPlace(START, { radius: 500 })]).toEqual([at(10, 3), null]);
  expect(mesh.findPath(GOAL, [12, 5], { nearest: true })).toMatchObject({ status: "nearest", cost: 1 });
});

test("what a mesh cannot do is refused by name", () => {
  const mesh = room();
  const cases = [
    [() => mesh.findPath(START, [5, 3]), "outside-map: the goal (5, 3) is off the mesh"],
    [() => mesh.findPath([NaN, 1], GOAL), "bad-argument: start.x must be a number"],
    [() => mesh.findPath(START, GOAL, { algorithm: "astar" }), "bad-option: `astar` does not work on a mesh"],
    [() => mesh.findPath(START, GOAL, { weight: 2 }), "bad-option: the option weight is unknown"],
    [() => mesh.findPath(START, GOAL, { radius: -1 }), "bad-option: the radius must be"],
    [() => Mesh.fromPolygons(PILLAR, [ROOM]), "bad-argument: the mesh has no free space"],
    [() => Mesh.fromPolygons(ROOM, PILLAR), "bad-argument: obstacles[0] must be an array"],
    [() => Mesh.fromTriangles(ROOM, [0, 1, 2, 3]), "bad-argument: indices.length must be a multiple of 3"],
    [() => Mesh.fromTriangles(ROOM, [0, 1, 4]), "bad-argument: polygon 0 has the vertex 4"],
    [() => readMesh("v 0 0 0\nf 1 2 3", { name: "a.obj" }), "bad-file: a.obj, line 2"],
    [() => Grid.fromRows([".3."]).findPath(at(0, 0), at(2, 0), { algorithm: "funnel" }), "bad-option: Funnel does not handle terrain costs"],
    [() => new Grid(3, 1).findPath(at(0, 0), at(2, 0), { algorithm: "polyanya", order: true }), "bad-option: polyanya takes no cells"],
  ];
  for (const [call, start] of cases) expect(codeOf(call)).toContain(start);
  mesh.free();
  expect(codeOf(() => mesh.findPath(START, GOAL))).toBe("freed: the mesh has been freed");
});
