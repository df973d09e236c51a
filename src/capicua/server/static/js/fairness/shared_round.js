// A duplicate round as this device knows it: the commitments that it saw, the entropy that it gave,
// and the deals that it played. It checks each deal once the server has opened it.

import { ask, reason } from "../lib/net/api.js";
import { remember } from "../lib/storage.js";
import { newEntropy, storedList } from "./commitments.js";

/** @import { Rules, SharedDeals, View } from "../lib/wire.js" */
/** @import { Dealt, Played, Verdict } from "./verify.js" */

/**
 * `taken` says that the server accepted `entropy`. A deal is `played` until it has its verdict.
 * @typedef {object} Notes
 * @property {string[]} promises
 * @property {string} [entropy]
 * @property {boolean} [taken]
 * @property {Record<number, Played | undefined>} played
 * @property {Record<number, Verdict | undefined>} verdicts
 */

const ROUNDS_KEPT = 40;

/** @returns {Map<string, Notes>} */
const read = () => new Map(storedList("shared"));

export class SharedRound {
  /** @param {string} code The tournament's. @param {number} number */
  constructor(code, number) {
    this.path = `/tournaments/${code}/rounds/${number}`;
  }

  /** @returns {Notes} */
  get notes() {
    return read().get(this.path) ?? { promises: [], played: {}, verdicts: {} };
  }

  get unchecked() {
    return Object.keys(this.notes.played).map(Number);
  }

  /** As an entrant, before the draw. The commitments are stored first. */
  async contribute() {
    if (this.notes.taken !== undefined || !(await this.#proofs())?.takes_entropy) return;
    const entropy = this.notes.entropy ?? newEntropy();
    this.#change((notes) => Object.assign(notes, { entropy }));
    const kept = await ask("PUT", `${this.path}/entropy`, { entropy }).catch(unanswered);
    // Another of the player's devices may have come first.
    if (kept) this.#change((notes) => Object.assign(notes, { taken: kept.entropy === entropy }));
  }

  /** @param {Rules} rules @param {View} view As the deal ended. */
  notePlayed(rules, { round, layout, moves, result }) {
    if (this.notes.verdicts[round] || !result) return;
    const view = {
      round,
      layout: layout.map(({ tile, seat }) => ({ tile, seat })),
      moves: moves.map(({ seat, action }) => ({ seat, action })),
      result: { hands: result.hands },
    };
    this.#change(({ played }) => Object.assign(played, { [round]: { rules, view } }));
  }

  /** Gives a verdict to each deal that was played here and is now open. */
  async checkPlayed() {
    const check = this.unchecked.length > 0 && (await this.#checker());
    for (const deal of this.unchecked) {
      const played = this.notes.played[deal];
      const verdict = check && played && check(deal, [played]);
      if (!verdict) continue;
      this.#change((notes) => {
        notes.verdicts[deal] = verdict;
        delete notes.played[deal];
      });
    }
  }

  /** The verdict on the hands that a page shows. @param {number} deal @param {Dealt[]} shown */
  async checkShown(deal, shown) {
    await this.checkPlayed();
    const played = this.notes.verdicts[deal];
    return isFault(played) ? played : (await this.#checker())?.(deal, shown);
  }

  /** With no connection there is none, and so no verdict. */
  async #checker() {
    const proofs = await this.#proofs();
    const checker = proofs && (await import("./verify.js").catch(() => null));
    if (!proofs || !checker) return null;
    return (/** @type {number} */ deal, /** @type {(Played | Dealt)[]} */ seen) =>
      checker.verifyShared(proofs, deal, seen, this.notes);
  }

  /** The first commitment seen for a deal is the one that binds. */
  async #proofs() {
    /** @type {SharedDeals | null} */
    const proofs = await ask("GET", `${this.path}/deals`).catch(unanswered);
    if (!proofs) return null;
    this.#change(({ promises }) => promises.push(...proofs.commitments.slice(promises.length)));
    return proofs;
  }

  /** Other tabs write here too, so nothing is held between changes. @param {(notes: Notes) => unknown} change */
  #change(change) {
    const [rounds, notes] = [read(), this.notes];
    change(notes);
    rounds.delete(this.path);
    remember("shared", JSON.stringify([...rounds.set(this.path, notes)].slice(-ROUNDS_KEPT)));
  }
}

/** @param {Verdict | undefined} verdict */
export const isFault = (verdict) =>
  verdict === "dropped" || verdict === "wrong-secret" || verdict === "wrong-tiles";

/** @param {unknown} error */
function unanswered(error) {
  reason(error);
  return null;
}
