// Hands a call's options to WebAssembly, which checks them.
import { isObject, object } from "./check.js";
import { type Call, Settings } from "./core.js";
import { failure, shown } from "./errors.js";
import { coordinates } from "./lists.js";
import type { Costs } from "./types.js";

const DEFAULTS = new Settings();
/** Every call refills this one, so none allocates for its options. */
const given = new Settings();

function setCosts(costs: Costs): void {
  if (costs instanceof Map) return costs.forEach((cost, kind) => given.set_cost(kind, cost));
  if (!isObject(costs)) throw failure("bad-option", `costs must be an object or a Map, not ${shown(costs)}`);
  for (const key in costs) given.set_cost(String(+key) === key ? +key : key, costs[key as keyof object]);
}

/** The result lasts until the next call. */
export function settings(call: Call, options: object | undefined): Settings {
  if (options === undefined) return DEFAULTS;
  given.reset();
  for (const key in object("options", options)) {
    const value = options[key as keyof object];
    given.set(call, key, value);
    if (value === undefined) continue;
    if (key === "costs") setCosts(value);
    if (key === "avoid") given.set_avoid(coordinates(key, value));
  }
  given.check();
  return given;
}
