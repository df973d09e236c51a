// When an opponent speaks. It goes by what the whole table has seen, and never by a hand.

/** @import { Scene } from "../board/types.js" */

/**
 * What the opponent in `seat` has to remark on, now that `scene` is shown. It greets, has the last
 * word, and in between speaks at most once a round.
 * @param {Scene} scene @param {number} seat
 */
export function momentOf({ view, rules, seats, takenBack }, seat) {
  const { result: outcome, side } = seats[seat];
  if (outcome) return outcome === "draw" ? null : outcome === "win" ? "won_match" : "lost_match";
  const { round, moves, result } = view;
  if (round === 1 && !moves.length && !takenBack) return "greeting";
  // A draw that may have been a choice is nothing to remark on.
  const signs = rules.draw_freely ? ["pass"] : ["pass", "draw"];
  const stuck = moves.findIndex(
    (move) => [seat, view.seat].includes(move.seat) && signs.includes(move.action),
  );
  // Every other round, a pass takes the place of the remark on the result.
  const remarked = round % 2 === 0 && stuck >= 0;
  if (!result) {
    if (!remarked || stuck !== moves.length - 1) return null;
    return moves[stuck].seat === seat ? "it_passed" : "you_passed";
  }
  if (remarked || result.winner === null) return null;
  return result.winner === side ? "won_round" : "lost_round";
}
