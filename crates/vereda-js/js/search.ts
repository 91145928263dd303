import { live, stepCount } from "./check.js";
import type { Outcome, Point } from "./types.js";

/**
 * The WebAssembly half of a search, tied to its grid or graph.
 * @internal
 */
export interface Run<Node> {
  advance(steps: number): Outcome<Node>;
  /** Leaves its memory for the next search. */
  retire(): void;
  free(): void;
}

/** A search that is spread over frames. It frees itself when it ends. */
export class Search<Node = Point> {
  #run: Run<Node> | null;
  #ending: Outcome<Node> | undefined;

  /** @internal */
  constructor(run: Run<Node>) {
    this.#run = run;
  }

  /** Takes at most `steps` more steps. A grid's search ends whatever is edited meanwhile; a graph's starts over. */
  advance(steps: number): Outcome<Node> {
    stepCount(steps);
    if (this.#ending) return this.#ending;
    const run = live("search", this.#run);
    const outcome = run.advance(steps);
    if (outcome.status !== "searching") {
      run.retire();
      this.#run = null;
      this.#ending = outcome;
    }
    return outcome;
  }

  /** Abandons the search. */
  free(): void {
    this.#run?.free();
    this.#run = null;
  }
}
