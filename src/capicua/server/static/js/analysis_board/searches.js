// The searches for the position on show. One is asked for at a time, and only once the position
// has stood for a moment. An answer is kept under the position that it is about.

import { ask, Refusal, reason } from "../lib/net/api.js";

/** @import { BoardAdvice, Exact } from "../lib/wire.js" */
/** @typedef {"advice" | "exact"} Kind */
/** @typedef {{advice?: BoardAdvice, exact?: Exact, refusal?: string, mayRetry?: boolean}} Found */

const PAUSE = 250;
const KEPT = 300;

export class Searches {
  /** @type {Map<string, Found>} */
  #found = new Map();
  /** @type {{kind: Kind, position: string} | null} */
  #wanted = null;
  #busy = false;
  #timer = 0;
  #answered;

  /** @param {() => void} answered */
  constructor(answered) {
    this.#answered = answered;
  }

  /** @param {Kind} kind @param {string} position */
  found(kind, position) {
    return this.#found.get(`${kind} ${position}`);
  }

  /** Search this, and nothing that was wanted before. @param {Kind} kind @param {string} position */
  want(kind, position) {
    this.rest();
    if (this.found(kind, position)) return;
    this.#timer = setTimeout(() => {
      this.#wanted = { kind, position };
      this.#next();
    }, PAUSE);
  }

  rest() {
    clearTimeout(this.#timer);
    this.#wanted = null;
  }

  /** Forget the failures that asking again might mend. */
  forgetFailures() {
    for (const [key, found] of this.#found) if (found.mayRetry) this.#found.delete(key);
  }

  async #next() {
    if (this.#busy || !this.#wanted) return;
    const { kind, position } = this.#wanted;
    this.#wanted = null;
    if (this.found(kind, position)) return;
    this.#busy = true;
    const found = await ask("POST", `/board/${kind}`, { link: position }).then(
      (answer) => ({ [kind]: answer }),
      // A 422 says why this position has no answer.
      (error) => ({
        refusal: reason(error),
        mayRetry: error instanceof Refusal && error.status !== 422,
      }),
    );
    this.#busy = false;
    this.#found.set(`${kind} ${position}`, found);
    if (this.#found.size > KEPT) this.#found.delete([...this.#found.keys()][0]);
    this.#answered();
    this.#next();
  }
}
