// A name crosses into WebAssembly as its place in its list. A Rust test holds the lists to the core's.

/** Every algorithm, in menu order. */
export const algorithms = Object.freeze([
  "bfs", "dfs", "dijkstra", "greedy", "astar", "bidirectional", "ida",
  "jps", "jps-plus", "theta", "hpa", "rectangles", "auto",
] as const);
/** Every heuristic, in menu order. */
export const heuristics = Object.freeze(["octile", "manhattan", "euclidean", "chebyshev", "zero"] as const);
export const moveCounts = Object.freeze([8, 4] as const);
export const cornerRules = Object.freeze(["never", "one", "always"] as const);
export const faults = Object.freeze(["wall", "time", "speed", "route"] as const);
export const statuses = Object.freeze(["searching", "found", "nearest", "no-path", "gave-up"] as const);
export const guarantees = Object.freeze([
  "shortest", "within", "any-angle", "fewest-steps", "near-shortest", "some-path",
] as const);
