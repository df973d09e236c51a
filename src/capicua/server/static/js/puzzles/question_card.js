// What the panel says before an answer: the aim, and who could not play on what.

import { moveList } from "../board/lists.js";
import { avatar, ownSide, playerName } from "../board/players.js";
import { noneOf, voidsOf } from "../board/say/ends.js";
import { make } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Question } from "../lib/wire.js" */

/** @param {Question} question @param {Scene} scene */
export function questionCard({ aim, theme, day, origin, tried, rated }, scene) {
  const kind = origin ? t("Your own mistake") : day ? t("Daily puzzle") : theme;
  const partner = scene.seats.find(
    ({ side }, seat) => side === ownSide(scene) && seat !== scene.view.seat,
  );
  const pair = partner ? `${t("{name} is your partner.", { name: partner.name ?? "" })} ` : "";
  const note = tried ? t("You have tried this one, so it no longer counts.") : t("Not rated.");
  return [
    make("p", "", kind && make("b", "puzzle-kind", `${kind}. `), pair, aim),
    ...(scene.view.moves.length ? [passes(scene)] : []),
    ...(tried || !rated ? [make("p", "puzzle-note", origin && `${origin.text}. `, note)] : []),
  ];
}

/** For a panel that has the room. @param {Scene} scene */
export const movesSoFar = (scene) => make("div", "puzzle-moves", ...moveList(scene));

/** @param {Scene} scene */
function passes(scene) {
  const { moves, seat: own, hand_sizes: sizes, voids } = scene.view;
  const others = sizes.map((_, n) => (n + (own ?? 0)) % sizes.length).slice(1);
  const items = others.flatMap((seat) => {
    if (scene.view.matadors) return holdsNo(scene, seat);
    const lacked = (/** @type {string} */ word) =>
      moves.flatMap((move) => (move.seat === seat && move.action === word ? move.lacked : []));
    const [drew, name] = [lacked("draw"), playerName(scene, seat)];
    // Where a pass follows each draw, it would only say the same again.
    const passed = lacked("pass").filter((pip) => !drew.includes(pip));
    const values = { name, drew: noneOf(drew), passed: noneOf(passed) };
    if (!drew.length && !passed.length) return [];
    const text = !passed.length
      ? t("{name} drew, with no {drew}.", values)
      : drew.length
        ? t("{name} drew, with no {drew}, and passed, with no {passed}.", values)
        : t("{name} passed, with no {passed}.", values);
    const since = sinceThen(voids[seat], [...drew, ...passed]);
    return make("li", "", avatar(scene, seat), make("span", "", make("b", "", text), " ", since));
  });
  if (items.length) return make("ul", "puzzle-passes", ...items);
  const waited = moves.some(
    ({ seat, action }) => seat !== own && ["pass", "draw"].includes(action),
  );
  const note = waited
    ? t("Nothing is certain about the other hands.")
    : t("The others have always been able to play.");
  return make("p", "puzzle-note", note);
}

/** With matadors, what a hand lacks says more than the ends that it passed on. @param {Scene} scene @param {number} seat */
function holdsNo(scene, seat) {
  const numbers = voidsOf(scene.view, seat);
  if (!numbers) return [];
  const text = `${playerName(scene, seat)}: ${t("Holds no {numbers}.", { numbers })}`;
  return make("li", "", avatar(scene, seat), make("span", "", make("b", "", text)));
}

/** A tile drawn later may show a number that was lacking. @param {number[]} voids @param {number[]} lacked */
function sinceThen(voids, lacked) {
  if (lacked.every((pip) => voids.includes(pip))) return "";
  return voids.length
    ? t("Holds no {numbers}.", { numbers: noneOf(voids) })
    : t("May have drawn some since.");
}
