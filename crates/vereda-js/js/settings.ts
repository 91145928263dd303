// Checks options, and hands them to WebAssembly in one object that every call reuses.
import { flag, onlyKeys, placeIn, refuse, whole } from "./check.js";
import { Settings } from "./core.js";
import { algorithms, cornerRules, heuristics, moveCounts } from "./names.js";
import type { CheckOptions, Options, Rules } from "./types.js";

const RULE_KEYS = new Set<keyof Rules>(["moves", "corners", "size"]);
const CHECK_KEYS = new Set<keyof CheckOptions>([...RULE_KEYS, "speed", "strict"]);
const SEARCH_KEYS = new Set<keyof Options>([
  ...RULE_KEYS, "algorithm", "heuristic", "weight", "cluster", "seed", "lazy", "budget", "nearest", "smooth",
]);

const settings = new Settings();

function withRules({ moves = 8, corners = "never", size = 1 }: Rules): Settings {
  settings.set_rules(
    placeIn("moves", moves, moveCounts),
    placeIn("corners", corners, cornerRules),
    whole("size", size, 1, 8),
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

export function searchSettings(options: Options = {}): Settings {
  onlyKeys("options", options, SEARCH_KEYS);
  const { algorithm = "astar", heuristic, weight = 1, cluster = 16, seed = 0, lazy, budget, nearest, smooth } = options;
  withRules(options).set_search(
    placeIn("algorithm", algorithm, algorithms),
    heuristic === undefined ? undefined : placeIn("heuristic", heuristic, heuristics),
    Number.isFinite(weight) && weight >= 1 ? weight : refuse("weight", "a number of 1 or more", weight),
    whole("cluster", cluster, 2, 64),
    whole("seed", seed, 0, 2 ** 32 - 1),
    flag("lazy", lazy),
    budget === undefined ? undefined : whole("budget", budget, 1, 1e8),
    flag("nearest", nearest),
    flag("smooth", smooth),
  );
  return settings;
}
