// The wait for a quick match. Polling the ticket keeps it alive, so leaving leaves the queue.

import { reloadWhenRestored } from "../../lib/back_forward.js";
import { find, findAll, setText } from "../../lib/dom.js";
import { minutesAndSeconds } from "../../lib/i18n.js";
import { ask, reason } from "../../lib/net/api.js";
import { setUpSharing } from "../../lib/share.js";
import { rememberForTab } from "../../lib/storage.js";

/** @import { Place as Ticket } from "../../lib/wire.js" */

const ASK_EVERY = 1000;

const queue = find(document, "#queue");
const problem = find(document, "#connection p");

/** @param {Ticket} ticket @returns {boolean} Whether this page still shows the wait. */
function follow({ status, table, waited, friend_away }) {
  if (status !== queue.dataset.status) {
    const news = status === "waiting-for-friend" ? "?partner-left" : "";
    location.replace(table ? `/t/${table}` : `/queue${news}`);
    return false;
  }
  setText(find(queue, ".waited"), minutesAndSeconds(Math.floor(waited)));
  for (const notice of findAll(queue, ".partner-away")) notice.hidden = !friend_away;
  return true;
}

async function poll() {
  try {
    if (!follow(await ask("GET", "/queue"))) return;
    setText(problem, "");
  } catch (error) {
    setText(problem, reason(error));
  }
  setTimeout(poll, ASK_EVERY);
}

// js/lobby/search.js polls in this page's place, but only after the offer of a bot was taken.
rememberForTab("searching", "");
find(queue, ".bot-offer").addEventListener("submit", () => rememberForTab("searching", "yes"));
reloadWhenRestored();
setUpSharing();
poll();
