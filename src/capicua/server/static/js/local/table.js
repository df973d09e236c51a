// The page of a match on this device. Its address has the match's code, or a form's fields.

import { find } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { TablePage } from "../play/table_page.js";
import { LocalConnection } from "./connection.js";
import { Cover } from "./cover.js";
import { askToPersist, callEngine, events } from "./engine.js";
import { askedMatch, fillPage, showFailure } from "./frame.js";

/** @import { Table } from "../lib/wire.js" */

let stored = true;
events.addEventListener("stored", (event) => {
  stored = /** @type {CustomEvent} */ (event).detail;
  showStored();
});

function showStored() {
  document.querySelector(".unsaved")?.toggleAttribute("hidden", stored);
}

/** Deal what the form asked for. Afterwards the address names the match, so a reload resumes it. */
async function deal() {
  const fields = new URLSearchParams(location.search);
  const { code, form } = await callEngine("match.start", { query: String(fields) });
  if (form) return location.replace(form);
  history.replaceState(null, "", `?match=${code}${fields.has("guide") ? "&guide=1" : ""}`);
  askToPersist();
}

/** @param {{html: string, tables: Table[]}} opened */
function show({ html, tables }) {
  fillPage(html);
  const shared = Boolean(document.querySelector(".cover"));
  const latest = tables[tables.length - 1];
  /** @type {TablePage} */
  const page = new TablePage(tables[0], {
    shared,
    connect: (listener) => new LocalConnection(latest, listener),
    again: () => ({ ...page.link(".play-again", t("Play again")), primary: true }),
  });
  const connection = /** @type {LocalConnection} */ (page.connection);
  if (shared) new Cover(page, (seat) => connection.uncover(seat));
  find(page.widget.root, ".board-area").before(find(document, ".unsaved"));
  showStored();
  for (const table of tables.slice(1)) page.playback.receive(table);
  return page.start();
}

try {
  if (!askedMatch()) await deal();
  if (askedMatch()) await show(await callEngine("match.open", {}, askedMatch()));
} catch (error) {
  showFailure(error);
}
