// The JSON that the server sends; server/wire/ is its source.

/** @typedef {{side: number, seat: number, reason: string, points: number, terms: number[]}} Award */
/** @typedef {{seat: number, action: string, lacked: number[], awards: Award[], award_texts: AwardText[]}} Move */
/** @typedef {{label: string, arithmetic: string}} AwardText */
/** @typedef {{out_of_turn: string, tiles: Record<string, string>, draw: string | null, ends: Record<string, string>}} Refusals */

/**
 * @typedef {{
 *   tile: string, inner: number, outer: number,
 *   end: string | null, parent: string | null, seat: number | null,
 * }} Laid
 */

/**
 * @typedef {{
 *   letter: string, pip: number, parent: string, owner: number | null,
 *   marked: boolean, due: boolean, asleep: boolean, dead: boolean, open: boolean,
 * }} End
 */

/**
 * @typedef {{
 *   ending: "out" | "blocked" | "target", winner: number | null, seat: number | null,
 *   points: number[], awards: Award[], hands: string[][], weights: number[],
 *   tied: boolean, reset: boolean, award_texts: AwardText[], verdict: string,
 * }} Result
 */

/**
 * @typedef {{
 *   seat: number | null, turn: number | null, hand: string[], legal_actions: string[],
 *   scores: number[], round: number, phase: string, twins: Record<string, string[]>,
 *   drawn: string[], hand_sizes: number[], boneyard: number, asleep: number, points: number[],
 *   ends: End[], layout: Laid[], moves: Move[], count: number[] | null, voids: number[][],
 *   result: Result | null, refusals: Refusals,
 * }} View
 */

/**
 * The rules that change how a table is drawn or worded. None decides what is legal.
 * @typedef {{
 *   players: number, teams: boolean, max_pip: number,
 *   layout: "line" | "spinner" | "trains" | "feet", draw: string, claims: boolean,
 *   block_winner: string, payout: string, target: number | null, rounds: number | null,
 * }} Rules
 */

/**
 * @typedef {{
 *   kind: string, side: number, name: string | null, bot: string | null,
 *   timeouts?: number, forfeited?: string | null,
 * }} Seat
 */

/** @typedef {{round: number, winner: number | null, ending: string, points: number[], scores: number[]}} SheetRow */

/**
 * @typedef {{
 *   code: string, seq: number, status: "waiting" | "playing" | "finished", seat: number | null,
 *   rules: Rules, seats: Seat[], view: View, previous: View | null,
 *   last: {kind: string, seat: number | null, action: string | null},
 *   sheet: SheetRow[], winners: number[] | null, ending: string | null, rematch: string | null,
 *   closed: {why: "left" | "expired" | "no-show", seat: number | null} | null,
 *   clock: {seconds: number, left: number | null} | null,
 * }} Table
 */

/**
 * All that the widget draws.
 * @typedef {object} Scene
 * @property {View} view
 * @property {Rules} rules
 * @property {Seat[]} seats
 * @property {(string | null)[][]} [hands] Every hand, to show face up; `null` stays face down.
 * @property {boolean} [named] Call the near seat by its name, as in a replay, and not "you".
 * @property {string} [hint] An action to point out.
 * @property {boolean} [predicted] The player's own move, which the server has yet to confirm.
 * @property {boolean} [unsent] That move is waiting for the connection to come back.
 * @property {Offer[]} [offers] Buttons to show beside the prompt.
 */

/** @typedef {{label: string, run: () => void, primary?: boolean}} Offer */

/** Where a tile is on the screen, in pixels. @typedef {{x: number, y: number, angle: number, half: number}} Place */

export {};
