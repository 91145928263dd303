// Checks options, and hands them to WebAssembly in one object that every call reuses.
import { flag, onlyKeys, placeIn, refuse, whole } from "./check.js";
import { Settings } from "./core.js";
import { algorithms, cornerRules, declared, graphAlgorithms, MAX_SIZE, moveCounts } from "./generated.js";
import type { CheckOptions, GraphOptions, Options, Rules } from "./types.js";

const RULE_KEYS = new Set<keyof Rules>(["moves", "corners", "size"]);
const CHECK_KEYS = new Set<keyof CheckOptions>([...RULE_KEYS, "speed", "strict"]);
const SEARCH_KEYS = new Set<keyof Options>([...RULE_KEYS, "algorithm", ...declared.map(({ key }) => key), "order"]);
const GRAPH_KEYS = new Set(["algorithm", "estimates", ...declared.filter(({ needsGrid }) => !needsGrid).map(({ key }) => key), "order"]);

const settings = new Settings();

function withRules({ moves = 8, corners = "never", size = 1 }: Rules): Settings {
  settings.set_rules(
    placeIn("moves", moves, moveCounts),
    placeIn("corners", corners, cornerRules),
    whole("size", size, 1, MAX_SIZE),
  );
  return settings;
}

export function ruleSettings(rules: Rules = {}): Settings {
  onlyKeys("rules", rules, RULE_KEYS);
  return withRules(rules);
}

export function checkSettings(options: CheckOptions): [speed: number, strict: boolean, Settings] {
  onlyKeys("options", options, CHECK_KEYS);
  const { speed, strict } = options;
  if (!(Number.isFinite(speed) && speed > 0)) refuse("speed", "a number above 0", speed);
  return [speed, flag("strict", strict), withRules(options)];
}

/** The value as the number that `Settings.set` takes. */
function encoded(setting: (typeof declared)[number], value: unknown): number {
  switch (setting.kind) {
    case "name":
      return placeIn(setting.key, value, setting.names);
    case "whole":
      return whole(setting.key, value, setting.least, setting.most);
    case "decimal":
      return Number.isFinite(value) ? (value as number) : refuse(setting.key, "a finite number", value);
    case "switch":
      return Number(flag(setting.key, value));
  }
}

function withSearch(options: Options): Settings {
  const { algorithm, order } = options;
  settings.reset(algorithm === undefined ? undefined : placeIn("algorithm", algorithm, algorithms), flag("order", order));
  for (let place = 0; place < declared.length; place++) {
    const value = options[declared[place].key];
    if (value !== undefined) settings.set(place, encoded(declared[place], value));
  }
  return settings;
}

export function searchSettings(options: Options = {}): Settings {
  onlyKeys("options", options, SEARCH_KEYS);
  withSearch(options);
  return withRules(options);
}

export function graphSettings(options: Omit<GraphOptions, "estimates"> = {}): Settings {
  onlyKeys("options", options, GRAPH_KEYS);
  const { algorithm } = options;
  if (algorithm !== undefined && !graphAlgorithms.includes(algorithm)) {
    if (algorithms.includes(algorithm)) throw new Error(`algorithm "${algorithm}" works only on grids: use ${graphAlgorithms.join(", ")}`);
    placeIn("algorithm", algorithm, graphAlgorithms);
  }
  return withSearch(options);
}
