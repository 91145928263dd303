// What the package's tests share.
import { fileURLToPath } from "node:url";

/** The path of a file of the repository. */
export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const BUILT = inRepository("target/npm-package/vereda.js");

export const at = (x, y) => ({ x, y });

/** A seeded source of whole numbers below a limit. */
export function chance(seed) {
  return (limit) => (seed = (seed * 48271) % 2147483647) % limit;
}

/** A square matrix with a fifth of its cells 1, but none in its first or last row. */
export function scattered(side, below) {
  const cell = (y) => Number(y > 0 && y < side - 1 && below(5) === 0);
  return Array.from({ length: side }, (_, y) => Array.from({ length: side }, () => cell(y)));
}

/** Returns a function that gives the memory which the package keeps to itself. Call it before the import. */
export function watchMemory() {
  let memory;
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parts) {
      super(...parts);
      memory = this.exports.memory;
    }
  };
  return () => memory;
}

/** Those of the package's algorithms that take any grid. */
export const onCells = ({ algorithms, meshAlgorithms }) => algorithms.filter((name) => !meshAlgorithms.includes(name));
