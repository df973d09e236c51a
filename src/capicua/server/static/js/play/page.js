// The page of a live table: joins the socket to the widget, through the director.

import { setUpPanels } from "../board/panels.js";
import { Widget } from "../board/widget.js";
import { find, findAll, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ask, reason } from "../lib/net/api.js";
import { Socket } from "./online/socket.js";
import { Online } from "./online/table.js";
import { Director } from "./playback.js";
import { isGuided } from "./tutorial_progress.js";

/** @import { Offer, Table } from "../board/types.js" */

/** @type {Table} */
const first = JSON.parse(find(document, "#table-json").textContent ?? "");
const summary = /** @type {HTMLDialogElement} */ (find(document, "#summary"));
const trouble = find(document, ".trouble");

const widget = new Widget(find(document, ".table"), {
  key: first.code,
  onAction(action) {
    socket.act(director.table.seq, action, online.entropy());
    director.foresee(action);
  },
});
const director = new Director(widget, summary, first, afterMatch);
const online = new Online(first, widget, director);
const socket = new Socket(first, {
  table(table) {
    online.receive(table);
    director.receive(table);
  },
  other: (message) => online.hear(message),
  refusal: (detail) => director.takeBack(detail),
  state(state, why) {
    trouble.dataset.state = state;
    setText(find(trouble, "p"), why);
    director.setConnected(state === "live");
    // No move can be sent from here, so none can be made.
    for (const part of findAll(widget.root, ".dock, .board"))
      part.inert = state === "replaced" || state === "refused";
  },
});

/** @returns {Offer[]} */
function afterMatch() {
  const { status, sheet } = director.table;
  const home = { label: t("New game"), run: () => location.assign("/") };
  const review = { label: t("Review"), run: () => location.assign(`/replay/${first.code}`) };
  const reviews = sheet.length ? [review] : [];
  const rematch = status === "finished" && online.rematch.offer();
  return rematch ? [home, ...reviews, rematch] : [...reviews, home];
}

find(trouble, "button").onclick = () => socket.connect();
find(document, "#resign .key-primary").onclick = () =>
  ask("POST", `/tables/${first.code}/resign`, {}).then(
    // Only a live socket would bring the result.
    () => trouble.dataset.state === "live" || socket.connect(),
    (error) => widget.notices.tell(reason(error)),
  );
const refreshPanels = setUpPanels(widget, () => director.table.sheet);
director.addEventListener("shown", () => {
  refreshPanels();
  const { status, seat } = director.table;
  for (const button of findAll(document, '[data-opens="resign"]')) {
    button.hidden = status !== "playing" || seat === null;
  }
  find(document, "#menu .to-review").hidden = !director.table.sheet.length;
});
if (document.getElementById("advice")) {
  (await import("../review/advice.js")).startAdvice(widget, director);
}
if (isGuided(first.code)) {
  (await import("./tutorial.js")).startCoach(widget, director);
}
director.start();
