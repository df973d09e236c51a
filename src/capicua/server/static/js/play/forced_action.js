// When there is no choice to make.

/** @import { Table } from "../lib/wire.js" */

/**
 * The pass or the draw that may be made for the player, if any.
 * @param {Table} table @param {boolean} present Whether they have touched this page.
 */
export function forcedAction({ view, seat, seats, status, rated }, present) {
  if (status !== "playing" || seat === null) return null;
  // Any move of theirs would clear their timeouts, or stop a match that they missed being called off.
  if (seats[seat].timeouts || (rated && !present)) return null;
  // Never a lone "stop": its speed would tell the table that a chain could not go on.
  const [only, ...others] = view.legal_actions;
  return !others.length && (only === "pass" || only === "draw") ? only : null;
}
