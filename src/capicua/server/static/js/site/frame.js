// What every page in the site's frame needs.

import { drawPieces } from "./pieces.js";

// Long enough to swallow a double tap, and short enough to retry a request that hangs.
const REPEAT_MS = 3000;

drawPieces(document);

let sent = Number.NEGATIVE_INFINITY;

// A double tap on Play must not deal two games.
addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (event.timeStamp - sent < REPEAT_MS) event.preventDefault();
  else sent = event.timeStamp;
});
