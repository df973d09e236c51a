// How well a plan of square corners lies. Everything in one is on a grid of half units, so the plan
// is painted on that grid, which is far quicker than comparing each tile with every other.

import { cos, sin } from "./geometry.js";

/** @import { Plan, Pose } from "./geometry.js" */

// The grid wraps round, at a distance that no plan spans.
const SIDE = 512;
// For each cell: the tile on it, the tile whose end's mark is on it, and the end that needs it next.
// They are numbered from `base`, which rises with each plan, so nothing need be wiped.
const [TILES, MARKS, ROOMS] = [0, 1, 2].map(() => new Int32Array(SIDE * SIDE));
let base = 0;

// What an end loses with a tile or another end's room in its way, by the distance in half units.
const BLOCKED = [26, 22, 18, 14, 7, 5, 3, 2, 1, 1];
const CONTESTED = [9, 8, 7, 6, 3, 2, 1, 1, 0, 0];

/** The cell so many half units ahead of `pose` and to its right. @param {Pose} pose @param {number} ahead @param {number} right */
function cell({ x, y, angle }, ahead, right) {
  const [c, s] = [cos(angle), sin(angle)];
  const column = Math.floor(2 * x + (ahead + 0.5) * c - (right + 0.5) * s);
  const row = Math.floor(2 * y + (ahead + 0.5) * s + (right + 0.5) * c);
  return (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));
}

/**
 * `faults` are pairs of tiles that overlap, touch without being joined, or hide an end's mark.
 * `crowding` is how hard it would be to go on from the ends.
 * @param {Plan} plan
 */
export function survey({ spots, tips }) {
  base += SIDE;
  if (base > 2 ** 30) {
    for (const grid of [TILES, MARKS, ROOMS]) grid.fill(0);
    base = SIDE;
  }
  const index = new Map(spots.map(({ tile }, at) => [tile, at]));
  /** @type {Map<number, number[]>} */
  const faults = new Map();
  const fault = (/** @type {number} */ one, /** @type {number} */ other) =>
    faults.set(one * SIDE + other, [one, other]);

  spots.forEach((spot, at) => {
    const parent = index.get(spot.parent ?? "");
    for (let ahead = -3; ahead < 3; ahead++) {
      for (let right = -2; right < 2; right++) {
        const here = cell(spot, ahead, right);
        const inside = ahead > -3 && ahead < 2 && right > -2 && right < 1;
        const other = TILES[here] - base;
        if (other >= 0 && (inside || other !== parent)) fault(at, other);
        if (inside) TILES[here] = base + at;
      }
    }
  });

  let crowding = 0;
  Object.values(tips).forEach((tip, end) => {
    const at = index.get(tip.parent) ?? 0;
    let [blocked, contested] = [0, 0];
    for (let ahead = 0; ahead < BLOCKED.length; ahead++) {
      for (let right = -2; right < 2; right++) {
        const here = cell(tip, ahead, right);
        const tile = TILES[here] - base;
        if (ahead < 2 && right > -2 && right < 1) {
          const other = Math.max(tile, MARKS[here] - base);
          if (other >= 0) fault(at, other);
          MARKS[here] = base + at;
        }
        if (tile >= 0) blocked ||= BLOCKED[ahead];
        if (ROOMS[here] >= base) contested ||= CONTESTED[ahead];
        if (ahead < 6 && !blocked) ROOMS[here] = base + end;
      }
    }
    crowding += blocked + contested;
  });

  const all = [...spots, ...Object.values(tips)];
  const span = (/** @type {number[]} */ values) => Math.max(...values) - Math.min(...values) + 2;
  const [width, height] = [span(all.map(({ x }) => x)), span(all.map(({ y }) => y))];
  return { faults: [...faults.values()], crowding, width, height };
}
