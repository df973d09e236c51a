// The wait for a quick match. Asking after the ticket is what keeps it alive.

import { minutesAndSeconds } from "../i18n.js";
import { find, hit, setText } from "../table/dom.js";
import { ask, reason } from "./api.js";
import { carry } from "./ledger.js";
import { setUpSharing } from "./share.js";

/** @typedef {{status: string, friend: string | null, waited: number, offer_bot: boolean, table: string | null}} Place */

const ASK_EVERY = 1000;

const queue = find(document, "#queue");
const problem = find(document, "#connection");
let asking = true;

/** @param {Place} place */
function follow({ status, table, waited, offer_bot }) {
  if (status !== queue.dataset.status) {
    asking = false;
    return table ? location.replace(`/t/${table}`) : location.reload();
  }
  setText(find(queue, ".waited"), minutesAndSeconds(Math.floor(waited)));
  find(queue, ".bot-offer").hidden = !offer_bot;
}

async function poll() {
  try {
    const place = asking && (await ask("GET", "/queue"));
    if (asking && place) follow(place);
    setText(problem, "");
  } catch (error) {
    setText(problem, reason(error));
  }
  setTimeout(poll, ASK_EVERY);
}

/** Give up the ticket and go on, unless the match was made first. @param {() => void} then */
async function withdraw(then) {
  asking = false;
  try {
    /** @type {Place} */
    const place = await ask("DELETE", "/queue");
    if (place.table) return follow(place);
    carry(null);
    then();
  } catch (error) {
    asking = true;
    setText(problem, reason(error));
  }
}

// Nobody may be left in the queue unawares: they would be matched, and lose on time.
document.addEventListener("click", (event) => {
  const link = hit(event, "a[href^='/']");
  const form = hit(event, ".bot-offer button")?.closest("form");
  if ((!link && !form) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  withdraw(() => (form ? form.requestSubmit() : location.assign(link?.getAttribute("href") ?? "")));
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
setUpSharing();
poll();
