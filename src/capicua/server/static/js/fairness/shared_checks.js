// In place of deal_checks.js at a duplicate table, where a proof comes only when a deal is open.

import { make } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { SharedRound } from "./shared_round.js";
import { badgeFor, listVerdicts } from "./verdicts.js";

/** @import { Fixture, Table } from "../lib/wire.js" */

const ASK_EVERY = 15_000;

export class SharedChecks {
  #timer = 0;

  /** @param {Table} table @param {Fixture} fixture @param {() => void} onVerdict */
  constructor(table, { code, round }, onVerdict) {
    this.round = new SharedRound(code, round);
    this.onVerdict = onVerdict;
    if (table.seat !== null) new SharedRound(code, round + 1).contribute();
  }

  /** The round's entropy was fixed by its draw. */
  entropy() {
    return undefined;
  }

  /** @param {Table} table */
  async receive({ previous, rules }) {
    if (!previous) return;
    this.round.notePlayed(rules, previous);
    await this.#check();
  }

  /** @param {number} deal */
  badge(deal) {
    const { verdicts, played } = this.round.notes;
    const badge = badgeFor(verdicts[deal] ?? (played[deal] && "sealed"));
    if (verdicts[deal]) {
      const link = make("a", "more", t("Compare the tables"));
      // The clock may be running here.
      Object.assign(link, { href: `${this.round.path}/deals/${deal}`, target: "_blank" });
      badge?.lastElementChild?.append(" ", link);
    }
    return badge;
  }

  async #check() {
    await this.round.checkPlayed();
    const { verdicts, played } = this.round.notes;
    listVerdicts(Object.keys({ ...verdicts, ...played }).map(Number), (deal) => this.badge(deal));
    this.onVerdict();
    clearTimeout(this.#timer);
    if (this.round.unchecked.length > 0) this.#timer = setTimeout(() => this.#check(), ASK_EVERY);
  }
}
