// A place in the queue, or the offer of a rematch, stands only while its page is open: nobody may
// be put in a match unawares. A page cannot tell a reload from leaving. So it only says that it is
// away, which holds the offer for a few seconds, and the tab's next page withdraws it.

import { recallForTab, rememberForTab } from "../storage.js";
import { ask, reason } from "./api.js";

/** @typedef {{away: string, withdraw: [method: string, path: string]}} OpenOffer */

/** @type {OpenOffer | null} */
let current = null;
let left = takeLeft();

/** The offer that the tab's last page left open. @returns {(OpenOffer & {page: string}) | null} */
function takeLeft() {
  // Without storage the server still drops the offer, a few seconds later.
  const stored = recallForTab("offer");
  rememberForTab("offer", "null");
  return JSON.parse(stored ?? "null");
}

/** Say which offer this page stands for, or that it has none. @param {OpenOffer | null} offer */
export function holdOffer(offer) {
  current = offer;
}

/** Whether this page was reloaded while it held an offer. */
export function resumesOffer() {
  return left?.page === location.pathname;
}

export async function withdrawLeftOffer() {
  if (!left || resumesOffer()) return;
  const { withdraw } = left;
  left = null;
  await ask(...withdraw).catch(reason);
}

addEventListener("pagehide", () => {
  if (!current) return;
  ask("POST", current.away).catch(reason);
  rememberForTab("offer", JSON.stringify({ ...current, page: location.pathname }));
});

addEventListener("pageshow", ({ persisted }) => {
  if (persisted) left = takeLeft();
});
