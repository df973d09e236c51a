// The wait for a quick match. Polling the ticket keeps it alive, so leaving leaves the queue.

import { reloadWhenRestored } from "../../lib/back_forward.js";
import { find, findAll, setText } from "../../lib/dom.js";
import { minutesAndSeconds } from "../../lib/i18n.js";
import { ask, reason } from "../../lib/net/api.js";
import { setUpSharing } from "../../lib/share.js";

/** @import { Place as Ticket } from "../../lib/wire.js" */

const ASK_EVERY = 1000;

const queue = find(document, "#queue");
const problem = find(document, "#connection p");
let leaving = false;

/** @param {Ticket} ticket @returns {boolean} Whether this page still shows the wait. */
function follow({ status, table, waited, offer_bot, friend_away }) {
  if (leaving && !table) return false;
  if (status !== queue.dataset.status) {
    const news = status === "waiting-for-friend" ? "?partner-left" : "";
    location.replace(table ? `/t/${table}` : `/queue${news}`);
    return false;
  }
  setText(find(queue, ".waited"), minutesAndSeconds(Math.floor(waited)));
  find(queue, ".bot-offer").hidden = !offer_bot;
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

// The offer of a bot leads away too, and a partner should hear of it at once.
find(queue, ".bot-offer").addEventListener("submit", () => {
  leaving = true;
  ask("DELETE", "/queue").catch(reason);
});
reloadWhenRestored();
setUpSharing();
poll();
