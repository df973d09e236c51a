// Redoes a finished round's deal from its proof, as docs/deals.md describes.

import { sha256 } from "./sha256.js";

/** @import { Proof, Rules, SharedDeals, Table, View } from "../lib/wire.js" */
/** @import { Pledge } from "./commitments.js" */

/**
 * "verified" needs all of it: the promise kept, the tiles as shuffled, and this device's entropy
 * mixed in. "consistent" lacks only the last, and "elsewhere" has another device's in its place.
 * The rest are faults.
 * @typedef {"verified" | "consistent" | "elsewhere" | "dropped" | "wrong-secret" | "wrong-tiles"} Verdict
 */

/**
 * As much of a finished round's view as its check needs.
 * @typedef {object} Ended
 * @property {number} round
 * @property {Pick<View["layout"][number], "tile" | "seat">[]} layout
 * @property {Pick<View["moves"][number], "seat" | "action">[]} moves
 * @property {{hands: string[][]} | null} result
 */
/** @typedef {{rules: Rules, view: Ended}} Played */
/** @typedef {{rules: Rules, hands: string[][], rest: string[]}} Dealt */

/** By the option `redeal`: so many doubles in one hand throw the deal in. @type {Record<string, number | undefined>} */
const TOO_MANY_DOUBLES = { "four-doubles": 4, "five-doubles": 5, "five-doubles-or-suit": 5 };
const TOO_LONG_A_SUIT = 6;
// Far more than chance ever needs; rules that no deal satisfies must not hang the page.
const MOST_ATTEMPTS = 5000;

const halves = (/** @type {string} */ tile) => tile.split("-").map(Number);
const isDouble = (/** @type {string} */ tile) => new Set(halves(tile)).size === 1;

/**
 * @param {Pick<Table, "rules" | "seats" | "seat">} table @param {View} round As it ended.
 * @param {Proof} proof @param {Pledge} [pledge] What this device noted before the deal.
 * @returns {Verdict}
 */
export function verify(table, round, proof, pledge) {
  const { seat, seats } = table;
  const given = seat !== null && Boolean(pledge?.entropy);
  const mixedIn = given && proof.entropy[seat] === pledge?.entropy;
  const leftOut = given && !mixedIn && pledge?.taken;
  // A seat has one number in a deal, the latest. Only an account can have a second device.
  const elsewhere = leftOut && Boolean(seats[seat].username);
  if (proof.round !== round.round || !keepsPromise(table, proof, pledge)) return "wrong-secret";
  const key = sha256([proof.secret, ...proof.entropy].join(":"));
  if (!dealtBy(key, table.rules, round) || !ledBy(key, table.rules, round)) return "wrong-tiles";
  if (leftOut) return elsewhere ? "elsewhere" : "dropped";
  return mixedIn ? "verified" : "consistent";
}

/**
 * A duplicate deal, as this device played it or as a page shows it. There is no verdict while it
 * is sealed.
 * @param {SharedDeals} proofs @param {number} number @param {(Played | Dealt)[]} seen
 * @param {{promises: string[], entropy?: string, taken?: boolean}} noted
 * @returns {Verdict | undefined}
 */
export function verifyShared(proofs, number, seen, { promises, entropy, taken }) {
  const secret = proofs.secrets[number - 1];
  if (!secret) return undefined;
  if (sha256(secret) !== promises[number - 1]) return "wrong-secret";
  const given = proofs.entropy.map(({ value }) => value);
  for (const each of seen) {
    const { rules } = each;
    const key = sha256(`${secret}:${sha256(given.join(":"))}${":".repeat(rules.players - 1)}`);
    const holds =
      "view" in each
        ? dealtBy(key, rules, each.view) && ledBy(key, rules, each.view)
        : JSON.stringify(shuffle(key, rules, number)) ===
          JSON.stringify({ hands: each.hands, rest: each.rest });
    if (!holds) return "wrong-tiles";
  }
  if (entropy && given.includes(entropy)) return "verified";
  return taken ? "dropped" : "consistent";
}

/**
 * Anything that the server could add after the promise would let it pick the deal: a second
 * secret, or entropy for a bot or for a seat that is not there.
 * @param {Pick<Table, "seats" | "seat">} table @param {Proof} proof @param {Pledge} [pledge]
 */
function keepsPromise({ seats, seat }, { round, commitment, secret, entropy }, pledge) {
  const hashes = secret.split("+").map(sha256);
  const strangers =
    round === 1 && hashes.length === seats.length && seats.every(({ kind }) => kind !== "bot");
  const promised = strangers && seat !== null ? [commitment, hashes[seat]] : [commitment];
  return (
    hashes.join("+") === commitment &&
    (hashes.length === 1 || strangers) &&
    (!pledge || promised.includes(pledge.promise)) &&
    entropy.length === seats.length &&
    seats.every(({ kind }, at) => kind !== "bot" || !entropy[at])
  );
}

/** Each seat laid or still holds just what it was dealt and drew. @param {string} key @param {Rules} rules @param {Ended} round */
function dealtBy(key, rules, round) {
  const deal = shuffle(key, rules, round.round);
  if (!deal || !round.result) return false;
  const { hands, rest } = deal;
  const { tile: first, holder } = takeFirstTile(rules, round.round, deal);
  if (first && first !== round.layout[0]?.tile) return false;
  if (holder !== undefined && holder !== round.moves[0]?.seat) return false;
  for (const { seat, action } of round.moves) {
    if (action === "draw") hands[seat].push(rest.shift() ?? "");
  }
  const left = round.result.hands;
  return hands.every((hand, seat) => {
    const laid = round.layout.filter((each) => each.seat === seat).map(({ tile }) => tile);
    return [...laid, ...left[seat]].sort().join() === hand.sort().join();
  });
}

/**
 * Take out of the deal a tile that starts on the table: one turned up, or a centre from a hand.
 * @param {Rules} rules @param {number} number @param {{hands: string[][], rest: string[]}} deal
 * @returns {{tile?: string, holder?: number}}
 */
function takeFirstTile(rules, number, { hands, rest }) {
  if (rules.turned_up) return { tile: rest.shift() };
  if (rules.centre_from === "set-aside") return {};
  const doubles = hands.flat().filter(isDouble);
  const highest = Math.max(...doubles.map((tile) => halves(tile)[0]));
  const pip = rules.centre_from === "highest" ? highest : rules.max_pip - number + 1;
  const tile = `${pip}-${pip}`;
  while (rest.includes(tile)) for (const hand of hands) hand.push(...rest.splice(0, 1));
  const holder = hands.findIndex((hand) => hand.includes(tile));
  hands[holder] = hands[holder].filter((each) => each !== tile);
  return { tile, holder };
}

/** @param {string} key @param {Rules} rules @param {Ended} round */
function ledBy(key, rules, { round, moves }) {
  if (rules.centre_from !== "set-aside") return true;
  if ((round === 1 ? rules.lead : rules.later_leads) !== "lot") return true;
  return moves[0]?.seat === Number(BigInt(`0x${sha256(`${key}:lot`)}`) % BigInt(rules.players));
}

/** @param {string} key @param {Rules} rules @param {number} number */
function shuffle(key, rules, number) {
  const tiles = tilesInPlay(rules, number);
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const order = tiles.map((tile) => `${sha256(`${key}:${attempt}:${tile}`)} ${tile}`).sort();
    const rest = order.map((entry) => entry.split(" ")[1]);
    const hands = Array.from({ length: rules.players }, () => rest.splice(0, rules.hand_size));
    if (!needsRedeal(rules, hands)) return { hands, rest };
  }
  return null;
}

/** @param {Rules} rules @param {number} number */
function tilesInPlay({ max_pip, drop_blank, layout, centre_from }, number) {
  const setAside = (layout === "trains" || layout === "feet") && centre_from === "set-aside";
  const centre = setAside ? max_pip - number + 1 : -1;
  const tiles = [];
  for (let high = drop_blank ? 1 : 0; high <= max_pip; high++) {
    for (let low = 0; low <= high; low++) tiles.push(`${high}-${low}`);
  }
  return tiles.filter((tile) => tile !== `${centre}-${centre}`);
}

/** @param {Rules} rules @param {string[][]} hands */
function needsRedeal({ redeal, centre_from }, hands) {
  const most = Math.max(...hands.map((hand) => hand.filter(isDouble).length));
  if (redeal === "no-double" || centre_from === "highest") return !most;
  if (most >= (TOO_MANY_DOUBLES[redeal] ?? Infinity)) return true;
  return redeal === "five-doubles-or-suit" && hands.some(hasLongSuit);
}

/** @param {string[]} hand */
function hasLongSuit(hand) {
  const tiles = hand.map(halves);
  const holding = (/** @type {number} */ pip) => tiles.filter((tile) => tile.includes(pip)).length;
  return tiles.flat().some((pip) => holding(pip) >= TOO_LONG_A_SUIT);
}
