// The board as the server last gave it. Changes are sent one at a time, in the order tapped, and
// the address follows the answers.

import { ask, reason } from "../lib/net/api.js";

/** @import { Board } from "../lib/wire.js" */
/** @typedef {{kind: string, seat?: number, number?: number, text?: string}} Change */
/** Decides on a change once the earlier ones are answered. @typedef {(board: Board) => Change | null} Intent */

// Browsers refuse a stream of changes to the address.
const SETTLE = 150;
/** Back undoes these, since they leave a mode or remove something. */
const NEW_ENTRY = ["edit", "edit-here", "analyse", "cut"];

export class Session extends EventTarget {
  /** The links that Undo leads back to. @type {string[]} */
  #undone = [];
  #queue = Promise.resolve();
  /** Steps that are not sent yet. They go as one. @type {{by: number} | null} */
  #steps = null;
  /** Goes up with Back and Forward, after which no earlier answer counts. */
  #visit = 0;
  #settling = 0;
  #refuse;

  /**
   * Sends a "change" event with each new board.
   * @param {Board} board @param {(why: string) => void} refuse
   */
  constructor(board, refuse) {
    super();
    this.board = board;
    this.#refuse = refuse;
    addEventListener("popstate", () => {
      clearTimeout(this.#settling);
      this.#visit += 1;
      this.#undone = [];
      const link = location.search.slice(1);
      this.#enqueue(() => this.#load(link));
    });
    // A link may be followed before the address has settled.
    addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("a")) this.writeAddress();
    });
    this.writeAddress();
  }

  get address() {
    return `${location.pathname}?${this.board.link}`;
  }

  get canUndo() {
    return this.#undone.length > 0;
  }

  /** @param {Change | Intent} wanted */
  change(wanted) {
    return this.#enqueue(async () => {
      const before = this.board;
      const change = typeof wanted === "function" ? wanted(before) : wanted;
      if (change) await this.#load(before.link, change);
    });
  }

  /** Along the line on show. @param {number} by */
  step(by) {
    if (this.#steps) {
      this.#steps.by += by;
      return;
    }
    const steps = { by };
    this.change(({ lines, line, at }) => {
      if (this.#steps === steps) this.#steps = null;
      const number = Math.min(Math.max(at + steps.by, 0), lines[line].length);
      return number === at ? null : { kind: "go", seat: line, number };
    });
    this.#steps = steps;
  }

  undo() {
    this.#enqueue(async () => {
      const link = this.#undone.at(-1);
      if (link) await this.#load(link, undefined, () => this.#undone.pop());
    });
  }

  writeAddress() {
    clearTimeout(this.#settling);
    history.replaceState(null, "", this.address);
  }

  /** @param {() => Promise<void>} job */
  #enqueue(job) {
    const visit = this.#visit;
    this.#steps = null;
    const done = this.#queue.then(() => (visit === this.#visit ? job() : undefined));
    const told = done.catch((error) => this.#refuse(reason(error)));
    this.#queue = told.catch(reportError);
    return this.#queue;
  }

  /** @param {string} link @param {Change} [change] @param {() => void} [answered] */
  async #load(link, change, answered) {
    const [visit, before] = [this.#visit, this.board];
    /** @type {Board} */
    const board = await ask("POST", "/board", { link, change });
    if (visit !== this.#visit) return;
    answered?.();
    if (change && board.link !== before.link) {
      if (before.editing && board.editing) this.#undone.push(before.link);
      else if (NEW_ENTRY.includes(change.kind)) {
        this.#undone = [];
        this.writeAddress();
        history.pushState(null, "", `${location.pathname}?${board.link}`);
      }
    }
    this.board = board;
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.writeAddress(), SETTLE);
    this.dispatchEvent(new Event("change"));
  }
}
