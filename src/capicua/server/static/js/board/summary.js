// The end of a round: the hands, the sums, the standings, and the result of the match.

import { find, make, offerButton } from "../lib/dom.js";
import { fill, t } from "../lib/i18n.js";
import { turnOver } from "./animation.js";
import { tileRow } from "./pieces.js";
import { avatar, isYou, ownSide, playerName, sideName, sidesInOrder } from "./players.js";
import { awardsOf, headline, total, verdict, withSign } from "./say/awards.js";

/** @import { WordedAward } from "./say/awards.js" */
/** @import { Offer } from "../lib/dom.js" */
/** @import { Result } from "../lib/wire.js" */
/** @import { Scene } from "./types.js" */
/** With no `ending`, only the reader's part is over. @typedef {{winners: number[], ending: string | null, calledOff?: boolean}} Outcome */

/**
 * @param {HTMLDialogElement} dialog @param {Scene} scene
 * @param {Outcome | null} outcome @param {Offer[]} offers
 */
export function openSummary(dialog, scene, outcome, offers) {
  const { result } = scene.view;
  const round = result ? headline(scene, result) : "";
  const won = outcome !== null && hasWon(scene);
  dialog.classList.toggle("match-won", won);
  find(dialog, "h2").textContent = outcome ? matchHeadline(scene, outcome) : round;
  const notes = [
    outcome && round && `${round}.`,
    outcome?.ending === "forfeit" && t("The match was forfeited."),
    result && verdict(scene, result),
    result && outcome?.ending === "played" && loser(scene, result, outcome),
    result?.reset && t("Every side has now scored, so all scores go back to 0."),
    scene.takenBack && t("Moves were taken back in this match."),
  ];
  find(dialog, ".panel-body").replaceChildren(
    make("p", "summary-note", notes.filter(Boolean).join(" ")),
    ...(result ? [hands(scene, result), awards(scene, result)] : []),
  );
  find(dialog, ".standings").replaceChildren(...standings(scene));
  const buttons = offers.map(offerButton);
  find(dialog, ".summary-actions").replaceChildren(...buttons);
  if (!dialog.open) dialog.showModal();
  buttons.at(-1)?.focus();
  turnOver(dialog.querySelectorAll(".standing"));
}

/** Who has the worst total, in a game whose players have a word for that. @param {Scene} scene @param {Result} result @param {Outcome} outcome */
function loser(scene, { sayings }, { winners }) {
  const { scores } = scene.view;
  const worst = sidesInOrder(scene).filter(
    (side) => scores[side] === Math.max(...scores) && !winners.includes(side),
  );
  const name = worst.map((side) => sideName(scene, side)).join(", ");
  return name && fill(sayings.loser, { name });
}

/** On a shared device, whether any of its people has. @param {Scene} scene */
export function hasWon({ seats, view, named }) {
  const own = named ? seats.filter(({ bot }) => !bot) : seats.filter((_, n) => n === view.seat);
  return own.some(({ result }) => result === "win");
}

/** @param {Scene} scene @param {Outcome} outcome */
function matchHeadline(scene, { winners, ending, calledOff }) {
  if (calledOff) return t("The match was called off");
  if (ending === "abandoned") return t("The match was abandoned");
  const ownSideWon = winners.includes(ownSide(scene) ?? -1);
  if (scene.seats[scene.view.seat ?? -1]?.forfeited && (ownSideWon || !ending))
    return t("You forfeited the match");
  if (!winners.length) return t("The match is tied");
  const name = winners.map((side) => sideName(scene, side)).join(", ");
  if (winners.length > 1) return t("A shared win: {name}", { name });
  const playing = isYou(scene, scene.view.seat);
  if (playing && winners[0] === ownSide(scene)) return t("You win the match!");
  return scene.rules.teams && playing
    ? t("The other pair wins the match")
    : t("The match goes to {name}", { name });
}

/** Each hand with its weight; where that is a penalty, with its sum. @param {Scene} scene @param {Result} result */
function hands(scene, result) {
  const { hands, weights } = result;
  const awards = awardsOf(result);
  const seats = hands.map((_, index) => (index + (scene.view.seat ?? 0)) % hands.length);
  const rows = seats
    .filter((seat) => hands[seat].length)
    .map((seat) => {
      const penalty = awards.find((award) => award.reason === "penalty" && award.seat === seat);
      return make(
        "li",
        "",
        avatar(scene, seat),
        make("span", "summary-name", playerName(scene, seat)),
        make(
          "span",
          "summary-tiles",
          tileRow(hands[seat]),
          make("small", "", penalty?.arithmetic ?? ""),
        ),
        make("b", "", penalty ? `+${penalty.points}` : String(weights[seat])),
      );
    });
  return make("ul", "summary-hands", ...rows);
}

/** Each award with its sum; the many scored in play make one line a side. @param {Scene} scene @param {Result} result */
function awards(scene, result) {
  /** @type {(side: number, why: string, sum: string, points: number) => HTMLElement} */
  const line = (side, why, sum, points) => {
    const who = make("span", "summary-name", sideName(scene, side));
    const paid = make("span", "summary-paid", who, " ", make("b", "", withSign(points)));
    return make("li", "", paid, " ", make("span", "summary-why", why), " ", make("small", "", sum));
  };
  /** @type {(award: WordedAward) => HTMLElement} */
  const itemised = (award) => line(award.side, award.label, award.arithmetic, award.points);
  const inPlay = scene.view.moves.flatMap(awardsOf);
  const during = sidesInOrder(scene).flatMap((side) => {
    const scored = inPlay.filter((award) => award.side === side && award.points);
    const points = scored.map((award) => award.points);
    if (scored.length < 2) return scored.map(itemised);
    return line(
      side,
      t("Scored in play"),
      points.join(" + ").replaceAll("+ -", "− "),
      total(points),
    );
  });
  const closing = awardsOf(result)
    .slice(inPlay.length)
    .filter((award) => award.reason !== "penalty");
  return make("ul", "summary-awards", ...during, ...closing.map(itemised));
}

/** The best first. @param {Scene} scene */
function standings(scene) {
  const { scores } = scene.view;
  const sign = scene.view.lowest_wins ? 1 : -1;
  return sidesInOrder(scene)
    .sort((a, b) => sign * (scores[a] - scores[b]))
    .map((side) => {
      const item = make(
        "li",
        "",
        make("span", "", sideName(scene, side)),
        " ",
        make("b", "", String(scores[side])),
      );
      if (scene.rules.target) {
        const bar = item.appendChild(make("i", scene.view.lowest_wins ? "limit" : ""));
        bar.style.transform = `scaleX(${Math.min(scores[side] / scene.rules.target, 1)})`;
      }
      return item;
    });
}
