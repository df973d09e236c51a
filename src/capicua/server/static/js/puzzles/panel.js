// The panel beside the table: its heading, the rating, the card and the keys that are on offer.

import { find, findAll, setText } from "../lib/dom.js";

/**
 * @typedef {object} Showing
 * @property {"loading" | "question" | "sending" | "solved" | "missed" | "none"} state
 * @property {string} heading
 * @property {string[]} keys By their `data-do`.
 * @property {string} [game]
 * @property {Node[]} [card]
 * @property {string} [said] For a screen reader, after the heading.
 */

const panel = find(document, ".puzzle");

/** What is left out stays as it is. @param {Showing} showing */
export function showPanel({ state, heading, keys, game, card, said = "" }) {
  find(document, "main").dataset.puzzle = state;
  setText(find(panel, "h2"), heading);
  if (game !== undefined) setText(find(panel, ".puzzle-game"), game);
  if (card) {
    find(panel, ".puzzle-card").replaceChildren(...card);
    find(panel, ".puzzle-card").scrollTop = 0;
  }
  for (const each of findAll(panel, "[data-do]"))
    each.hidden = !keys.includes(each.dataset.do ?? "");
  setText(find(panel, ".puzzle-said"), `${heading} ${said}`);
}

/** @param {string} rating @param {number | null} [change] */
export function showRating(rating, change = null) {
  const shown = find(panel, ".puzzle-rating");
  shown.hidden = false;
  setText(find(shown, "b"), rating);
  const by = find(shown, "span");
  setText(by, change === null ? "" : `${change < 0 ? "−" : "+"}${Math.abs(change)}`);
  by.className = (change ?? 0) < 0 ? "down" : "up";
}

/** @param {string} name Its `data-do`. */
export const key = (name) => find(panel, `[data-do=${name}]`);

/** Mark the row of the play that is on the table. @param {string} action */
export function markPlay(action) {
  for (const row of findAll(panel, "[data-play]"))
    find(row, "button").ariaPressed = String(row.dataset.play === action);
}
