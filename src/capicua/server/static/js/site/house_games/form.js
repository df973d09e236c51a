// House games in the new-game form: a button for each, and the way to save what is chosen.

import { findAll, hit, make } from "../../lib/dom.js";
import { houseGames, linkQuery, whenChanged } from "./store.js";

/**
 * @typedef {object} Chooser
 * @property {(query: string) => void} open Draws the form for a house game.
 * @property {(name: string) => void} rename
 * @property {() => Promise<boolean>} isDrawn Waits until the form shows all that was chosen.
 */

/** What a form was drawn for. Quick match and the leaderboards have none. @param {Element} form */
function shownGame(form) {
  const field = form.querySelector("[name=house]");
  if (!(field instanceof HTMLInputElement)) return null;
  return { name: field.value, rules: field.dataset.rules ?? "" };
}

/** @param {Element} form */
export function showHouseGames(form) {
  const shown = shownGame(form);
  if (!shown) return;
  const buttons = houseGames().map((game) => {
    const button = make("button", "", make("bdi", "", game.name));
    button.type = "button";
    button.dataset.field = game.name;
    button.dataset.query = linkQuery(game);
    if (game.name === shown.name && game.rules === shown.rules)
      button.setAttribute("aria-current", "true");
    return button;
  });
  for (const row of findAll(form, ".saved-games")) {
    row.lastElementChild?.replaceChildren(...buttons);
    row.hidden = !buttons.length;
  }
  const isSaved = buttons.some((button) => button.hasAttribute("aria-current"));
  for (const name of findAll(form, ".house-name")) name.hidden = isSaved;
  for (const button of findAll(form, "[data-save-rules]")) button.hidden = false;
}

/** @param {HTMLFormElement} form @param {Chooser} chooser */
export function offerHouseGames(form, { open, rename, isDrawn }) {
  if (!shownGame(form)) return;
  showHouseGames(form);
  whenChanged(() => showHouseGames(form));
  // The dialog is loaded now, as the signal may be gone by the time that it is wanted.
  const dialog = import("./dialog.js");
  document.addEventListener("housegamenamed", (event) => {
    const { name, rules, oldName } = /** @type {CustomEvent} */ (event).detail;
    const shown = shownGame(form);
    if (shown && shown.rules === rules && shown.name === oldName) rename(name);
  });
  form.addEventListener("click", async (event) => {
    const query = hit(event, ".saved-games button")?.dataset.query;
    if (query) open(query);
    if (!hit(event, "[data-save-rules]")) return;
    const game = (await isDrawn()) ? shownGame(form) : null;
    // With no rules there is a clash, which the form is now showing.
    if (!game || game.rules) (await dialog).openHouseGame(game, ({ name }) => rename(name));
  });
}
