// How long a table's page waits, so that a person can follow the play.

// How long another player seems to think, and how long between the steps of one turn.
const THINKING = 650;
const SAME_TURN = 220;
const READ_AWARD = 700;
export const SEE_LAST_TILE = 750;
// Where others are waiting or a clock runs, the summary closes by itself.
export const SUMMARY_TIME = 8000;
// With more tables than this waiting, as after a long absence, the pauses are left out.
export const BACKLOG = 40;

/** The pause before the next move of `seat`. @param {import("../lib/wire.js").View} shown @param {number | null} seat */
export function pauseBefore(shown, seat) {
  const last = shown.moves.at(-1);
  return (last?.seat === seat ? SAME_TURN : THINKING) + (last?.awards.length ? READ_AWARD : 0);
}
