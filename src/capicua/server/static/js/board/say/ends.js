// The ends in words, and why a tile cannot go on them.

import { t, tp } from "../../lib/i18n.js";
import { tileOf } from "../actions.js";
import { halves } from "../pieces.js";
import { isYou, playerName } from "../players.js";

/** @import { End, Scene } from "../types.js" */

/** "3, 5 or 6". @param {number[]} pips */
export function anyOf(pips) {
  const numbers = [...new Set(pips)].sort((a, b) => a - b).map(String);
  return new Intl.ListFormat(document.documentElement.lang, { type: "disjunction" }).format(
    numbers,
  );
}

/** The same after a "no", where Spanish has another word for "or". @param {number[]} pips */
export function noneOf(pips) {
  const numbers = [...new Set(pips)].sort((a, b) => a - b);
  const last = String(numbers.pop() ?? "");
  return numbers.length ? tp("nor", "{some} or {last}", { some: numbers.join(", "), last }) : last;
}

/** @param {Scene} scene @param {End} end */
export function endName(scene, end) {
  if (scene.rules.layout !== "trains") return t("end of {tile}", { tile: end.parent });
  if (end.owner === null) return t("Mexican train");
  if (isYou(scene, end.owner)) return t("your train");
  return t("{name}’s train", { name: playerName(scene, end.owner) });
}

/** @param {Scene} scene @param {End} end */
export function whyClosed(scene, end) {
  const { ends, phase, seat, turn } = scene.view;
  const due = ends.find((other) => other.due);
  if (end.dead) return t("Every {pip} is on the table, so this end is finished.", { pip: end.pip });
  if (due) return t("The double {tile} must be covered first.", { tile: `${due.pip}-${due.pip}` });
  if (end.asleep) return t("The spinner’s tips open once both of its sides are covered.");
  if (phase.startsWith("chain") && (seat ?? turn) === turn) {
    return t("The first turn is played on one’s own train.");
  }
  return t("That train is private until its owner has to put a marker on it.");
}

/** @param {Scene} scene @param {End} end */
export function describeEnd(scene, end) {
  const values = { pip: end.pip, end: endName(scene, end) };
  if (!end.open) return `${t("{pip}, {end}: closed.", values)} ${whyClosed(scene, end)}`;
  if (end.due) return t("{pip}, {end}: must be covered.", values);
  return end.marked
    ? t("{pip}, {end}: marked, open to all.", values)
    : t("{pip}, {end}: open.", values);
}

/** Why no legal action plays `tile`. @param {Scene} scene @param {string} tile */
export function whyNot(scene, tile) {
  const { ends, legal_actions: legal, result, phase } = scene.view;
  if (result) return t("The round is over.");
  if (!legal.length) return t("Wait for your turn.");
  if (phase === "claim") return t("You have played. Claim your points, or end your turn.");
  if (!ends.length)
    return t("The highest double leads: play {tile}.", { tile: tileOf(legal[0]) ?? "" });
  const closed = ends.find(({ pip }) => halves(tile).includes(pip));
  if (closed) return whyClosed(scene, closed);
  const open = ends.filter((end) => end.open).map(({ pip }) => pip);
  return open.length
    ? t("{tile} does not match {numbers}.", { tile, numbers: anyOf(open) })
    : t("No end is open to you.");
}
