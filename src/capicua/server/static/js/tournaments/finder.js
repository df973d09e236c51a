// Narrows the page to a name or a table's number. A player's search stays for the next round.

import { findAll } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { live } from "./live.js";

const KEY = `find.${live.dataset.path}`;
const kept = !("staff" in live.dataset) && Boolean(live.querySelector(".pairings"));
let sought = (kept && recall(KEY)) || "";

/** @param {string} text */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {HTMLElement} row @param {string[]} words */
function matches(row, words) {
  if (row.dataset.number && /^\d+$/.test(words.join(" "))) return row.dataset.number === words[0];
  const names = findAll(row, "[data-name]").map((name) => folded(name.textContent ?? ""));
  return names.some((name) => words.every((word) => name.includes(word)));
}

/** @param {ParentNode} root */
function narrow(root) {
  const field = root.querySelector("#find");
  if (!(field instanceof HTMLInputElement)) return;
  if (field.value !== sought) field.value = sought;
  const words = folded(sought).split(/\s+/).filter(Boolean);
  const rows = findAll(root, "[data-find]");
  for (const row of rows) row.hidden = !matches(row, words);
  for (const note of findAll(root, "[data-not-found]"))
    note.hidden = !words.length || rows.some((row) => !row.hidden);
}

/** @param {string} text */
export function seek(text) {
  sought = text;
  if (kept) remember(KEY, text);
  narrow(live);
}

export function offerFinder() {
  live.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.id === "find") seek(target.value);
  });
  live.addEventListener("fresh", (event) => narrow(/** @type {CustomEvent} */ (event).detail));
  narrow(live);
}
