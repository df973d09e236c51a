// A line must not break at the hyphen of a tile.

import { make } from "../lib/dom.js";

/** @param {string} text */
export function whole(text) {
  return text
    .split(/(\d+-\d+)/)
    .map((part, n) => (n % 2 ? make("span", "verdict-tile", part) : part));
}
