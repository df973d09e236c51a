// Reading the legal actions that the server gave. Nothing here decides what is legal.

/** @import { View } from "../lib/wire.js" */

/**
 * The parts of "6-4", "6-4@B" or "6-1@B>6". A word such as "draw" has none.
 * `outer` is the half left open, where the tile may lie either way round.
 * @param {string} action
 */
export function readAction(action) {
  const [, tile = null, letter = null, outer] =
    /^(\d+-\d+)(?:@(\w+))?(?:>(\d+))?/.exec(action) ?? [];
  return { tile, letter, outer: outer ? Number(outer) : null };
}

export const tileOf = (/** @type {string} */ action) => readAction(action).tile;

/** @param {View} view @param {string} action */
export const endOf = (view, action) =>
  view.ends.find(({ letter }) => letter === readAction(action).letter);

/** The plays of `tile` that differ from one another. @param {View} view @param {string} tile */
export const choicesFor = (view, tile) =>
  view.legal_actions.filter((action) => tileOf(action) === tile);

/** Every place where `tile` may go, equal ones included. @param {View} view @param {string} tile */
export const placesFor = (view, tile) =>
  choicesFor(view, tile).flatMap((action) => [action, ...(view.equal_plays[action] ?? [])]);

/** @param {View} view @param {string} tile */
export const isMatador = ({ matadors }, tile) =>
  Boolean(matadors?.tiles.some((halves) => halves.join("-") === tile));

/**
 * The view as it will look once the server accepts `action`, as far as that can be told without
 * the rules: the tile has moved, and nothing more may be done.
 * @param {View} view @param {string} action @returns {View}
 */
export function predict(view, action) {
  const waiting = { ...view, legal_actions: [], equal_plays: {}, plays: {} };
  const laid = view.plays[action];
  if (!laid || view.seat === null) return waiting;
  // A double may change the ends in ways that only the rules know.
  const ends = view.ends.flatMap((end) => {
    if (end.letter !== laid.end) return [end];
    return laid.inner === laid.outer && !view.matadors
      ? []
      : [{ ...end, pip: laid.outer, parent: laid.tile, due: false }];
  });
  return {
    ...waiting,
    hand: view.hand.filter((tile) => tile !== laid.tile),
    hand_sizes: view.hand_sizes.map((size, seat) => size - Number(seat === view.seat)),
    layout: [...view.layout, laid],
    moves: [...view.moves, { seat: view.seat, action, lacked: [], awards: [], award_texts: [] }],
    ends,
    count: null,
  };
}
