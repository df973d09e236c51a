// Points and the end of a round in words. Each award's label and sum come with the view.

import { fill, t, tn } from "../../lib/i18n.js";
import { isYou, playerName, sideName } from "../players.js";

/** @import { Award, AwardText, Move, Result, View } from "../../lib/wire.js" */
/** @import { Scene } from "../types.js" */
/** @typedef {Award & AwardText} WordedAward */

export const total = (/** @type {number[]} */ terms) => terms.reduce((sum, term) => sum + term, 0);

/** "+5"; a bounce can take points away. @param {number} points */
export const withSign = (points) => (points < 0 ? `−${-points}` : `+${points}`);

/** @param {Move | Result} source @returns {WordedAward[]} */
export const awardsOf = ({ awards, award_texts: texts }) =>
  awards.map((award, index) => ({ ...award, ...texts[index] }));

/** @param {Scene} scene @param {WordedAward} award */
export function describeAward(scene, { side, points, label, arithmetic }) {
  return `${sideName(scene, side)} ${withSign(points)}. ${[label, arithmetic].filter(Boolean).join(", ")}.`;
}

/** How the round ended. @param {Scene} scene @param {Result} result */
export function headline(scene, { ending, seat, sayings }) {
  if (seat === null || ending === "blocked")
    return sayings?.blocked || t("Blocked: nobody can play");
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

/** What tied rounds have added to the round in play; else nothing. @param {View} view */
export const carried = ({ ties, result }) =>
  ties && !result
    ? tn(
        "After a tie, this round is worth {n} point more.",
        "After the ties, this round is worth {n} points more.",
        ties,
      )
    : "";
