// The sheets that this browser keeps, round the form that starts a new one.

import { find, findAll, setText } from "../lib/dom.js";
import { drawPieces } from "../lib/loose_tiles.js";
import { askToDelete } from "../local/delete.js";
import { events } from "../local/engine.js";
import "../local/keep_card.js";
import { readCards } from "../local/store.js";

/** @import { Card } from "../local/store.js" */

const parts = /** @type {HTMLTemplateElement} */ (find(document, "#sheet-cards")).content;
const day = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium" });

/** @param {Card} card */
function sheetEntry({ code, game, names, scores, changed, finished }) {
  const entry = document.importNode(find(parts, "li"), true);
  const link = /** @type {HTMLAnchorElement} */ (find(entry, "a"));
  link.search = `sheet=${code}`;
  const known = findAll(parts, "[data-game]").find((each) => each.dataset.game === game);
  if (known) link.prepend(document.importNode(find(known, ".emblem"), true));
  drawPieces(link);
  const [company, date, score] = findAll(link, "small");
  const state = find(link, "b");
  setText(find(link, "strong"), known?.title ?? game);
  setText(company, names.join(", "));
  setText(date, day.format(changed));
  setText(state, state.dataset[finished ? "finished" : "open"] ?? "");
  setText(score, scores.join("–"));
  entry.classList.toggle("finished", finished);
  find(entry, "button").onclick = () => askToDelete(code, draw);
  return entry;
}

/** The last one used goes above the form, if its match is not over. */
async function draw() {
  const cards = await readCards("sheet");
  const entries = cards.map(sheetEntry);
  find(document, "#open-sheet").replaceChildren(...entries.splice(0, cards[0]?.finished ? 0 : 1));
  find(document, "#past ul").replaceChildren(...entries);
  for (const part of findAll(document, "#past, .to-past")) part.hidden = !entries.length;
}

// Back from a sheet comes to the top, where it can be continued, and not to "Start a sheet".
history.scrollRestoration = "manual";
draw();
events.addEventListener("changed", draw);

// On a phone's keyboard, Enter is labelled Next in a name.
document.addEventListener("keydown", (event) => {
  const fields = findAll(document, ".seat-names > div > input");
  const at = fields.indexOf(/** @type {HTMLElement} */ (event.target));
  if (event.key !== "Enter" || at < 0) return;
  event.preventDefault();
  (fields[at + 1] ?? find(document, ".launch button")).focus();
});
