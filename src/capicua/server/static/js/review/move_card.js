// The card about the move on show: what was done, its grade, and what was better.

import { readAction } from "../board/actions.js";
import { playerName } from "../board/players.js";
import { awardsOf, describeAward, headline } from "../board/say/awards.js";
import { describeMove } from "../board/say/turns.js";
import { findAll, make, offerButton } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { closeMoves } from "./close_moves.js";
import { closingPoints, failedProofs, matchNotes, scoreNotes, summary } from "./outcome.js";
import { whole } from "./whole_tiles.js";
import { actionName, figure, gradeBadge, gradeName, percent, signed } from "./words.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Offer } from "../lib/dom.js" */
/** @import { Decision, Performance, Replay, ReplayRound, RoundReview } from "../lib/wire.js" */

/**
 * @typedef {object} Moment
 * @property {Scene} scene After the move.
 * @property {Scene} before
 * @property {Replay} replay
 * @property {ReplayRound} round
 * @property {string} problem Why the review has stopped, if it has.
 * @property {string[]} advice Where the record breaks off; else empty.
 * @property {Performance[]} players Empty until the review is done.
 * @property {RoundReview | undefined} judged
 * @property {Decision | undefined} decision
 * @property {string} where
 */

/** @param {HTMLElement} card @param {Moment} moment @param {Offer[]} offers */
export function drawMoveCard(card, moment, offers) {
  const { decision, where } = moment;
  const focused = findAll(card, "button").findIndex((button) => button.matches(":focus"));
  const buttons = offers.map(offerButton);
  const badge = decision ? gradeBadge(decision.grade, true) : null;
  card.replaceChildren(
    make("p", "verdict-where", where),
    make("h2", "", badge, " ", ...whole(happened(moment))),
    make(
      "div",
      "verdict-notes",
      ...warnings(moment).map((note) => make("p", "warning", ...whole(note))),
      ...overall(moment).map((note) => make("p", "verdict-overall", note)),
      ...notes(moment).map((note) => make("p", "", ...whole(note))),
    ),
    make("div", "verdict-offers", ...buttons),
  );
  if (focused >= 0) (buttons[focused] ?? card).focus();
}

/** For a screen reader; the widget says the move itself when it acts it out. @param {Moment} moment @param {boolean} acted */
export function spokenMoveCard(moment, acted) {
  const grade = moment.decision ? [`${gradeName(moment.decision.grade)}.`] : [];
  return [
    ...(acted ? [] : [happened(moment)]),
    ...grade,
    ...warnings(moment),
    ...overall(moment),
    ...notes(moment),
  ].join(" ");
}

/** @param {Moment} moment */
function happened({ scene, round }) {
  const move = scene.view.moves.at(-1);
  if (move) return describeMove(scene, move);
  return round.from_position
    ? t("The round starts from this position.")
    : t("The tiles are dealt.");
}

const isStart = (/** @type {Moment} */ { scene, replay, round }) =>
  round === replay.rounds[0] && !scene.view.moves.length;

const isEnd = (/** @type {Moment} */ { scene, replay, round }) =>
  round === replay.rounds.at(-1) && scene.view.moves.length === round.actions;

/** A page opens at the start or the end, so a failed proof of any round is told at both. @param {Moment} moment */
function warnings(moment) {
  const { scene, replay, round, problem, decision } = moment;
  const atDeal = scene.view.moves.length ? [] : [round];
  const proofs = failedProofs(isStart(moment) || isEnd(moment) ? replay.rounds : atDeal);
  return [...(problem && !decision ? [problem] : []), ...proofs.slice(0, 1)];
}

/** @param {Moment} moment @returns {string[]} */
function notes(moment) {
  const { scene, decision, replay, round, advice } = moment;
  const rest = closingPoints(replay) ? [t("The rest of the match has only its points.")] : [];
  const match = isEnd(moment) ? [...rest, ...matchNotes(scene, replay)] : [];
  if (advice.length) return advice;
  const { result, moves } = scene.view;
  const awards = result
    ? awardsOf(result).slice(moves.slice(0, -1).flatMap((m) => m.awards).length)
    : moves.slice(-1).flatMap(awardsOf);
  const ending = [
    ...(result ? [`${headline(scene, result)}.`] : []),
    ...awards.map((award) => describeAward(scene, award)),
    ...scoreNotes(scene, round),
    ...match,
  ];
  const said = decision
    ? [...judgement(moment, decision), ...closeMoves(moment.before, decision.also_close)]
    : unjudged(moment);
  return ending.length ? [...(decision ? said : []), ending.join(" ")] : said;
}

/** @param {Moment} moment @param {Decision} decision */
function judgement({ before }, decision) {
  const reason = `${decision.reason}.`;
  if (decision.grade === "best") return [reason];
  const lost = {
    chance: `${percent(decision.chance_lost, 1)}\u00a0±${figure(100 * decision.chance_lost_error, 1)}`,
    points: `${figure(decision.points_lost, 1)}\u00a0±${figure(decision.points_lost_error, 1)}`,
  };
  const move = actionName(before, decision.best);
  if (decision.close) {
    return [
      `${t("Too close to call against {move}", { move })}. ${reason}`,
      t("The difference is inside the error bar: {chance} and {points} points.", lost),
    ];
  }
  const [wanted, played] = [decision.best, decision.played].map(readAction);
  const best =
    wanted.tile && wanted.tile === played.tile && wanted.letter !== played.letter
      ? t("Another end was best: {move}", { move })
      : t("Best was {move}", { move });
  return [`${best}. ${reason}`, t("It cost {chance} of winning chance and {points} points.", lost)];
}

/** A small screen keeps the report out of sight, so its headline is here. @param {Moment} moment */
function overall(moment) {
  const { scene, players, replay } = moment;
  if (!isStart(moment) || moment.advice.length) return [];
  const marks = players.flatMap(({ accuracy }, seat) =>
    accuracy === null ? [] : [`${playerName(scene, seat)} (${figure(accuracy, 0)})`],
  );
  const unbroken = marks.map((mark) => mark.replaceAll(" ", "\u00a0")).join(" · ");
  const accuracy = unbroken ? [t("Accuracy out of 100: {marks}.", { marks: unbroken })] : [];
  return [summary(scene, replay).join(" "), ...accuracy];
}

/** @param {Moment} moment */
function unjudged({ scene, judged, round }) {
  if (!round.ending) return [t("A round that is not over is not reviewed here.")];
  const { moves, seat } = scene.view;
  const at = moves.length ? moves.length - 1 : null;
  if (!judged) return [];
  const luck = judged.luck.find((each) => each.at === at && (at !== null || each.seat === seat));
  if (luck) {
    const values = { name: playerName(scene, luck.seat), points: signed(luck.points) };
    return [
      at === null
        ? t("Luck of this deal for {name}: {points} points.", values)
        : t("Luck of this draw: {points} points.", values),
    ];
  }
  const forced = ["draw", "pass"].includes(moves.at(-1)?.action ?? "");
  return forced || judged.moments.some((each) => each.at === at)
    ? [t("There was nothing to decide.")]
    : [t("Not judged: the record does not list this hand.")];
}
