// Tiles as elements: lying on the table, or standing in a row.

import { make } from "../lib/dom.js";
import { createBack, createTile } from "../lib/tile.js";

/** @import { Pose, Spot } from "./layout/geometry.js" */
/** @import { View } from "../lib/wire.js" */

/** The sign of a matador. */
export const STAR = "★";

/** The two numbers of "6-4". @param {string} tile */
export const halves = (tile) => tile.split("-").map(Number);

/** On the table, 1em is one half of a tile. @param {HTMLElement} element @param {Pose} pose */
export function moveTo(element, { x, y, angle }) {
  element.style.transform = `translate(${x}em, ${y}em) rotate(${angle}deg)`;
  element.style.setProperty("--turn", `${angle}deg`);
}

/** @param {Spot} spot */
export function lying(spot) {
  const element = make("div", "lying", createTile(spot.inner, spot.outer));
  moveTo(element, spot);
  return element;
}

/**
 * What an end's mark shows: its number; or with matadors, the half to add to it, or a matador's star.
 * @param {Pick<View, "matadors">} view @param {{pip: number}} end
 */
export function endSign({ matadors }, { pip }) {
  if (!matadors) return String(pip);
  const half = matadors.takes[pip];
  return half === null ? STAR : `+${half}`;
}

/** An upright tile, high half on top; face down without `tile`. @param {string | null} [tile] */
export function standing(tile, flipped = false) {
  const [top, bottom] = tile ? halves(tile) : [];
  const face = !tile ? createBack() : flipped ? createTile(bottom, top) : createTile(top, bottom);
  return make("span", "standing", face);
}

/** A row of tiles that a screen reader hears as one list. @param {string[]} tiles */
export function tileRow(tiles) {
  const row = make("span", "tile-row", ...tiles.map((tile) => standing(tile)));
  if (tiles.length) {
    row.role = "img";
    row.ariaLabel = tiles.join(", ");
  }
  return row;
}
