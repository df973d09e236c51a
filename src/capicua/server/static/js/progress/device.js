// The player's progress on this device, as the text of capicua/progress/entries.py: the entries
// that were made here and have reached no server, and a copy of the account's for offline play.

import { forget, recall, remember } from "../lib/storage.js";

export const UNSENT = "progress";
export const COPY = "progress.copy";

/** For an engine call's `progress`. */
export const deviceProgress = () => (recall(COPY) ?? "") + (recall(UNSENT) ?? "");

/** @param {string} entries */
export const keepEntries = (entries) => remember(UNSENT, (recall(UNSENT) ?? "") + entries);

/** Another tab may have added more meanwhile. @param {string[]} lines */
export function dropSent(lines) {
  const left = unsentLines().filter((line) => !lines.includes(line));
  if (left.length) remember(UNSENT, `${left.join("\n")}\n`);
  else forget(UNSENT);
}

export const unsentLines = () => (recall(UNSENT) ?? "").split("\n").filter(Boolean);
