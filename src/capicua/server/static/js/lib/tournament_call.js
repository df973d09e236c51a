// Takes a player to the table where their tournament waits for them.

import { t } from "./i18n.js";
import { stopSearching } from "./searching.js";
import { recall, remember } from "./storage.js";

/** @param {string} code */
export function noteArrival(code) {
  remember("called", code);
  stopSearching();
}

/**
 * Only once for a table, so that Back leads back, and a second tab does not take the match from the
 * first. Says whether it goes now.
 * @param {string} code
 */
export function goToTable(code) {
  if (recall("called") === code) return false;
  if (document.hidden) {
    document.title = t("Your table is ready");
    document.addEventListener("visibilitychange", () => goToTable(code), { once: true });
    return false;
  }
  noteArrival(code);
  location.assign(`/t/${code}`);
  return true;
}
