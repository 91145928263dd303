// One process of package-overheads.js.
const [job, argument] = process.argv.slice(2);
const load = (entry = "vereda.js") => import(`../../target/npm-package/${entry}`);
const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

function timed(work) {
  const began = performance.now();
  work();
  return (performance.now() - began) * 1000;
}

async function importing(entry) {
  const began = performance.now();
  await load(entry);
  return { microseconds: (performance.now() - began) * 1000 };
}

/** A path of three steps, in the best of some batches. */
async function short(json) {
  const BATCH = 5000;
  const { Grid } = await load();
  const grid = new Grid(64, 64), options = json && JSON.parse(json);
  const batch = () => {
    for (let count = 0; count < BATCH; count++) grid.findPath({ x: 3, y: 3 }, { x: 6, y: 3 }, options);
  };
  return { microseconds: Math.min(...Array.from({ length: 40 }, () => timed(batch))) / BATCH };
}

/** Each edit builds a wall across the way of a query of 40 steps, on a map of which a fifth is wall. */
async function edit(algorithm) {
  const SIDE = 4096;
  const { Grid, WALL } = await load();
  let seed = 1;
  const cells = Uint8Array.from({ length: SIDE * SIDE }, () => (seed = (seed * 48271) % 2147483647) % 5 === 0);
  const grid = Grid.fromCells(SIDE, SIDE, cells, { walls: 1 });
  const places = Array.from({ length: 41 }, (_, index) => 40 + index * 97);
  for (const at of places) for (const x of [at - 20, at + 20]) grid.set({ x, y: at }, 1);
  grid.prepare({ algorithm });
  const times = places.map((at) => {
    const find = () => grid.findPath({ x: at - 20, y: at }, { x: at + 20, y: at }, { algorithm });
    find();
    return { first: timed(() => [grid.set({ x: at, y: at }, WALL), find()]), again: timed(find) };
  });
  return { microseconds: median(times.map(({ first }) => first)), warm: median(times.map(({ again }) => again)) };
}

console.log(JSON.stringify(await { import: importing, short, edit }[job](argument)));
