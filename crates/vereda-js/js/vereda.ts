export type { ErrorCode, VeredaError } from "./errors.js";
export type { FlowField } from "./flow.js";
export { algorithms, directions, goalTests, graphAlgorithms, heuristics, meshAlgorithms, repeats, ties } from "./generated.js";
export { Graph } from "./graph.js";
export { Grid, WALL } from "./grid.js";
export { Mesh } from "./mesh.js";
export type { Search } from "./search.js";
export type * from "./types.js";
