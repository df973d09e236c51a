// Puts the table widget on the page, for a match that the engine has opened.

import { find } from "../lib/dom.js";
import { startAdvice } from "../play/advice.js";
import { TablePage } from "../play/table_page.js";
import { LocalConnection } from "./connection.js";
import { Cover } from "./cover.js";
import { callEngine, events, isAllStored } from "./engine.js";
import { fillPage } from "./frame.js";

/** @import { Table } from "../lib/wire.js" */

/** @param {{html: string, tables: Table[]}} opened */
export function showTable({ html, tables }) {
  fillPage(html);
  const shared = Boolean(document.querySelector(".cover"));
  const latest = tables[tables.length - 1];
  /** @type {TablePage} */
  const page = new TablePage(tables[0], {
    shared,
    connect: (listener) => new LocalConnection(latest, listener),
    again: () => ({ ...page.link(".play-again"), primary: true }),
  });
  const connection = /** @type {LocalConnection} */ (page.connection);
  if (shared) new Cover(page, (seat) => connection.uncover(seat));
  if (document.getElementById("advice"))
    startAdvice(page, (part) => callEngine(`hint.${part}`, {}, latest.code));
  const unsaved = find(document, ".unsaved");
  const showStored = () => unsaved.toggleAttribute("hidden", isAllStored());
  find(page.widget.root, ".board-area").before(unsaved);
  events.addEventListener("stored", showStored);
  showStored();
  for (const table of tables.slice(1)) page.playback.receive(table);
  return page.start();
}
