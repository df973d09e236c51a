// The rematch of a finished table. It is another table, with no socket here, so it is polled.

import { keepPledge } from "../../fairness/commitments.js";
import { find, make, offerButton } from "../../lib/dom.js";
import { N_, t } from "../../lib/i18n.js";
import { ask, reason } from "../../lib/net/api.js";

/** @import { Offer } from "../../lib/dom.js" */
/** @import { Rematch as Standing } from "../../lib/wire.js" */
/** @import { OnlineTable } from "./table.js" */

const ASK_EVERY = { waiting: 1500, playing: 10_000 };
const LABELS = {
  ask: N_("Rematch"),
  accept: N_("Accept the rematch"),
  go: N_("Go to the rematch"),
  watch: N_("Watch it"),
  see: N_("See the rematch"),
};

export class Rematch {
  /** As the server last said; none until someone asks. @type {Standing | null} */
  #standing = null;
  #timer = 0;

  /** @param {OnlineTable} online */
  constructor(online) {
    this.online = online;
    document.addEventListener("visibilitychange", () => this.check());
  }

  async check() {
    const { code, rematch } = this.online.table;
    if (!rematch || document.hidden) return;
    /** @type {Standing | null} */
    const now = await ask("GET", `/tables/${code}/rematch`).catch((error) => reason(error) && null);
    if (rematch !== this.online.table.rematch) return;
    if (now) this.#show(now);
    const status = now?.status ?? "playing";
    clearTimeout(this.#timer);
    if (status !== "finished") this.#timer = setTimeout(() => this.check(), ASK_EVERY[status]);
  }

  /** The summary's main button. @returns {Offer | null} */
  offer() {
    const button = this.#button();
    if (!button) return null;
    const joins = button === "ask" || button === "accept";
    const run = () => (joins ? this.#join() : location.assign(`/t/${this.#standing?.code}`));
    return { label: t(LABELS[button]), run, primary: true };
  }

  #button() {
    const button = this.#standing ? this.#standing.button : "ask";
    if (this.online.table.seat !== null || button === "see") return button;
    return button === "ask" ? null : "watch";
  }

  /** For the summary. */
  note() {
    if (!this.#standing) return "";
    const { state, text } = this.#standing;
    const declinable = state === "wanted" && this.online.table.seat !== null;
    const decline = { label: t("No, thanks"), run: () => this.#decline() };
    return make("p", "rematch-offer", make("b", "", text), declinable && offerButton(decline));
  }

  /** @param {Standing} standing */
  #show(standing) {
    const before = this.#standing;
    this.#standing = standing;
    if (standing.text === before?.text) return;
    this.online.playback.refreshOffers();
    if (!this.online.playback.summary.open) this.online.showNews(standing.text);
  }

  async #join() {
    const { table, deals, playback, widget } = this.online;
    if (!("commitments" in deals)) return;
    // The secret promised for a round that never came deals the first of the rematch.
    const entropy = deals.commitments.contribute(table.view.round + 1);
    try {
      const next = await ask("POST", `/tables/${table.code}/rematch`, { entropy });
      const pledge = deals.commitments.stored.pledges[table.view.round + 1];
      if (pledge) keepPledge(pledge);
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
