// Marks the seats whose players the server has lost touch with.

import { find, make } from "../../lib/dom.js";
import { t, tp } from "../../lib/i18n.js";

/** @import { Playback } from "../playback.js" */
/** @import { Table } from "../../lib/wire.js" */

// The server repeats "absent" while it is true, and the message that ends it may be lost.
const EXPIRES_AFTER = 15_000;

export class Presence {
  /** @type {Set<number>} */
  #absent = new Set();
  #expiryTimer = 0;

  /** @param {Playback} playback @param {(news: string) => void} showNews */
  constructor(playback, showNews) {
    this.playback = playback;
    this.showNews = showNews;
    playback.addEventListener("shown", () => this.#mark());
    this.#mark();
  }

  /** @param {{type: string, seats?: number[]}} message */
  receiveMessage({ type, seats = [] }) {
    if (type !== "absent") return;
    const { table } = this.playback;
    for (const seat of seats) {
      if (!this.#absent.has(seat) && seat !== table.seat)
        this.showNews(t("{name} is not connected.", { name: table.seats[seat].name ?? "" }));
    }
    this.#absent = new Set(seats);
    this.#mark();
    clearTimeout(this.#expiryTimer);
    if (seats.length)
      this.#expiryTimer = setTimeout(() => this.receiveMessage({ type }), EXPIRES_AFTER);
  }

  /** A player who moves is back. @param {Table} table */
  receive({ last }) {
    if (last.kind === "action" && last.seat !== null) this.#absent.delete(last.seat);
  }

  #mark() {
    const { table, widget } = this.playback;
    for (const [seat, { timeouts, forfeited }] of table.seats.entries()) {
      const plate = widget.seats.plate(seat);
      if (!plate) continue;
      // The plate already shows a timeout or a forfeit.
      const told = Boolean(timeouts || forfeited);
      plate.classList.toggle("absent", told || this.#absent.has(seat));
      plate.querySelector(".unconnected")?.remove();
      if (told || !this.#absent.has(seat)) continue;
      find(plate, ".seat-role").append(make("span", "unconnected", tp("seat", "Away")));
    }
  }
}
