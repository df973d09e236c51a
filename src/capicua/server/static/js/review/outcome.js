// How rounds and the match came out, in words: what the record tells, and what it does not.

import { playerName, sideName } from "../board/players.js";
import { headline, total } from "../board/say/awards.js";
import { t, tn } from "../lib/i18n.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Replay, ReplayRound, Result } from "../lib/wire.js" */

/** Why the score at the end of a round is not the sum of its awards. @param {Scene} scene @param {ReplayRound} round */
export function scoreNotes(scene, round) {
  const { result } = scene.view;
  const { points, scores } = round;
  if (!result) return [];
  if (!scores) return [whyNoScore(scene, round)];
  const written = !points || total(points) !== total(result.awards.map((award) => award.points));
  return written ? [`${t("Score, as written: {score}", { score: listed(scene, scores) })}.`] : [];
}

/** @param {Scene} scene @param {ReplayRound} round */
function whyNoScore(scene, { points, hidden }) {
  if (points) return `${t("Score: not known, as an earlier round's is not")}.`;
  const list = new Intl.ListFormat(document.documentElement.lang);
  const names = list.format(hidden.map((seat) => playerName(scene, seat)));
  return t("The score is not known without the tiles of {names}: add a Left or a Score line.", {
    names,
  });
}

/** The record's last round, if that has only its points. @param {Replay} replay */
export function closingPoints({ rounds, points_rounds: noted }) {
  const last = noted.at(-1);
  return last && last.number > rounds[rounds.length - 1].number ? last : undefined;
}

/** Who gave up and who won, as far as the record tells. @param {Scene} scene @param {Replay} replay */
export function matchNotes(scene, replay) {
  const { forfeits, winners, rounds } = replay;
  const quit = forfeits.map((seat) => t("{name} forfeited.", { name: playerName(scene, seat) }));
  if (replay.on_time) quit.push(t("Time was up, so that hand was the last."));
  if (winners) return [...quit, `${winnersNote(scene, winners)}.`];
  const last = rounds[rounds.length - 1];
  const { scores } = closingPoints(replay) ?? last;
  return last.ending && !scores ? quit : [...quit, t("The match is unfinished.")];
}

/** @param {ReplayRound[]} rounds */
export function failedProofs(rounds) {
  return rounds.flatMap(({ number, fault }) =>
    fault ? t("The proof of round {number} fails: {why}.", { number, why: fault }) : [],
  );
}

/** The whole record in a few sentences. @param {Scene} scene @param {Replay} replay */
export function summary(scene, replay) {
  const { rounds } = replay;
  const last = rounds[rounds.length - 1];
  const { number, ending, ended_by: seat } = last;
  const closing = closingPoints(replay);
  const { scores } = closing ?? last;
  const skipped = replay.points_rounds.length;
  const count = rounds.filter(({ verified }) => verified).length;
  // Short of a winner of the match, how its last round ended is the news.
  const how =
    ending &&
    !closing &&
    !replay.winners &&
    headline(scene, /** @type {Result} */ ({ ending, seat }));
  return [
    ...(how ? [`${t("Round {number}", { number })}: ${how}.`] : []),
    ...matchNotes(scene, replay),
    scores ? `${t("Score: {score}", { score: listed(scene, scores) })}.` : whyNoScore(scene, last),
    ...(skipped
      ? [
          tn(
            "Only the points of {n} round were noted.",
            "Only the points of {n} rounds were noted.",
            skipped,
          ),
        ]
      : []),
    ...(count ? [t("Deals verified: {count} of {all}.", { count, all: rounds.length })] : []),
  ];
}

/** @param {Scene} scene @param {number[]} winners */
function winnersNote(scene, winners) {
  const name = winners.map((side) => sideName(scene, side)).join(", ");
  if (!winners.length) return t("The match is tied");
  return winners[1] === undefined
    ? t("The match goes to {name}", { name })
    : t("A shared win: {name}", { name });
}

/** @param {Scene} scene @param {number[]} scores */
function listed(scene, scores) {
  return scores.map((score, side) => `${sideName(scene, side)}\u00a0${score}`).join(", ");
}
