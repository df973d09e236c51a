// A tile that may lie either way round has two ghosts at one end. They are moved apart, side by side.

import { step, tooClose } from "./geometry.js";

/** @import { Box, Spot } from "./geometry.js" */

// Where the two may go, in widths of the gap between them: evenly if there is room, else to one side.
const SHIFTS = [-0.5, 0, -1].flatMap((first) => [0, 1].map((ahead) => ({ first, ahead })));

/**
 * `ghosts`, with each two that lie in one place set `gap` apart, clear of `tiles` and of the others.
 * @param {Spot[]} ghosts @param {Box[]} tiles @param {number} gap
 */
export function spread(ghosts, tiles, gap) {
  const placed = [...ghosts];
  ghosts.forEach((ghost, at) => {
    const twin = ghosts.findIndex(({ x, y }) => x === ghost.x && y === ghost.y);
    if (twin === at) return;
    const others = [...tiles, ...placed.filter((_, index) => index !== at && index !== twin)];
    const options = SHIFTS.map(({ first, ahead }) => {
      const pair = [twin, at].map((index, side) => ({
        ...ghosts[index],
        ...step(ghost, ahead, (first + side) * gap),
      }));
      const covered = others.filter((other) => pair.some((each) => tooClose(each, other)));
      return { pair, covered: covered.length };
    });
    const best = options.reduce((one, next) => (next.covered < one.covered ? next : one));
    [placed[twin], placed[at]] = best.pair;
  });
  return placed;
}
