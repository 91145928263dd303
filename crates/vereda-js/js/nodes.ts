// A graph's nodes by name. WebAssembly knows them by number, in the order in which they were added.
import { object, refuse } from "./check.js";
import { failure, shown } from "./errors.js";
import { MAX_EDGE_COST } from "./generated.js";
import { fitting } from "./lists.js";
import type { Estimates, Name } from "./types.js";

/** Half of a surrogate pair has no UTF-8, so two such names would become one. */
const BROKEN_TEXT = /\p{Surrogate}/u;

export function isName(value: unknown): value is Name {
  return typeof value === "string" ? value !== "" && !BROKEN_TEXT.test(value) : Number.isFinite(value);
}

export function refuseName(role: string, value: unknown): never {
  return refuse(role, "a name: a finite number, or a well-formed string that is not empty", value);
}

export function isCost(value: unknown): value is number {
  return typeof value === "number" && value >= 0 && value <= MAX_EDGE_COST;
}

export function refuseCost(role: string, value: unknown): never {
  return refuse(role, `a number from 0 to ${MAX_EDGE_COST}`, value);
}

export class Nodes<Node extends Name> {
  /** By number, each as the caller first wrote it. */
  readonly names: Node[] = [];
  /** Keyed by text, as `estimates` and links are, so 1 and "1" are one node. */
  #numbers = new Map<string, number>();

  has(name: Node): boolean {
    return this.#numbers.has(String(name));
  }

  add(name: Node): void {
    if (!this.has(name)) this.#numbers.set(String(name), this.names.push(name) - 1);
  }

  /** `role` is what an error calls the argument. */
  number(role: string, name: unknown): number {
    if (!isName(name)) refuseName(role, name);
    const number = this.#numbers.get(String(name));
    if (number === undefined) throw failure("unknown-node", `${role}: there is no node named ${shown(name)}`);
    return number;
  }

  goals(goals: Node | readonly Node[]): number[] {
    if (!Array.isArray(goals)) return [this.number("to", goals)];
    return fitting(Array.from(goals, (goal, index) => this.number(`to[${index}]`, goal)));
  }

  /** As `[node, h, node, h, …]`. */
  estimates(estimates: Estimates<Node> | undefined): number[] {
    if (estimates === undefined) return [];
    const flat = [];
    for (const [name, estimate] of estimates instanceof Map ? estimates : Object.entries(object("estimates", estimates))) {
      flat.push(this.number("estimates", name), isCost(estimate) ? estimate : refuseCost(`estimates[${shown(name)}]`, estimate));
    }
    return fitting(flat);
  }
}
