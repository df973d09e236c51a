// Provable deals at the table: gives this device's chance, checks each proof, and shows the verdict.

import { find, make } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ask, reason } from "../lib/net/api.js";
import { Ledger } from "./commitments.js";

/** @import { Table } from "../play/online/types.js" */

export class Deals {
  /** The round whose entropy went with an action that is not yet confirmed. */
  #offered = 0;
  /** The last round whose proof has come, or been asked for. */
  #proved = 0;

  /** @param {Table} table @param {() => void} onVerdict */
  constructor(table, onVerdict) {
    this.ledger = new Ledger(table);
    this.onVerdict = onVerdict;
    this.panel = find(document, "#deals");
    this.#list();
  }

  /** For an action taken in `round`. @param {number} round */
  entropy(round) {
    this.#offered = round + 1;
    return this.ledger.contribute(round + 1);
  }

  /** @param {Table} table */
  async receive(table) {
    if (this.#offered && table.last.kind === "action" && table.last.seat === table.seat) {
      this.ledger.amend(this.#offered, { taken: true });
      this.#offered = 0;
    }
    this.ledger.note(table);
    const ended = table.sheet.at(-1)?.round;
    if (!ended || this.ledger.page.verdicts[ended]) return;
    const asked = this.#proved >= ended;
    this.#proved = ended;
    if (table.previous) return this.#check(table);
    // The round ended while this page was closed, unless its check is still under way.
    if (asked) return;
    await ask("GET", `/tables/${table.code}`).then((whole) => this.#check(whole), reason);
  }

  /** The verdict on a round, if there is one yet. @param {number} round */
  seal(round) {
    const verdict = this.ledger.page.verdicts[round];
    const seal = verdict && find(this.panel, `.seals [data-verdict="${verdict}"]`);
    return seal ? /** @type {HTMLElement} */ (seal.cloneNode(true)) : null;
  }

  /** @param {Table} table */
  async #check(table) {
    const { previous, deal } = table;
    if (!previous || !deal.proof) return;
    // With no connection the round stays unchecked.
    const checker = await import("./verify.js").catch(() => null);
    if (!checker) return;
    const pledge = this.ledger.page.pledges[previous.round];
    this.ledger.settle(previous.round, checker.verify(table, previous, deal.proof, pledge));
    this.#list();
    this.onVerdict();
  }

  #list() {
    const rounds = Object.keys(this.ledger.page.verdicts).map(Number).reverse();
    const rows = rounds.map((round) =>
      make("li", "", make("b", "", t("Round {round}.", { round })), this.seal(round)),
    );
    find(this.panel, ".verdicts").replaceChildren(...rows);
    // A fault stays in sight for the rest of the match.
    find(document, ".deal-alarm").hidden = !this.panel.querySelector(".verdicts .seal-fault");
  }
}
