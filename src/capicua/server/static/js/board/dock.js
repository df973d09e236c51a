// Around the hand: the prompt, the boneyard, the buttons for actions such as Claim and the score.

import { find, make, offerButton, patch, setText } from "../lib/dom.js";
import { t, tn, tp } from "../lib/i18n.js";
import { tileOf } from "./actions.js";
import { pop } from "./animation.js";
import { standing } from "./pieces.js";
import { ownSide, sideName, sidesInOrder } from "./players.js";
import { carried } from "./say/awards.js";
import { wordLabel } from "./say/turns.js";

/** @import { Offer } from "../lib/dom.js" */
/** @import { Scene } from "./types.js" */

/** The boneyard offers the draw, and the pass when there is nothing to draw. @param {HTMLElement} button @param {Scene} scene */
export function drawBoneyard(button, { view, rules, hint }) {
  const action = view.legal_actions.find((each) => each === "draw" || each === "pass");
  // A deal of every tile, as in Kozel for four, leaves no boneyard to show as empty.
  const drawn = view.moves.some((move) => move.action === "draw");
  const draws = rules.draw !== "none" && (view.boneyard > 0 || drawn);
  const count = draws ? view.boneyard : view.asleep;
  const name = draws ? t("Boneyard") : tp("tiles", "Asleep");
  const holds = tn("{n} tile", "{n} tiles", count);
  button.hidden = Boolean(view.result) || !view.round || !(action || draws || count);
  button.ariaDisabled = String(!action);
  setText(find(button, ".visually-hidden"), action ? `(${name}: ${holds})` : `(${holds})`);
  // Beside a play, a draw is a choice: one more quick tap must not take it by accident.
  const optional = Boolean(action) && view.legal_actions.some(tileOf);
  button.classList.toggle("optional", optional);
  button.toggleAttribute("data-repeats", !optional);
  button.classList.toggle("hinted", Boolean(action) && action === hint);
  button.dataset.word = action ?? "";
  const waiting = draws && !view.legal_actions.length;
  button.dataset.why = (!waiting && view.refusals.draw) || view.refusals.out_of_turn;
  setText(find(button, ".boneyard-label"), action ? wordLabel(action) : name);
  setText(
    find(button, ".boneyard-count"),
    count ? String(count) : draws ? tp("boneyard", "Empty") : "",
  );
  const pile = find(button, ".boneyard-pile");
  const backs = Math.min(count, 3);
  if (pile.childElementCount !== backs) {
    pile.replaceChildren(...Array.from({ length: backs }, () => standing()));
  }
}

/** Buttons for the words other than draw and pass. @param {Scene} scene @param {(action: string) => void} act @returns {Offer[]} */
export function wordOffers({ view }, act) {
  return view.legal_actions
    .filter((action) => !tileOf(action) && action !== "draw" && action !== "pass")
    .map((word) => ({
      word,
      label: wordLabel(word),
      run: () => act(word),
      primary: word === "claim",
    }));
}

/** @type {WeakMap<HTMLElement, Offer[]>} */
const offered = new WeakMap();

/** The buttons stay while their labels do, so that they keep the focus. @param {HTMLElement} row @param {Offer[]} offers */
export function drawOffers(row, offers) {
  const labels = (/** @type {Offer[]} */ some) => some.map(({ label }) => label).join();
  const same = labels(offered.get(row) ?? []) === labels(offers);
  offered.set(row, offers);
  if (same) return;
  row.replaceChildren(
    ...offers.map((offer, at) =>
      offerButton({ ...offer, run: () => offered.get(row)?.[at].run() }),
    ),
  );
}

/** Two sides fit here; with more, each plate has its own score. @param {HTMLElement} board @param {Scene} scene */
export function drawScore(board, scene) {
  const { view, rules } = scene;
  const sides = view.scores.length > 2 ? [ownSide(scene) ?? []].flat() : sidesInOrder(scene);
  const before = [...board.querySelectorAll("b")].map((points) => points.textContent);
  const cell = (/** @type {string} */ label, /** @type {string} */ value, kind = "") =>
    make("span", `score ${kind}`, make("small", "", label), " ", make("b", "", value), " ");
  const goal = !rules.target
    ? cell(t("Round"), `${view.round}/${rules.rounds}`, "score-goal")
    : view.lowest_wins
      ? cell(tp("score", "Limit"), String(rules.target), "score-goal score-limit")
      : cell(t("Target"), String(rules.target), "score-goal");
  const ties = make("span", "score-ties", tn("+{n} from a tie", "+{n} from ties", view.ties));
  ties.title = carried(view);
  patch(board, [
    ...sides.map((side) => cell(sideName(scene, side), String(view.scores[side]))),
    ...(rules.target || (rules.rounds ?? 1) > 1 ? [goal] : []),
    ...(ties.title ? [ties] : []),
  ]);
  board.querySelectorAll("b").forEach((points, index) => {
    if (before[index] && before[index] !== points.textContent) pop(points);
  });
}
