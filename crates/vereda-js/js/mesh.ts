import { array, live, numbers, refuse, whole } from "./check.js";
import { Call, MeshHandle, type Settings } from "./core.js";
import { MAX_COORDINATE } from "./generated.js";
import { fitting } from "./lists.js";
import { readOutcome, readPath } from "./reply.js";
import { Search } from "./search.js";
import { settings } from "./settings.js";
import type { MeshOptions, Outcome, Place, Point } from "./types.js";

const MAX_INDEX = 2 ** 32 - 1;

function isCoordinate(value: unknown): value is number {
  return typeof value === "number" && Math.abs(value) <= MAX_COORDINATE;
}

function coordinate(name: string, value: unknown): number {
  return isCoordinate(value) ? value : refuse(name, "a number from -1e12 to 1e12", value);
}

/** `index` is its place in the list called `name`. */
function pair(name: string, value: Place, index?: number): [x: number, y: number] {
  const isList = Array.isArray(value);
  const [x, y] = isList ? value : [(value as Point)?.x, (value as Point)?.y];
  if (isCoordinate(x) && isCoordinate(y) && (!isList || value.length === 2)) return [x, y];
  if (index !== undefined) name += `[${index}]`;
  if (isList && value.length !== 2) refuse(`${name}.length`, "2", value.length);
  if (x === undefined && y === undefined) refuse(name, "a point {x, y} or [x, y]", value);
  return [coordinate(`${name}.x`, x), coordinate(`${name}.y`, y)];
}

function pairs(name: string, places: readonly Place[]): number[][] {
  return Array.from(array(name, places), (place, index) => pair(name, place, index));
}

function indices(name: string, list: ArrayLike<number>): number[] {
  return Array.from(numbers(name, list), (index) => whole(`each of ${name}`, index, 0, MAX_INDEX));
}

function ends(start: Place, goal: Place): number[] {
  return [...pair("start", start), ...pair("goal", goal)];
}

function ofMesh(options: MeshOptions | undefined): Settings {
  return settings(Call.MeshSearch, options);
}

/** A navigation mesh: free space as convex polygons, which a unit crosses in straight lines. */
export class Mesh {
  #handle: MeshHandle | null;

  /** @internal */
  constructor(handle: MeshHandle) {
    this.#handle = handle instanceof MeshHandle ? handle : refuse("a mesh", "made by Mesh.fromPolygons or Mesh.fromTriangles", handle);
  }

  /** All that is inside the boundary and outside every obstacle. Obstacles may overlap each other and the boundary. */
  static fromPolygons(boundary: readonly Place[], obstacles: readonly (readonly Place[])[] = []): Mesh {
    const outlines = [pairs("boundary", boundary), ...Array.from(array("obstacles", obstacles), (outline, index) => pairs(`obstacles[${index}]`, outline))];
    return new Mesh(MeshHandle.from_outlines(fitting(outlines.flat(2)), outlines.map(({ length }) => length)));
  }

  /** From points or `[x, y, x, y, …]`, and three indices into them for each triangle. */
  static fromTriangles(vertices: readonly Place[] | ArrayLike<number>, triangles: ArrayLike<number> | readonly ArrayLike<number>[]): Mesh {
    const isFlat = (name: string, list: ArrayLike<unknown>) => typeof numbers(name, list as ArrayLike<number>)[0] === "number";
    const rows = (name: string, list: ArrayLike<number>, width: number) => {
      if (list.length % width !== 0) refuse(`${name}.length`, `a multiple of ${width}`, list.length);
      return Array.from({ length: list.length / width }, (_, row) => Array.from({ length: width }, (__, column) => list[row * width + column]));
    };
    const places = isFlat("vertices", vertices) ? rows("vertices", vertices as ArrayLike<number>, 2) : vertices;
    const faces = isFlat("indices", triangles) ? rows("indices", triangles as ArrayLike<number>, 3) : triangles;
    return Mesh.fromFaces(pairs("vertices", places as Place[]).map(([x, y]) => [x, y, 0]), faces as ArrayLike<number>[]);
  }

  /** From polygons that list their vertices by index. Two are joined where they meet at one height, but not across one of the `walls`. */
  static fromFaces(
    vertices: readonly (readonly [x: number, y: number, height: number])[],
    faces: readonly ArrayLike<number>[],
    walls: readonly (readonly [from: number, to: number])[] = [],
  ): Mesh {
    const flat = Array.from(array("vertices", vertices), (vertex, index) => [0, 1, 2].map((axis) => coordinate(`vertices[${index}][${axis}]`, vertex?.[axis])));
    const lists = Array.from(array("faces", faces), (face, index) => indices(`faces[${index}]`, face));
    const edges = Array.from(array("walls", walls), (wall, index) => indices(`walls[${index}]`, [wall?.[0], wall?.[1]]));
    return new Mesh(MeshHandle.from_faces(fitting(flat.flat()), fitting(lists.flat()), lists.map(({ length }) => length), fitting(edges.flat())));
  }

  #live(): MeshHandle {
    return live("mesh", this.#handle);
  }

  /** The start, each turning point and the goal. Throws if an end is off the mesh, unless `nearest` is set. */
  findPath(start: Place, goal: Place, options?: MeshOptions): Outcome {
    return readOutcome(this.#live().find(ends(start, goal), ofMesh(options)), readPath);
  }

  /** The same search, to be spread over frames. */
  startSearch(start: Place, goal: Place, options?: MeshOptions): Search {
    const handle = this.#live().start(ends(start, goal), ofMesh(options));
    const free = () => handle.free();
    return new Search({ advance: (steps) => readOutcome(handle.advance(steps), readPath), retire: free, free });
  }

  /** Shrinks the mesh by the `radius` now, as its first query would. The last eight radii are kept. */
  prepare(options?: MeshOptions): void {
    this.#live().prepare(ofMesh(options));
  }

  /** Whether the unit can stand there. An edge counts as inside. */
  contains(place: Place, options?: MeshOptions): boolean {
    return this.#live().contains(...pair("place", place), ofMesh(options));
  }

  /** The nearest place where the unit can stand; null if it fits nowhere. */
  nearestPlace(place: Place, options?: MeshOptions): Point | null {
    const [x, y] = this.#live().nearest(...pair("place", place), ofMesh(options));
    return x === undefined ? null : { x, y };
  }

  /** The convex polygons, for drawing. */
  toPolygons(options?: MeshOptions): Point[][] {
    const list = this.#live().polygons(ofMesh(options)), polygons = [];
    for (let at = 0; at < list.length; at += 1 + 2 * list[at]) {
      polygons.push(Array.from({ length: list[at] }, (_, index) => ({ x: list[at + 1 + 2 * index], y: list[at + 2 + 2 * index] })));
    }
    return polygons;
  }

  /** A `#…` fragment that opens this search in Vereda's app or command, even if it fails. */
  toLink(start: Place, goal: Place, options?: MeshOptions): string {
    return this.#live().link(ends(start, goal), ofMesh(options));
  }

  /** Frees the memory now, ahead of the garbage collector. */
  free(): void {
    this.#handle?.free();
    this.#handle = null;
  }
}
