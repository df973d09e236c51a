// Draws the loose tiles that a page has left room for.

import { createTile } from "./tile.js";

/** @param {ParentNode} root */
export function drawPieces(root) {
  for (const piece of root.querySelectorAll("[data-piece]")) {
    const [left, right] = (piece.getAttribute("data-piece") ?? "").split("-").map(Number);
    const tile = createTile(left, right);
    for (const mark of ["marked", "dim"]) {
      tile.classList.toggle(`tile-${mark}`, piece.classList.contains(mark));
    }
    piece.replaceChildren(tile);
  }
}
