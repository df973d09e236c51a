// Points in words: why they were paid, and the sum behind them.

import { N_, NP_, t } from "../../lib/i18n.js";
import { isYou, playerName, sideName, sideOf } from "../players.js";

/** @import { Award, Result, Scene } from "../types.js" */

/** @type {Record<string, string | undefined>} */
const REASONS = {
  fives: NP_("award", "Fives"),
  threes: NP_("award", "Threes"),
  "double-header": N_("Double header: both ends match"),
  "triple-header": N_("Triple header: both ends match, one a double"),
  muggins: N_("Muggins: a missed score"),
  "false-claim": N_("A claim with no score"),
  "false-call": N_("A wrong call of muggins"),
  "pase-corrido": N_("Pase corrido: everyone else passed"),
  overshoot: N_("Past the target, so it does not count"),
  pips: NP_("award", "Pips left in hand"),
  point: N_("Winning the round"),
  penalty: NP_("award", "Pips left in hand"),
  capicua: N_("Capicúa: the last tile fits both ends"),
  chuchazo: N_("Chuchazo: out on the double blank"),
  prize: N_("Prize for this round"),
};
/** @type {Record<string, number | undefined>} */
const DIVISORS = { fives: 5, threes: 3 };

export const reason = (/** @type {Award} */ award) => t(REASONS[award.reason] ?? award.reason);
export const total = (/** @type {number[]} */ terms) => terms.reduce((sum, term) => sum + term, 0);

/** "6 + 4 − 3 = 7". @param {number[]} terms */
export function sum(terms) {
  if (terms.length < 2) return String(total(terms));
  return `${terms.join(" + ").replaceAll("+ -", "− ")}\u00a0=\u00a0${total(terms)}`;
}

/** @param {Award} award */
export function arithmetic({ reason, terms, points }) {
  if (!terms.length) return "";
  const added = sum(terms);
  if (total(terms) === points) return terms.length > 1 ? added : "";
  if (DIVISORS[reason]) return `${added}; ${total(terms)} ÷ ${DIVISORS[reason]} = ${points}`;
  const rounded = reason === "pips" || reason === "penalty";
  return rounded ? t("{sum}, rounded to {points}", { sum: added, points }) : added;
}

/** @param {Scene} scene @param {Award} award */
export function describeAward(scene, award) {
  const why = [reason(award), arithmetic(award)].filter(Boolean).join(", ");
  return `${sideName(scene, award.side)} +${award.points}. ${why}.`;
}

/** How the round ended. @param {Scene} scene @param {Result} result */
export function headline(scene, { ending, seat }) {
  if (seat === null || ending === "blocked") return t("Blocked: nobody can play");
  const own = isYou(scene, seat);
  const name = playerName(scene, seat);
  if (ending === "out") return own ? t("Domino! You went out") : t("{name} went out", { name });
  return own ? t("You reached the target") : t("{name} reached the target", { name });
}

/** Who won a block and why; else nothing. @param {Scene} scene @param {Result} result */
export function verdict(scene, { ending, seat, winner, weights, tied }) {
  const { rules } = scene;
  if (ending !== "blocked" || rules.payout === "penalty") return "";
  if (seat === null || winner === null) {
    return tied ? t("The lightest hands are level, so nobody wins.") : t("Nobody wins a block.");
  }
  const name = sideName(scene, winner);
  if (tied) return t("The lightest hands are level, so the side that led wins: {name}.", { name });
  const ours = weights.filter((_, each) => sideOf(scene, each) === winner);
  const theirs = weights.filter((_, each) => sideOf(scene, each) !== winner);
  if (rules.teams && rules.block_winner === "side") {
    const values = { name, light: sum(ours), heavy: sum(theirs) };
    return t("The lighter pair wins: {name}, with {light} against {heavy}.", values);
  }
  const values = {
    name: playerName(scene, seat),
    light: weights[seat],
    heavy: Math.min(...theirs),
  };
  return t("The lightest hand wins: {name}, with {light} against {heavy}.", values);
}
