export type { FlowField } from "./flow.js";
export { Grid, WALL } from "./grid.js";
export { algorithms, heuristics } from "./names.js";
export type { Search } from "./search.js";
export type * from "./types.js";
