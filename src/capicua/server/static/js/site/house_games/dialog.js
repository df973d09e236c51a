// Saving, sharing, renaming and deleting a house game. Its markup is tables/house_game.html.

import { exported, root } from "../../lib/app.js";
import { find, findAll, setText } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { setUpSharing } from "../../lib/share.js";
import { cleanName, deleteGame, findGame, linkQuery, saveGame } from "./store.js";

/** @import { HouseGame } from "./store.js" */

// The English page of an export sends each reader on to their own language.
const FORM = root + (exported ? "new.html" : "new");

const dialog = /** @type {HTMLDialogElement} */ (find(document, "#house-game"));
const naming = find(dialog, ".naming");
const field = /** @type {HTMLInputElement} */ (find(naming, "input"));
const link = /** @type {HTMLInputElement} */ (find(dialog, "#house-game-link"));
const saveButton = find(naming, ".primary");
const deleteButton = find(naming, "[data-delete]");

let rules = "";
/** The name under which these very rules are saved, if they are. */
let savedAs = "";
/** @type {(game: HouseGame, oldName: string) => void} */
let onNamed = () => {};

/**
 * @param {HouseGame | null} game `null` if its rules could not be had.
 * @param {typeof onNamed} named Told of its new name, which is empty once it is deleted.
 */
export function openHouseGame(game, named) {
  for (const part of findAll(dialog, ".naming, .invitation")) part.hidden = !game;
  find(dialog, ".unreachable").hidden = Boolean(game);
  rules = game?.rules ?? "";
  field.value = game?.name ?? "";
  const known = findGame(field.value);
  savedAs = known?.rules === rules ? known.name : "";
  onNamed = named;
  draw();
  if (!dialog.open) dialog.showModal();
}

function draw(said = "") {
  const name = cleanName(field.value);
  const known = findGame(name);
  const isTaken = known && known.name !== savedAs && known.rules !== rules;
  const isRenamed = savedAs && name !== savedAs;
  setText(saveButton, isTaken ? t("Replace") : isRenamed ? t("Rename") : t("Save"));
  deleteButton.hidden = !savedAs;
  const note = isTaken
    ? t("You have saved other rules under this name.")
    : t("Saved games are kept in this browser alone.");
  setText(find(naming, "[role=status]"), said || note);
  setText(find(dialog, ".invitation [role=status]"), "");
  link.value = `${FORM}?${linkQuery({ name, rules })}`;
}

field.addEventListener("input", () => draw());

naming.addEventListener("submit", (event) => {
  event.preventDefault();
  const game = { name: cleanName(field.value), rules };
  const refusal = saveGame(game, savedAs);
  if (!refusal) {
    onNamed(game, savedAs);
    savedAs = game.name;
  }
  draw(refusal || t("Saved. It is now offered with the other games."));
});

// The dialog stays open with the name and the rules, so Save takes a slip back.
deleteButton.addEventListener("click", () => {
  const refusal = deleteGame(savedAs);
  if (!refusal) {
    onNamed({ name: "", rules }, savedAs);
    savedAs = "";
  }
  draw(refusal || t("Deleted. Save brings it back."));
  saveButton.focus();
});

setUpSharing();
