// The game against the computer that a match with a person interrupted.

import { stopSearching } from "../lib/searching.js";
import { recallForTab, rememberForTab } from "../lib/storage.js";

/** Go to a match, and remember the game on this page if it is one to come back to. @param {string} code */
export function goToMatch(code) {
  const table = JSON.parse(document.getElementById("table-json")?.textContent ?? "null");
  const unfinished = document.querySelector('[data-status="playing"]');
  if (table?.practice && table.seat !== null && unfinished)
    rememberForTab(`paused.${code}`, table.code);
  stopSearching();
  location.assign(`/t/${code}`);
}

/** The code of the game that was left for this match. @param {string} code */
export function pausedFor(code) {
  return recallForTab(`paused.${code}`);
}
