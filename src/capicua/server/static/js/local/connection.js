// The table page's connection to a match on this device. play/online/socket.js is the other kind.

import { Refusal, reason } from "../lib/net/api.js";
import { callEngine, events } from "./engine.js";

/** @import { Table } from "../lib/wire.js" */
/** @import { Connection, Listener } from "../play/table_page.js" */

/** @implements {Connection} */
export class LocalConnection {
  /** @param {Table} table The latest. @param {Listener} listener */
  constructor(table, listener) {
    this.table = table;
    this.listener = listener;
    events.addEventListener("changed", (event) => {
      if (/** @type {CustomEvent} */ (event).detail === table.code) this.connect();
    });
    // A page that Back restores has heard nothing meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && this.connect());
  }

  /** Catch up with what is stored. */
  connect() {
    return this.#call("match.look", {});
  }

  /** On a shared device, show this seat its tiles. @param {number} seat */
  uncover(seat) {
    return this.#call("match.look", { seat });
  }

  /** @param {number} seq @param {string} action */
  async act(seq, action) {
    const taken = await this.#call("match.act", { seq, action, seat: this.table.seat ?? "" });
    // Another tab may have moved first.
    if (!taken && seq === this.table.seq) await this.#call("match.look", this.#seat, false);
  }

  /** @param {number} seq */
  takeBack(seq) {
    return this.#ask("match.take_back", { seq, ...this.#seat });
  }

  async resign() {
    await this.#call("match.resign", this.#seat);
  }

  /** @returns {Record<string, number>} */
  get #seat() {
    return this.table.seat === null ? {} : { seat: this.table.seat };
  }

  /** @param {string} name @param {Record<string, string | number>} values */
  async #ask(name, values) {
    /** @type {Table[]} */
    const tables = await callEngine(name, values, this.table.code);
    for (const table of tables) {
      if (table.seq === this.table.seq && table.seat === this.table.seat) continue;
      this.table = table;
      this.listener.table(table);
    }
  }

  /** As `#ask`, but a refusal goes to the listener. @param {string} name @param {Record<string, string | number>} values */
  async #call(name, values, tell = true) {
    try {
      await this.#ask(name, values);
      return true;
    } catch (error) {
      const why = reason(error);
      if (tell) this.listener.refusal(why);
      // It was deleted in another tab.
      if (error instanceof Refusal && error.status === 404) this.listener.state("refused", why);
      return false;
    }
  }
}
