// What the panel says after an answer: why the best play is best, with each play's numbers.

import { make } from "../lib/dom.js";
import { t, tp } from "../lib/i18n.js";
import { actionName, figure, percent, signed, unbroken } from "../review/words.js";

/** @import { Scene } from "../board/types.js" */
/** @import { PuzzlePlay, Question, Verdict } from "../lib/wire.js" */
/** @import { Outcome } from "./types.js" */

/** Whether this answer is the one that was recorded. @param {Outcome} outcome */
export const counted = ({ answer, verdict }) =>
  !answer.again && verdict.played === verdict.first_played;

/** @param {Verdict} verdict */
export function verdictHeading({ solved, played, plays }) {
  if (!played) return t("The answer");
  if (!solved) return t("Not the best play");
  return played === plays[0].action ? t("The best play!") : t("As good as the best!");
}

/** @param {Verdict} verdict @param {Scene} scene */
export function why({ plays: [{ action, reason }] }, scene) {
  const best = t("Best is {move}.", { move: actionName(scene, action) });
  return [best, reason && `${reason}.`];
}

/** @param {Outcome} outcome @param {Question} question @param {Scene} scene */
export function verdictCard(outcome, { origin }, scene) {
  const { verdict } = outcome;
  const [best, reason] = why(verdict, scene);
  const first = verdict.first_solved
    ? t("Only your first try counts, and it was right.")
    : t("Only your first try counts, and it was a miss.");
  const facts = [
    t("Points are the lead that this round should bring, and ± is a 95% error bar."),
    verdict.puzzle_rating !== null &&
      t("This puzzle is rated {rating}.", { rating: verdict.puzzle_rating }),
    origin && !verdict.first_solved && t("It will come back later."),
  ];
  const themes = verdict.themes.map(({ name, lesson }) =>
    make("p", "puzzle-theme", make("b", "", `${name}.`), " ", lesson),
  );
  const links = [
    origin && link(origin.text, origin.link),
    verdict.board_link && link(t("Open on the analysis board"), verdict.board_link),
  ];
  return [
    !counted(outcome) && make("p", "puzzle-note", first),
    make("p", "", make("b", "", ...unbroken(best)), " ", ...unbroken(reason)),
    ...themes.slice(0, 1),
    playsTable(verdict, scene),
    ...themes.slice(1),
    make("p", "puzzle-note", facts.filter(Boolean).join(" ")),
    make("p", "puzzle-links", ...links.filter((each) => each instanceof Node)),
  ].filter((part) => part !== false);
}

/** @param {string} text @param {string} href */
const link = (text, href) => Object.assign(make("a", "", text), { href });

/** @param {Verdict} verdict @param {Scene} scene */
function playsTable(verdict, scene) {
  const titles = [tp("puzzle", "Play"), t("Win chance"), tp("puzzle", "Points")];
  const head = titles.map((title) => Object.assign(make("th", "", title), { scope: "col" }));
  return make(
    "table",
    "puzzle-plays",
    make("thead", "", make("tr", "", ...head)),
    make("tbody", "", ...verdict.plays.flatMap((play) => playRows(play, verdict, scene))),
  );
}

/** Its button shows the play on the table, and its reason below.
 * @param {PuzzlePlay} play @param {Verdict} verdict @param {Scene} scene */
function playRows(play, { plays, played, played_in_match: inMatch }, scene) {
  const { action, accepted } = play;
  const mark = make("span", "puzzle-mark", accepted ? "✓" : action === played ? "✕" : "");
  mark.ariaHidden = "true";
  const tags = [action === played && t("your answer"), action === inMatch && t("in your match")];
  const button = make(
    "button",
    "",
    mark,
    make("span", "", ...unbroken(actionName(scene, action))),
    accepted && make("span", "visually-hidden", t("(right)")),
    make("small", "", tags.filter(Boolean).join(", ")),
  );
  const cell = (/** @type {string} */ value, /** @type {number} */ error) =>
    make("td", "", value, make("small", "", `\u00a0±${figure(error, 1)}`));
  const row = make(
    "tr",
    accepted ? "right" : action === played ? "wrong" : "",
    Object.assign(make("th", "", button), { scope: "row" }),
    cell(percent(play.chance, 1), 100 * play.chance_error),
    cell(signed(play.points), play.points_error),
  );
  row.dataset.play = action;
  if (!play.reason || play.reason === plays[0].reason) return [row];
  const reason = Object.assign(make("td", "", ...unbroken(`${play.reason}.`)), { colSpan: 3 });
  return [row, make("tr", "puzzle-why", reason)];
}
