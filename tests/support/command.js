import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const VEREDA = process.env.VEREDA_COMMAND ?? fileURLToPath(new URL("../../target/release/vereda", import.meta.url));

/** Runs the built command, which is the tests' second opinion. */
export function vereda(args, input) {
  const options = { input, encoding: "utf8", maxBuffer: 1 << 28 };
  try {
    return execFileSync(VEREDA, args, options).trim();
  } catch (error) {
    if (error.status === 1) return error.stdout.trim();
    throw error;
  }
}

export const veredaJson = (args, input) => JSON.parse(vereda([...args, "--json"], input));
