// The page of a live table: joins the socket to the widget, through the playback.

import { setUpPanels } from "../board/panels.js";
import { Widget } from "../board/widget.js";
import { find, findAll, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ask, reason } from "../lib/net/api.js";
import { Socket } from "./online/socket.js";
import { OnlineTable } from "./online/table.js";
import { Playback } from "./playback.js";
import { isGuided } from "./tutorial_progress.js";

/** @import { Offer } from "../lib/dom.js" */
/** @import { Table } from "../lib/wire.js" */

/** @type {Table} */
const first = JSON.parse(find(document, "#table-json").textContent ?? "");
const summary = /** @type {HTMLDialogElement} */ (find(document, "#summary"));
const connectionNotice = find(document, ".trouble");

const widget = new Widget(find(document, ".table"), {
  key: first.code,
  onAction(action) {
    socket.act(playback.table.seq, action, online.entropy());
    playback.predict(action);
  },
});
const playback = new Playback(widget, summary, first, afterMatch);
const online = new OnlineTable(first, widget, playback);
const socket = new Socket(first, {
  table(table) {
    online.receive(table);
    playback.receive(table);
  },
  other: (message) => online.receiveMessage(message),
  refusal: (detail) => playback.undoPrediction(detail),
  state(state, why) {
    connectionNotice.dataset.state = state;
    setText(find(connectionNotice, "p"), why);
    playback.setConnected(state === "live");
    // No move can be sent from here, so none can be made.
    for (const part of findAll(widget.root, ".dock, .board"))
      part.inert = state === "replaced" || state === "refused";
  },
});

/** @returns {Offer[]} */
function afterMatch() {
  const { status, sheet } = playback.table;
  const home = { label: t("New game"), run: () => location.assign("/") };
  const review = { label: t("Review"), run: () => location.assign(`/replay/${first.code}`) };
  const reviews = sheet.length ? [review] : [];
  const rematch = status === "finished" && online.rematch.offer();
  return rematch ? [home, ...reviews, rematch] : [...reviews, home];
}

find(connectionNotice, "button").onclick = () => socket.connect();
find(document, "#resign .key-primary").onclick = () =>
  ask("POST", `/tables/${first.code}/resign`, {}).then(
    // Only a live socket would bring the result.
    () => connectionNotice.dataset.state === "live" || socket.connect(),
    (error) => widget.notices.tell(reason(error)),
  );
const refreshPanels = setUpPanels(widget, () => playback.table.sheet);
playback.addEventListener("shown", () => {
  refreshPanels();
  const { status, seat } = playback.table;
  for (const button of findAll(document, '[data-opens="resign"]')) {
    button.hidden = status !== "playing" || seat === null;
  }
  find(document, "#menu .to-review").hidden = !playback.table.sheet.length;
});
if (document.getElementById("advice")) {
  (await import("./advice.js")).startAdvice(widget, playback);
}
if (isGuided(first.code)) {
  (await import("./tutorial.js")).startTutorial(widget, playback);
}
playback.start();
