import { live, stepCount } from "./check.js";
import type { GridHandle, SearchHandle } from "./core.js";
import { readOutcome } from "./reply.js";
import type { Outcome } from "./types.js";

/** A search that is spread over frames. It frees itself when it ends. */
export class Search {
  #grid: () => GridHandle;
  #handle: SearchHandle | null;
  #ending: Outcome | undefined;

  /** @internal */
  constructor(grid: () => GridHandle, handle: SearchHandle) {
    this.#grid = grid;
    this.#handle = handle;
  }

  /** Takes at most `steps` more steps. An edit before the end makes it start over. */
  advance(steps: number): Outcome {
    stepCount(steps);
    if (this.#ending) return this.#ending;
    const handle = live("search", this.#handle);
    const outcome = readOutcome(handle.advance(this.#grid(), steps));
    if (outcome.status !== "searching") {
      handle.retire(this.#grid());
      this.#handle = null;
      this.#ending = outcome;
    }
    return outcome;
  }

  /** Abandons the search. */
  free(): void {
    this.#handle?.free();
    this.#handle = null;
  }
}
