// Entries on their way to the engine. They go in order, and none is lost to a slow engine, a lost
// signal or a reload: each has an id, by which the sheet knows one that is sent again.

import { Refusal } from "../lib/net/api.js";
import { forget, recall, remember } from "../lib/storage.js";

const RETRY_MS = 2000;
// A weak signal holds a request far longer than this before it fails.
const SLOW_MS = 2500;

/** Its fields are those of capicua/pad/entries.py. @typedef {{do: string} & Record<string, any>} Entry */
/**
 * @typedef {object} Listener
 * @property {(entries: Entry[]) => Promise<string>} send
 * @property {(html: string) => void} answered
 * @property {(why: string) => void} refused
 * @property {(waiting: boolean) => void} waiting For a connection.
 */

export class Outbox {
  /** @type {Promise<void> | null} */
  #sending = null;
  #stale = false;
  #key;

  /** @param {string} code The sheet's. @param {Listener} listener */
  constructor(code, listener) {
    this.#key = `unsent.${code}`;
    this.listener = listener;
    this.entries = this.#stored;
  }

  /** @param {Entry} entry */
  add(entry) {
    const numbered = { ...entry, id: Math.random().toString(36).slice(2, 10) };
    this.entries.push(numbered);
    this.#store([...this.#stored, numbered]);
    return this.flush();
  }

  /** Settles once all is sent, and the sheet has been drawn afresh. */
  flush() {
    this.#stale = true;
    this.#sending ??= this.#sendAll().finally(() => {
      this.#sending = null;
    });
    return this.#sending;
  }

  async #sendAll() {
    // After a refusal they go one by one, so that only the one at fault is dropped.
    let most = Number.POSITIVE_INFINITY;
    while (this.#stale || this.entries.length) {
      this.#stale = false;
      const batch = this.entries.slice(0, most);
      const slow = setTimeout(() => this.listener.waiting(true), SLOW_MS);
      try {
        const html = await this.listener.send(batch).finally(() => clearTimeout(slow));
        this.#drop(batch);
        this.listener.answered(html);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (!error.status) await this.#wait();
        else if (batch.length > 1) most = 1;
        else {
          this.#drop(batch);
          this.#stale ||= batch.length > 0;
          this.listener.refused(error.message);
        }
      }
    }
  }

  async #wait() {
    this.#stale = true;
    this.listener.waiting(true);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }

  /** @param {Entry[]} batch */
  #drop(batch) {
    this.entries.splice(0, batch.length);
    this.listener.waiting(false);
    if (!batch.length) return;
    this.#store(this.#stored.filter(({ id }) => !batch.some((sent) => sent.id === id)));
  }

  /** Another tab's too. @returns {Entry[]} */
  get #stored() {
    return JSON.parse(recall(this.#key) ?? "[]");
  }

  /** @param {Entry[]} entries */
  #store(entries) {
    if (entries.length) remember(this.#key, JSON.stringify(entries));
    else forget(this.#key);
  }
}
