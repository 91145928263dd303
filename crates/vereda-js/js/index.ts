export type { FlowField } from "./flow.js";
export { algorithms, goalTests, heuristics, repeats, ties } from "./generated.js";
export { Grid, WALL } from "./grid.js";
export type { Search } from "./search.js";
export type * from "./types.js";
