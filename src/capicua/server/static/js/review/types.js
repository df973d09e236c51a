// The JSON of replays, reviews and hints; server/wire/replay.py and review.py are its source.

/** @import { Laid, Move, Rules, View } from "../board/types.js" */

/**
 * @typedef {{
 *   number: number, actions: number, ending: string | null, ended_by: number | null,
 *   points: number[] | null, scores: number[] | null, hidden: number[],
 *   sure_points: number[], sure_scores: number[],
 *   unsure_before: number[], unsure_points: number[], verified: boolean | null, fault: string | null,
 * }} Round
 */

/**
 * @typedef {{
 *   code: string, rules: Rules, rounds: Round[], winners: number[] | null, forfeits: number[],
 *   seats: {side: number, name: string | null, bot: string | null}[],
 * }} Replay
 */

/** @typedef {{view: Omit<View, "layout" | "moves">, laid: number, hands: (string | null)[][]}} Step */
/** @typedef {{layout: Laid[], moves: Move[], steps: Step[]}} Steps */

/** @typedef {"best" | "good" | "inaccuracy" | "mistake" | "blunder"} Grade */

/**
 * @typedef {{
 *   round: number, at: number, seat: number, played: string, best: string, grade: Grade,
 *   chance: number, chance_error: number, chance_lost: number, chance_lost_error: number,
 *   points_lost: number, points_lost_error: number, close: boolean, reason: string,
 * }} Decision
 */

/**
 * @typedef {{
 *   number: number, decisions: Decision[], luck: {seat: number, at: number | null, points: number}[],
 *   moments: {at: number, seat: number, chance: number}[],
 *   before: number[] | null, after: number[] | null, unknown: number,
 * }} RoundReview
 */

/**
 * @typedef {{
 *   decisions: number, accuracy: number | null, inaccuracies: number, mistakes: number,
 *   blunders: number, deal_luck: number | null, draw_luck: number | null,
 * }} Performance
 */

/**
 * @typedef {{
 *   status: "none" | "working" | "done" | "failed", total: number,
 *   rounds: RoundReview[], players: Performance[],
 * }} Review
 */

/**
 * What the reader is looking at: the table after `move` actions of the round at `index`.
 * @typedef {{index: number, move: number, seat: number, open: boolean, best: boolean}} Cursor
 */

/**
 * @typedef {{
 *   seq: number, tiles: Record<string, number[]>,
 *   options: {action: string, chance: number, close: boolean, reason: string | null}[],
 * }} Hint
 */

/** @typedef {{seat: number, options: Hint["options"]}} Advice */

/** Why the review has stopped. @typedef {{text: string, retry: (() => void) | null}} Problem */

export {};
