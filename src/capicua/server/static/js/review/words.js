// Grades, figures and moves in words.

import { endOf, tileOf } from "../board/actions.js";
import { endName, leaving } from "../board/say/ends.js";
import { wordLabel } from "../board/say/turns.js";
import { make } from "../lib/dom.js";
import { NP_, t } from "../lib/i18n.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Decision } from "../lib/wire.js" */
/** @import { Grade } from "./types.js" */

const GRADES = {
  best: ["★", NP_("grade", "Best")],
  good: ["✓", NP_("grade", "Good")],
  inaccuracy: ["?!", NP_("grade", "Inaccuracy")],
  mistake: ["?", NP_("grade", "Mistake")],
  blunder: ["??", NP_("grade", "Blunder")],
};

export const gradeName = (/** @type {Grade} */ grade) => t(GRADES[grade][1]);

export const isFault = (/** @type {Decision} */ { grade }) => grade !== "best" && grade !== "good";

/** Its sign; with `named`, its name too. @param {Grade} grade */
export function gradeBadge(grade, named = false) {
  const sign = make("span", "", GRADES[grade][0]);
  sign.ariaHidden = "true";
  const name = make("span", named ? "" : "visually-hidden", gradeName(grade));
  const badge = make("span", "grade", sign, name);
  badge.dataset.grade = grade;
  return badge;
}

/** @param {number} value @param {number} digits @param {Intl.NumberFormatOptions} [more] */
export const figure = (value, digits, more) =>
  value.toLocaleString(document.documentElement.lang, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    ...more,
  });

export const percent = (/** @type {number} */ share, digits = 0) =>
  `${figure(100 * share, digits)}%`;

export const signed = (/** @type {number} */ points) =>
  figure(points, Math.abs(points) < 10 ? 1 : 0, { signDisplay: "exceptZero" }).replace("-", "−");

/** A line must not break at the hyphen of a tile. @param {string} text */
export const unbroken = (text) =>
  text.split(/(\d+-\d+)/).map((part, n) => (n % 2 ? make("span", "unbroken", part) : part));

/** An action in the position before it. @param {Scene} scene @param {string} action */
export const actionName = (scene, action) => leaving(placeName(scene, action), action);

/** @param {Scene} scene @param {string} action */
function placeName(scene, action) {
  const tile = tileOf(action);
  const end = endOf(scene.view, action);
  if (!tile) return wordLabel(action);
  if (!end) return tile;
  const namedBy = scene.view.plays[action]?.named_by;
  if (namedBy === "end") return `${tile} (${endName(scene, end)})`;
  return namedBy === "number" ? t("{play} on {pip}", { play: tile, pip: end.pip }) : tile;
}
