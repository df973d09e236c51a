// The replay's own types. Those of the server's JSON are in lib/wire.d.ts.

/**
 * What the reader is looking at: the table after `move` actions of the round at `index`.
 * @typedef {{index: number, move: number, seat: number, open: boolean, best: boolean}} Cursor
 */

/** @typedef {import("../lib/wire.js").Decision["grade"]} Grade */

/** Why the review has stopped. @typedef {{text: string, retry: (() => void) | null}} Problem */

export {};
