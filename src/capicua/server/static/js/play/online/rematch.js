// The rematch of a finished table. It is another table, with no socket here, so it is polled.

import { carry } from "../../fairness/commitments.js";
import { find, make, offerButton } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { ask, reason } from "../../lib/net/api.js";

/** @import { Offer } from "../../lib/dom.js" */
/** @import { Table } from "../../lib/wire.js" */
/** @import { OnlineTable } from "./table.js" */
/** @typedef {"none" | "wanted" | "asked" | "declined" | "withdrawn" | "lapsed" | "begun" | "over"} State */

const ASK_EVERY = { waiting: 1500, playing: 10_000 };

export class Rematch {
  /** @type {State} */
  #state = "none";
  #timer = 0;

  /** @param {OnlineTable} online */
  constructor(online) {
    this.online = online;
    document.addEventListener("visibilitychange", () => this.check());
  }

  async check() {
    const { rematch, seat } = this.online.table;
    if (!rematch || document.hidden) return;
    /** @type {Table | null} */
    const next = await ask("GET", `/tables/${rematch}`).catch((error) => reason(error) && null);
    if (rematch !== this.online.table.rematch) return;
    if (next) this.#become(stateOf(next, seat));
    const status = next?.status ?? "playing";
    clearTimeout(this.#timer);
    if (status !== "finished") this.#timer = setTimeout(() => this.check(), ASK_EVERY[status]);
  }

  /** The summary's main button. @returns {Offer | null} */
  offer() {
    const { rematch, seat } = this.online.table;
    const visit = (/** @type {string} */ label) => ({
      label,
      run: () => location.assign(`/t/${rematch}`),
      primary: true,
    });
    const open = ["wanted", "asked", "declined"].includes(this.#state);
    if (this.#state === "over") return visit(t("See the rematch"));
    if (seat === null) return open || this.#state === "begun" ? visit(t("Watch it")) : null;
    if (this.#state === "begun" || this.#state === "asked") return visit(t("Go to the rematch"));
    const label = open ? t("Join the rematch") : t("Rematch");
    return { label, run: () => this.#join(), primary: true };
  }

  /** For the summary. */
  note() {
    if (this.#state === "none") return "";
    const declinable = this.#state === "wanted" && this.online.table.seat !== null;
    const decline = { label: t("No, thanks"), run: () => this.#decline() };
    return make(
      "p",
      "rematch-offer",
      make("b", "", this.#words()),
      declinable && offerButton(decline),
    );
  }

  #words() {
    const { last, seat, seats } = this.online.table;
    const values = { name: seats[last.seat ?? 0].name ?? "" };
    return {
      none: "",
      wanted: t("{name} wants a rematch.", values),
      asked: t("You asked for a rematch."),
      declined: t("You declined the rematch."),
      withdrawn:
        last.seat === seat
          ? t("You withdrew the offer of a rematch.")
          : t("{name} withdrew the offer of a rematch.", values),
      lapsed: t("The offer of a rematch has expired."),
      begun: t("The rematch has begun."),
      over: t("The rematch is over."),
    }[this.#state];
  }

  /** @param {State} state */
  #become(state) {
    if (state === this.#state) return;
    this.#state = state;
    this.online.playback.refreshOffers();
    if (!this.online.playback.summary.open) this.online.showNews(this.#words());
  }

  async #join() {
    const { table, deals, playback, widget } = this.online;
    // The secret promised for a round that never came deals the first of the rematch.
    const entropy = deals.commitments.contribute(table.view.round + 1);
    try {
      const next = await ask("POST", `/tables/${table.code}/rematch`, { entropy });
      carry(deals.commitments.stored.pledges[table.view.round + 1] ?? null);
      location.assign(`/t/${next.code}`);
    } catch (error) {
      playback.summary.close();
      widget.notices.tell(reason(error));
    }
  }

  async #decline() {
    await ask("POST", `/tables/${this.online.table.rematch}/leave`).catch(reason);
    await this.check();
    find(this.online.playback.summary, ".summary-actions button").focus();
  }
}

/** @param {Table} next The rematch. @param {number | null} seat The reader's at the finished table. @returns {State} */
function stateOf(next, seat) {
  if (next.view.round) return next.status === "finished" ? "over" : "begun";
  if (next.closed) return next.closed.why === "expired" ? "lapsed" : "withdrawn";
  // The one who asked has left its page.
  if (!next.seats.some(({ kind }) => kind === "human")) return "withdrawn";
  if (next.seat !== null) return "asked";
  return seat === null || next.seats[seat].reserved ? "wanted" : "declined";
}
