// Points and the end of a round in words. Each award's label and sum come with the view.

import { fill, t } from "../../lib/i18n.js";
import { isYou, playerName, sideName } from "../players.js";

/** @import { Award, AwardText, Move, Result } from "../../lib/wire.js" */
/** @import { Scene } from "../types.js" */
/** @typedef {Award & AwardText} WordedAward */

export const total = (/** @type {number[]} */ terms) => terms.reduce((sum, term) => sum + term, 0);

/** @param {Move | Result} source @returns {WordedAward[]} */
export const awardsOf = ({ awards, award_texts: texts }) =>
  awards.map((award, index) => ({ ...award, ...texts[index] }));

/** @param {Scene} scene @param {WordedAward} award */
export function describeAward(scene, { side, points, label, arithmetic }) {
  return `${sideName(scene, side)} +${points}. ${[label, arithmetic].filter(Boolean).join(", ")}.`;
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
export function verdict(scene, { verdict, seat, winner }) {
  if (seat === null || winner === null) return verdict;
  return fill(verdict, { side: sideName(scene, winner), player: playerName(scene, seat) });
}
