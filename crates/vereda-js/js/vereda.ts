export type { ErrorCode, VeredaError } from "./errors.js";
export type { FlowField } from "./flow.js";
export { algorithms, directions, goalTests, graphAlgorithms, heuristics, repeats, ties } from "./generated.js";
export { Graph } from "./graph.js";
export { Grid, WALL } from "./grid.js";
export type { Search } from "./search.js";
export type * from "./types.js";
