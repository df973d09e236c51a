// The wait for a quick match. Polling the ticket keeps it alive.

import { carry } from "../../fairness/commitments.js";
import { find, findAll, hit, setText } from "../../lib/dom.js";
import { minutesAndSeconds } from "../../lib/i18n.js";
import { ask, reason } from "../../lib/net/api.js";
import { holdOffer } from "../../lib/net/open_offer.js";
import { setUpSharing } from "../../lib/share.js";

/** @import { Place as Ticket } from "../../lib/wire.js" */

const ASK_EVERY = 1000;

const queue = find(document, "#queue");
const problem = find(document, "#connection p");
let asking = true;

/** @param {Ticket} ticket */
function follow({ status, table, waited, offer_bot, friend_away }) {
  if (status !== queue.dataset.status) {
    asking = false;
    holdOffer(null);
    const news = status === "waiting-for-friend" ? "?partner-left" : "";
    return location.replace(table ? `/t/${table}` : `/queue${news}`);
  }
  setText(find(queue, ".waited"), minutesAndSeconds(Math.floor(waited)));
  find(queue, ".bot-offer").hidden = !offer_bot;
  for (const notice of findAll(queue, ".partner-away")) notice.hidden = !friend_away;
}

async function poll() {
  try {
    const ticket = asking && (await ask("GET", "/queue"));
    if (asking && ticket) follow(ticket);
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
    /** @type {Ticket} */
    const ticket = await ask("DELETE", "/queue");
    if (ticket.table) return follow(ticket);
    holdOffer(null);
    carry(null);
    then();
  } catch (error) {
    asking = true;
    setText(problem, reason(error));
  }
}

// Where the page can wait for the answer, one who was matched at that moment goes to the table.
document.addEventListener("click", (event) => {
  const link = hit(event, "a[href^='/']");
  const form = hit(event, ".bot-offer button")?.closest("form");
  if ((!link && !form) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  withdraw(() => (form ? form.requestSubmit() : location.assign(link?.getAttribute("href") ?? "")));
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
holdOffer({ away: "/queue/away", withdraw: ["DELETE", "/queue"] });
setUpSharing();
poll();
