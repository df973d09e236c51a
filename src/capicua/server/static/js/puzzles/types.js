// The puzzle page's own types. Those of the server's JSON are in lib/wire.d.ts.

/** The page's query: any of `id`, `day`, `theme` and `game`. @typedef {Record<string, string>} Wanted */

/**
 * @typedef {object} Answer
 * @property {string} id
 * @property {string} day
 * @property {string} action Empty to be shown the answer.
 * @property {string} [reader] The player whom the server set it to.
 * @property {boolean} again Whether they had tried it when it was set.
 * @property {boolean} own It is one of their own mistakes, which only a server knows.
 */

/** @typedef {{answer: Answer, verdict: import("../lib/wire.js").Verdict}} Outcome */

export {};
