// A tournament's match: the round's time limit, and the way back to the standings.

import { find, make, setText } from "../../lib/dom.js";
import { minutesAndSeconds, t } from "../../lib/i18n.js";

/** @import { Offer } from "../../lib/dom.js" */
/** @import { Table } from "../../lib/wire.js" */
/** @import { OnlineTable } from "./table.js" */

const TICK = 500;
const WARN_SECONDS = 300;
// To read the result. Any tap or key keeps the player here.
const RETURN_AFTER = 10_000;

export class TournamentMatch {
  #endsAt = Number.NaN;
  #called = false;

  /** @param {OnlineTable} online */
  constructor(online) {
    const { table, playback } = online;
    this.online = online;
    this.standings = /** @type {HTMLAnchorElement} */ (find(document, ".to-standings")).href;
    this.limit = find(document, ".time-limit");
    this.receive(table);
    setInterval(() => this.#tick(), TICK);
    if (table.seat !== null && table.status !== "finished")
      playback.addEventListener("ended", () => this.#returnSoon(), { once: true });
  }

  /** @param {Table} table */
  receive({ tournament }) {
    this.#endsAt = Date.now() + (tournament?.seconds_left ?? Number.NaN) * 1000;
    this.#tick();
  }

  /** The summary's main button. @returns {Offer} */
  offer() {
    return { label: t("Standings"), run: () => location.assign(this.standings), primary: true };
  }

  /** For the summary. */
  note() {
    const { tournament } = this.online.playback.table;
    return tournament?.on_time ? make("p", "", t("Time was up, so that hand was the last.")) : "";
  }

  #tick() {
    const left = Math.max(0, Math.ceil((this.#endsAt - Date.now()) / 1000));
    this.limit.hidden = Number.isNaN(left);
    if (this.limit.hidden) return;
    const time = minutesAndSeconds(left);
    setText(this.limit, left ? t("Time limit: {time}", { time }) : t("Time! Finish the hand."));
    this.limit.classList.toggle("ending", left <= WARN_SECONDS);
    if (left || this.#called) return;
    this.#called = true;
    this.online.showNews(t("Time is up. When this hand ends, the leaders win."));
  }

  #returnSoon() {
    const timer = setTimeout(() => location.assign(this.standings), RETURN_AFTER);
    for (const kind of ["pointerdown", "keydown", "pagehide"])
      addEventListener(kind, () => clearTimeout(timer), { once: true, capture: true });
  }
}
