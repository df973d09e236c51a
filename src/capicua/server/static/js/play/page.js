// The page of a table on the server.

import { find } from "../lib/dom.js";
import { ask } from "../lib/net/api.js";
import { Socket } from "./online/socket.js";
import { OnlineTable } from "./online/table.js";
import { TablePage } from "./table_page.js";

/** @type {import("../lib/wire.js").Table} */
const first = JSON.parse(find(document, "#table-json").textContent ?? "");

/** @param {import("./table_page.js").Listener} listener @returns {import("./table_page.js").Connection} */
function connect(listener) {
  let live = true;
  const socket = new Socket(first, {
    ...listener,
    table(table) {
      online.receive(table);
      listener.table(table);
    },
    state(state, why) {
      live = state === "live";
      listener.state(state, why);
    },
    other: (message) => online.receiveMessage(message),
  });
  /** @param {string} route @param {object} body */
  async function post(route, body) {
    await ask("POST", `/tables/${first.code}/${route}`, body);
    // Only a live socket would bring the result.
    if (!live) socket.connect();
  }
  return {
    act: (seq, action) => socket.act(seq, action, online.entropy()),
    connect: () => socket.connect(),
    takeBack: (seq) => post("takeback", { seq }),
    resign: () => post("resign", {}),
  };
}

/** @type {TablePage} */
const page = new TablePage(first, {
  connect,
  again: () => (online.tournament ?? online.rematch).offer(),
});
const online = new OnlineTable(first, page.widget, page.playback);
if (document.getElementById("advice")) {
  const { startAdvice } = await import("./advice.js");
  startAdvice(page, () => ask("GET", `/tables/${first.code}/hint`));
}
await page.start();
