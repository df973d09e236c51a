// Which games have the guide. `?guide=1` turns it on, and it stays on until the player ends it.

import { recall, remember } from "../lib/storage.js";

/** @param {string} code The table's code. */
export function isGuided(code) {
  if (new URLSearchParams(location.search).has("guide")) remember(`guide.${code}`, "on");
  return recall(`guide.${code}`) === "on";
}

/** The tips given so far, by name, each with its turn. @param {string} code @returns {Record<string, string>} */
export const tipsGiven = (code) => JSON.parse(recall(`tips.${code}`) ?? "{}");

/** @param {string} code @param {string} name @param {string} turn */
export function noteTip(code, name, turn) {
  remember(`tips.${code}`, JSON.stringify({ [name]: turn, ...tipsGiven(code) }));
}

/** @param {string} code */
export function endGuide(code) {
  remember(`guide.${code}`, "off");
  const address = new URL(location.href);
  address.searchParams.delete("guide");
  history.replaceState(null, "", address);
}
