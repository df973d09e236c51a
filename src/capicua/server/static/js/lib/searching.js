// Whether this tab carries on a search for a quick match, away from the queue's page.

import { ask, reason } from "./net/api.js";
import { recallForTab, rememberForTab } from "./storage.js";

export const isSearching = () => Boolean(recallForTab("searching"));

/** For one who is going to a match: a second would start its clock without them. */
export function stopSearching() {
  if (isSearching()) ask("DELETE", "/queue").catch(reason);
  rememberForTab("searching", "");
}
