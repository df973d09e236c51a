// The round's clock, by the server's time: a phone's own may be minutes out.

import { find, findAll, setText } from "../lib/dom.js";
import { minutesAndSeconds } from "../lib/i18n.js";

const TICK_MS = 250;
const LAST_SECONDS = 300;

let ahead = 0;

/** @param {number} now The server's, in seconds. */
export function setServerTime(now) {
  ahead = now - Date.now() / 1000;
}

/** @param {ParentNode} root */
export function showClocks(root) {
  for (const clock of findAll(root, "[data-ends]")) {
    const left = Math.max(0, Math.ceil(Number(clock.dataset.ends) - ahead - Date.now() / 1000));
    setText(find(clock, "b"), minutesAndSeconds(left));
    clock.classList.toggle("ending", left <= LAST_SECONDS);
    clock.classList.toggle("over", !left);
  }
}

setInterval(() => showClocks(document), TICK_MS);
