// The server's commitment to each deal, as this device saw it, and the entropy sent in return.
// The commitment is always stored first, and the entropy drawn afterwards.

import { recall, recallForTab, remember, rememberForTab } from "../lib/storage.js";

/** @import { Table } from "../lib/wire.js" */
/** @import { Verdict } from "./verify.js" */

/**
 * One round's record, as it is stored. `promise` is the commitment, and `taken` says that the
 * server accepted the request that carried `entropy`.
 * @typedef {{promise: string, entropy?: string, taken?: boolean}} Pledge
 */
/** @typedef {{pledges: Record<number, Pledge | undefined>, verdicts: Record<number, Verdict | undefined>}} Stored */

const TABLES_KEPT = 40;
const PLEDGES_KEPT = 4;
const STARTS_KEPT = 8;

export function newEntropy() {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return [...words].map((word) => word.toString(16).padStart(8, "0")).join("");
}

/**
 * Keep a pledge for the table that this tab is about to open. Without storage, its first deal
 * goes unverified.
 * @param {Pledge | null} pledge @returns {Pledge | null} The one kept before.
 */
export function carry(pledge) {
  const before = recallForTab("pledge");
  rememberForTab("pledge", JSON.stringify(pledge));
  return JSON.parse(before ?? "null");
}

/** Tell the other tabs of a pledge that is on its way. @param {Pledge} pledge */
export function noteStart(pledge) {
  remember("starts", JSON.stringify([...list("starts"), pledge].slice(-STARTS_KEPT)));
}

/**
 * Whether another start in this browser used the promise first, or took this one's place in the
 * queue. With no such start, a changed promise is the server's fault, and must be reported.
 * @param {Pledge} pledge @param {Table} table
 */
function superseded({ promise, entropy }, { deal }) {
  if ((deal.commitment ?? deal.next).split("+").includes(promise)) return false;
  /** @type {Pledge[]} */
  const starts = list("starts");
  const at = starts.findIndex((start) => start.entropy === entropy);
  return at >= 0 && (at < starts.length - 1 || starts[at - 1]?.promise === promise);
}

export class Commitments {
  /** @param {Table} table */
  constructor(table) {
    this.code = table.code;
    const carried = carry(null);
    if (carried && table.seat !== null && !superseded(carried, table)) {
      this.#change(({ pledges }, known) => {
        if (!known || (!pledges[1]?.entropy && pledges[1]?.promise === carried.promise))
          pledges[1] = { ...carried, taken: true };
      });
    }
    this.note(table);
  }

  /** @returns {Stored} */
  get stored() {
    return read().get(this.code) ?? { pledges: {}, verdicts: {} };
  }

  /** The first promise seen for a round is the one that binds. @param {Table} table */
  note({ view: { round }, deal }) {
    const { pledges } = this.stored;
    if (pledges[round + 1]) return;
    this.#change(({ pledges }) => {
      pledges[round + 1] = { promise: deal.next };
      if (deal.commitment) pledges[round] ??= { promise: deal.commitment };
      delete pledges[round - PLEDGES_KEPT];
    });
  }

  /** This device's entropy for a round that has been promised: always the same. @param {number} round */
  contribute(round) {
    if (!this.stored.pledges[round]?.entropy) this.update(round, { entropy: newEntropy() });
    return this.stored.pledges[round]?.entropy;
  }

  /** @param {number} round @param {Partial<Pledge>} changes */
  update(round, changes) {
    this.#change(({ pledges }) => Object.assign(pledges[round] ?? {}, changes));
  }

  /** @param {number} round @param {Verdict} verdict */
  saveVerdict(round, verdict) {
    this.#change(({ verdicts }) => Object.assign(verdicts, { [round]: verdict }));
  }

  /** Other tabs write here too, so nothing is held between changes. @param {(stored: Stored, known: boolean) => void} change */
  #change(change) {
    const [tables, stored] = [read(), this.stored];
    change(stored, tables.delete(this.code));
    remember("deals", JSON.stringify([...tables.set(this.code, stored)].slice(-TABLES_KEPT)));
  }
}

/** @returns {Map<string, Stored>} */
function read() {
  return new Map(list("deals"));
}

/** @param {string} key @returns {any[]} */
function list(key) {
  try {
    return [...JSON.parse(recall(key) ?? "[]")];
  } catch {
    return [];
  }
}
