// The report: each player's accuracy and luck, their mistakes, and the moves of the round.

import { tileOf } from "../board/actions.js";
import { halves } from "../board/pieces.js";
import { avatar, playerName } from "../board/players.js";
import { describeMove, wordLabel } from "../board/say/turns.js";
import { make } from "../lib/dom.js";
import { t, tp } from "../lib/i18n.js";
import { createTile } from "../lib/tile.js";
import { failedProofs, summary } from "./outcome.js";
import { figure, gradeBadge, isFault, percent, signed } from "./words.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Performance, Replay, Review, Steps } from "../lib/wire.js" */
/** @import { Grade } from "./types.js" */
/** @typedef {(index: number, move: number) => string} Link */

const WORST = 5;

/** @param {Scene} scene @param {Replay} replay */
export function resultReport(scene, replay) {
  return [
    make("h2", "", tp("review", "Result")),
    make("p", "", summary(scene, replay).join(" ")),
    ...failedProofs(replay.rounds).map((fault) => make("p", "warning", fault)),
  ];
}

/** @param {Scene} scene @param {Review} review */
export function playersReport(scene, { players, rounds }) {
  if (!rounds.length) return [];
  const cards = players.map((player, seat) => {
    const name = make("h3", "", avatar(scene, seat), make("span", "", playerName(scene, seat)));
    return make("li", "", name, figures(player, scene.rules.draw !== "none"), tally(player));
  });
  return [make("h2", "", t("Skill and luck")), make("ul", "players", ...cards)];
}

/** @param {Performance} player @param {boolean} draws */
function figures({ accuracy, deal_luck: deals, draw_luck: drawn }, draws) {
  /** @type {(name: string, value: string, kind?: string) => HTMLElement} */
  const row = (name, value, kind = "") =>
    make("div", kind, make("dt", "", name), make("dd", "", value));
  const luck = (/** @type {number | null} */ points) => (points === null ? "–" : signed(points));
  return make(
    "dl",
    "",
    row(t("Accuracy"), accuracy === null ? "–" : figure(accuracy, 0), "accuracy"),
    row(t("Luck of the deals"), luck(deals)),
    draws && row(t("Luck of the draws"), luck(drawn)),
  );
}

/** @param {Performance} player */
function tally({ inaccuracies, mistakes, blunders }) {
  /** @type {[Grade, number][]} */
  const counts = [
    ["inaccuracy", inaccuracies],
    ["mistake", mistakes],
    ["blunder", blunders],
  ];
  const items = counts.map(([grade, n]) => make("span", "", gradeBadge(grade), ` ${n} `));
  return make("p", "tally", ...items);
}

/** The costliest of one seat's faults. @param {Scene} scene @param {Review} review @param {number} seat @param {Link} link */
export function faultsReport(scene, { rounds, players, status }, seat, link) {
  const faults = rounds
    .flatMap(({ decisions }, index) => decisions.map((decision) => ({ ...decision, index })))
    .filter((each) => each.seat === seat && isFault(each))
    .sort((a, b) => b.chance_lost - a.chance_lost);
  if (!faults.length && (status !== "done" || !players[seat].decisions)) return [];
  const items = faults.slice(0, WORST).map(({ index, round, at, played, grade, chance_lost }) => {
    const where = t("Round {round}, move {move}", { round, move: at + 1 });
    const cost = make("b", "", `−${percent(chance_lost, 1)}`);
    const parts = [gradeBadge(grade), make("span", "", ` ${where} `), picture(played, true), cost];
    return make("li", "", anchor(link(index, at + 1), parts));
  });
  return [
    make("h2", "", t("Costliest moves: {name}", { name: playerName(scene, seat) })),
    items.length ? make("ol", "faults", ...items) : make("p", "", t("No mistake was found.")),
  ];
}

/** @param {Scene} scene @param {Steps} round @param {Review} review @param {number} index @param {Link} link */
export function movesReport(scene, { moves }, review, index, link) {
  const items = moves.map((move, at) => {
    const decision = review.rounds[index]?.decisions.find((each) => each.at === at);
    const parts = [
      make("small", "", String(at + 1)),
      make("span", "visually-hidden", ` ${describeMove(scene, move)} `),
      avatar(scene, move.seat),
      picture(move.action, false),
      ...(decision ? [gradeBadge(decision.grade)] : []),
    ];
    return make("li", "", anchor(link(index, at + 1), parts));
  });
  const heading = t("Moves of round {round}", { round: scene.view.round });
  return items.length ? [make("h2", "", heading), make("ol", "round-moves", ...items)] : [];
}

/** @param {string} action @param {boolean} spoken */
function picture(action, spoken) {
  const tile = tileOf(action);
  const [high, low] = tile ? halves(tile) : [];
  const shown = make("span", "move-picture", tile ? createTile(high, low) : wordLabel(action));
  if (spoken) Object.assign(shown, { role: "img", ariaLabel: tile ?? wordLabel(action) });
  else shown.ariaHidden = "true";
  return shown;
}

/** @param {string} href @param {Node[]} parts */
function anchor(href, parts) {
  return Object.assign(make("a", "", ...parts), { href });
}
