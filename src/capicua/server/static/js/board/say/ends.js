// The ends in words.

import { t, tp } from "../../lib/i18n.js";
import { readAction } from "../actions.js";
import { isYou, playerName } from "../players.js";

/** @import { End, Move, View } from "../../lib/wire.js" */
/** @import { Scene } from "../types.js" */

/** "3, 5 or 6". @param {number[]} pips @param {string[]} others */
export function anyOf(pips, ...others) {
  const numbers = [...new Set(pips)].sort((a, b) => a - b).map(String);
  return new Intl.ListFormat(document.documentElement.lang, { type: "disjunction" }).format([
    ...numbers,
    ...others,
  ]);
}

/** The same after a "no", where Spanish has another word for "or". @param {number[]} pips */
export function noneOf(pips) {
  const numbers = [...new Set(pips)].sort((a, b) => a - b);
  const last = String(numbers.pop() ?? "");
  return numbers.length ? tp("nor", "{some} or {last}", { some: numbers.join(", "), last }) : last;
}

/** What a seat is known to hold none of, to follow a "no"; else nothing. @param {View} view @param {number} seat */
export const voidsOf = (view, seat) => view.matadors?.voids[seat] ?? noneOf(view.voids[seat]);

/** The same for the player of a pass or a draw, at that moment. @param {View} view @param {Move} move */
export const lackedAt = ({ matadors, moves }, move) =>
  matadors ? (matadors.lacked[moves.indexOf(move)] ?? "") : noneOf(move.lacked);

/** `play` in words, and which way round, where `action` says that. @param {string} play @param {string} action */
export function leaving(play, action) {
  const { outer } = readAction(action);
  return outer === null ? play : t("{play}, leaving {outer}", { play, outer });
}

/** @param {Scene} scene @param {Pick<End, "parent" | "owner">} end */
export function endName(scene, end) {
  if (scene.rules.layout !== "trains") return t("end of {tile}", { tile: end.parent });
  if (end.owner === null) return t("Mexican train");
  if (isYou(scene, end.owner)) return t("your train");
  return t("{name}’s train", { name: playerName(scene, end.owner) });
}

/** What a spinner's bare halves add to the count, unless counting is the player's job. @param {Scene} scene @param {End} end */
export const shownCount = ({ rules }, end) => (rules.claims ? null : end.counts);

/** @param {Scene} scene @param {End} end */
export function describeEnd(scene, end) {
  const values = { pip: end.pip, end: endName(scene, end) };
  const why = scene.view.refusals.ends[end.letter];
  if (!end.open) return `${t("{pip}, {end}: closed.", values)} ${why}`;
  if (end.due) return t("{pip}, {end}: must be covered.", values);
  const half = scene.view.matadors?.takes[end.pip];
  if (half === null) return t("{pip}, {end}: takes only a matador.", values);
  if (half) return t("{pip}, {end}: takes a {half} or a matador.", { ...values, half });
  if (shownCount(scene, end))
    return t("{pip}, {end}: open, and counts {count}.", { ...values, count: end.counts ?? 0 });
  return end.marked
    ? t("{pip}, {end}: marked, open to all.", values)
    : t("{pip}, {end}: open.", values);
}
