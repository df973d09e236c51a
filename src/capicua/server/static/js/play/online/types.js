// What a table's JSON holds beyond what the widget draws; server/wire/ is its source.

/** @typedef {{round: number, commitment: string, secret: string, entropy: string[]}} Proof */

/**
 * @typedef {import("../../board/types.js").Seat & {
 *   username: string | null, reserved: boolean, rating: number | null, rating_change: number | null,
 * }} Seat
 */

/**
 * @typedef {import("../../board/types.js").Rules & {
 *   hand_size: number, drop_blank: boolean, redeal: string, lead: string, later_leads: string,
 * }} Rules
 */

/**
 * @typedef {Omit<import("../../board/types.js").Table, "seats" | "rules"> & {
 *   seats: Seat[], rules: Rules, practice: boolean, rated: boolean, host: boolean, removed: boolean,
 *   deal: {commitment: string | null, next: string, proof: Proof | null},
 * }} Table
 */

/**
 * @typedef {{
 *   id: number, player: number, seat: number | null, name: string,
 *   text: string | null, phrase: string | null,
 * }} Message
 */

export {};
