// The server's commitment to each deal, as this device saw it, and the entropy sent in return.
// The commitment is always stored first, and the entropy drawn afterwards.

import { recall, remember } from "../lib/storage.js";

/** @import { Proof, Table } from "../lib/wire.js" */
/** @import { Verdict } from "./verify.js" */

/**
 * One round's record, as it is stored. `promise` is the commitment, and `taken` says that the
 * server accepted the request that carried `entropy`. `repeated` says that several requests did.
 * @typedef {{promise: string, entropy?: string, taken?: boolean, repeated?: boolean}} Pledge
 */
/** @typedef {{pledges: Record<number, Pledge | undefined>, verdicts: Record<number, Verdict | undefined>}} Stored */

const TABLES_KEPT = 40;
const PLEDGES_KEPT = 4;
const STARTS_KEPT = 8;

export function newEntropy() {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return [...words].map((word) => word.toString(16).padStart(8, "0")).join("");
}

/** The pledges made for tables that did not exist yet, one a promise. @returns {Pledge[]} */
const starts = () => storedList("starts");

/** Keep it for whichever table is first dealt from its promise. @param {Pledge} pledge */
export function keepPledge(pledge) {
  const others = starts().filter(({ promise }) => promise !== pledge.promise);
  remember("starts", JSON.stringify([...others, pledge].slice(-STARTS_KEPT)));
}

/** The entropy for a table that is about to be opened. @param {string} promise */
export function entropyFor(promise) {
  const before = starts().find((start) => start.promise === promise);
  const entropy = before?.entropy ?? newEntropy();
  keepPledge({ promise, entropy, repeated: Boolean(before) });
  return entropy;
}

export class Commitments {
  /** @param {Table} table */
  constructor(table) {
    const { code, seat, view, deal } = table;
    this.code = code;
    this.note(table);
    const promised = view.round ? view.round === 1 && deal.commitment : deal.next;
    const start = starts().find(({ promise }) => (promised || "").split("+").includes(promise));
    if (start && seat !== null && !this.stored.pledges[1]?.entropy)
      this.update(1, { ...start, taken: true });
  }

  /**
   * What to hold a proof to. If it has the entropy of a start made here, it must keep that start's
   * promise, unless the same promise was sent twice: only one table can have it.
   * @param {Proof} proof @param {number | null} seat
   */
  pledgeFor({ round, entropy }, seat) {
    const own = round === 1 && seat !== null && entropy[seat];
    const start = starts().find((each) => each.entropy === own && !each.repeated);
    return start ?? this.stored.pledges[round];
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
  return new Map(storedList("deals"));
}

/** @param {string} key @returns {any[]} */
export function storedList(key) {
  try {
    return [...JSON.parse(recall(key) ?? "[]")];
  } catch {
    return [];
  }
}
