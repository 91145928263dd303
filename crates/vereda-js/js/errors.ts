/** Why a call failed. A code never changes its meaning, though a message may be reworded. */
export type ErrorCode =
  | "bad-argument"
  | "bad-option"
  | "outside-map"
  | "blocked"
  | "unknown-node"
  | "bad-file"
  | "too-large"
  | "out-of-memory"
  | "freed";

/** What every call of the package throws. */
export interface VeredaError extends Error {
  code: ErrorCode;
}

/** @internal */
export function failure(code: ErrorCode, message: string): VeredaError {
  return Object.assign(new Error(message), { code });
}

/**
 * A value as a message shows it.
 * @internal
 */
export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return "an array";
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
