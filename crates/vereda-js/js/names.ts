// The names that the core cannot list, in the order of src/names.rs.

export const statuses = Object.freeze(["searching", "found", "nearest", "no-path", "gave-up"] as const);
export const guarantees = Object.freeze([
  "shortest", "within", "any-angle", "fewest-steps", "near-shortest", "some-path", "shortest-at-any-angle",
] as const);
