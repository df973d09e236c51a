// The house games among the games on the home page. Its markup is tables/saved_games.html.

import { find, findAll, setText } from "../../lib/dom.js";
import { drawPieces } from "../../lib/loose_tiles.js";
import { openHouseGame } from "./dialog.js";
import { houseGames, linkQuery, whenChanged } from "./store.js";

/** @import { HouseGame } from "./store.js" */

const shelf = find(document, "#saved-games");
const parts = /** @type {HTMLTemplateElement} */ (find(shelf, "template")).content;

/** @param {HouseGame} game */
function entry(game) {
  const item = document.importNode(find(parts, "li"), true);
  const link = /** @type {HTMLAnchorElement} */ (find(item, "a"));
  link.search = linkQuery(game);
  setText(find(link, "strong"), game.name);
  const id = new URLSearchParams(game.rules).get("game");
  const base = findAll(document, ".shelves [data-game]").find((each) => each.dataset.game === id);
  if (base) {
    link.prepend(find(base, ".emblem").cloneNode(true));
    setText(find(link, "small"), find(base, "strong").textContent ?? "");
  }
  const button = find(item, "button");
  button.setAttribute("aria-label", `${button.textContent}: ${game.name}`);
  button.addEventListener("click", () => openHouseGame(game, tellForm));
  return item;
}

/** The form above may be showing this game. @param {HouseGame} game @param {string} oldName */
function tellForm(game, oldName) {
  document.dispatchEvent(new CustomEvent("housegamenamed", { detail: { ...game, oldName } }));
}

function draw() {
  const entries = houseGames().map(entry);
  find(shelf, "ul").replaceChildren(...entries);
  drawPieces(shelf);
  shelf.hidden = !entries.length;
}

draw();
whenChanged(draw);
