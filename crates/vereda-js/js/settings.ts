// Hands a call's options to WebAssembly, which checks them.
import { object } from "./check.js";
import { type Call, Settings } from "./core.js";

const DEFAULTS = new Settings();
/** Every call refills this one, so none allocates for its options. */
const given = new Settings();

/** The result lasts until the next call. */
export function settings(call: Call, options: object | undefined): Settings {
  if (options === undefined) return DEFAULTS;
  given.reset();
  for (const key in object("options", options)) given.set(call, key, options[key as keyof object]);
  given.check();
  return given;
}
