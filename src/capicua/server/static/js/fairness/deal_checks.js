// Provable deals at the table: gives this device's entropy, checks each proof, and shows the verdict.

import { ask, reason } from "../lib/net/api.js";
import { Commitments } from "./commitments.js";
import { badgeFor, listVerdicts } from "./verdicts.js";

/** @import { Table } from "../lib/wire.js" */

export class DealChecks {
  /** The round whose entropy went with an action that is not yet confirmed. */
  #offered = 0;
  /** The last round whose proof has come, or been asked for. */
  #proved = 0;

  /** @param {Table} table @param {() => void} onVerdict */
  constructor(table, onVerdict) {
    this.commitments = new Commitments(table);
    this.onVerdict = onVerdict;
    this.#list();
  }

  /** For an action taken in `round`. @param {number} round */
  entropy(round) {
    this.#offered = round + 1;
    return this.commitments.contribute(round + 1);
  }

  /** @param {Table} table */
  async receive(table) {
    if (this.#offered && table.last.kind === "action" && table.last.seat === table.seat) {
      this.commitments.update(this.#offered, { taken: true });
      this.#offered = 0;
    }
    this.commitments.note(table);
    const ended = table.sheet.at(-1)?.round;
    if (!ended || this.commitments.stored.verdicts[ended]) return;
    const asked = this.#proved >= ended;
    this.#proved = ended;
    if (table.previous) return this.#check(table);
    // The round ended while this page was closed, unless its check is still under way.
    if (asked) return;
    await ask("GET", `/tables/${table.code}`).then((whole) => this.#check(whole), reason);
  }

  /** The verdict on a round, if there is one yet. @param {number} round */
  badge(round) {
    return badgeFor(this.commitments.stored.verdicts[round]);
  }

  /** @param {Table} table */
  async #check(table) {
    const { previous, deal } = table;
    if (!previous || !deal.proof) return;
    // With no connection the round stays unchecked.
    const checker = await import("./verify.js").catch(() => null);
    if (!checker) return;
    const pledge = this.commitments.pledgeFor(deal.proof, table.seat);
    this.commitments.saveVerdict(
      previous.round,
      checker.verify(table, previous, deal.proof, pledge),
    );
    this.#list();
    this.onVerdict();
  }

  #list() {
    const rounds = Object.keys(this.commitments.stored.verdicts).map(Number);
    listVerdicts(rounds, (round) => this.badge(round));
  }
}
