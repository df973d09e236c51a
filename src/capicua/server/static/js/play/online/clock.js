// The turn clock. The server keeps it; this only counts down what the server last said.

import { find, make, setText } from "../../lib/dom.js";
import { minutesAndSeconds, tn } from "../../lib/i18n.js";
import { ask, reason } from "../../lib/net/api.js";
import { play } from "../../lib/sound.js";

/** @import { Playback } from "../playback.js" */
/** @import { Table } from "../../lib/wire.js" */

const TICK = 200;
const HURRY_SECONDS = 10;
// This long past zero, the server must have started the clock afresh, as it does after an outage.
const OVERDUE_SECONDS = 4;

export class Clock {
  #digits = make("b");
  #face = make("span", "clock", make("i"), this.#digits);
  #deadline = Number.NaN;
  #warned = false;

  /** @param {Playback} playback @param {Table} table @param {number} arrived */
  constructor(playback, table, arrived) {
    this.playback = playback;
    this.table = table;
    this.#face.role = "timer";
    this.set(table, arrived);
    setInterval(() => this.#tick(), TICK);
    playback.addEventListener("shown", () => this.#tick());
  }

  /** @param {Table} table @param {number} arrived By `Date.now`, which runs on while a phone sleeps. */
  set(table, arrived) {
    this.#warned &&= table.seq === this.table.seq;
    this.table = table;
    this.#deadline = arrived + (table.clock?.left ?? Number.NaN) * 1000;
  }

  #tick() {
    const { widget } = this.playback;
    const { clock, view, seat } = this.table;
    const remaining = (this.#deadline - Date.now()) / 1000;
    const shown = widget.scene?.view;
    if (!clock || view.turn === null || Number.isNaN(remaining) || shown?.turn !== view.turn)
      return this.#face.remove();
    if (remaining < -OVERDUE_SECONDS) this.#askAgain();

    // The server allows extra for the deal and the bots' moves; the face stays full meanwhile.
    const left = Math.ceil(Math.min(Math.max(remaining, 0), clock.seconds));
    const hurry = left <= Math.min(HURRY_SECONDS, clock.seconds / 3);
    const holder = widget.seats.plate(view.turn) ?? find(widget.root, ".dock");
    if (this.#face.parentNode !== holder) holder.append(this.#face);
    setText(this.#digits, minutesAndSeconds(left));
    const words = tn("{n} second left", "{n} seconds left", left);
    this.#face.ariaLabel = words;
    this.#face.classList.toggle("hurry", hurry);
    this.#face.style.setProperty("--left", String(left / clock.seconds));
    if (!hurry || this.#warned || view.turn !== seat) return;
    this.#warned = true;
    widget.notices.announce(words);
    play("turn");
  }

  async #askAgain() {
    this.#deadline = Date.now();
    try {
      /** @type {Table} */
      const table = await ask("GET", `/tables/${this.table.code}`);
      if (table.seq === this.table.seq) this.set(table, Date.now());
      // The game has moved on without this window, whose clock would only mislead.
      else if (table.seq > this.table.seq) this.#deadline = Number.NaN;
    } catch (error) {
      // The page already says that the connection is lost.
      reason(error);
    }
  }
}
