// The widget's own types. Those of the server's JSON are in lib/wire.d.ts.

/** @import { Offer } from "../lib/dom.js" */
/** @import { Rules, Seat, View } from "../lib/wire.js" */

/**
 * All that the widget draws.
 * @typedef {object} Scene
 * @property {View} view
 * @property {Rules} rules
 * @property {(Pick<Seat, "kind" | "side" | "name" | "bot"> & Partial<Seat>)[]} seats
 * @property {(string | null)[][]} [hands] Every hand, to show face up; `null` stays face down.
 * @property {boolean} [named] Call the near seat by its name, as in a replay, and not "you".
 * @property {string} [hint] An action to point out.
 * @property {boolean} [predicted] The player's own move, which the server has yet to confirm.
 * @property {boolean} [unsent] That move is waiting for the connection to come back.
 * @property {boolean} [takenBack] Moves were taken back in this match.
 * @property {boolean} [rewound] It is earlier than the scene before, by any number of moves.
 * @property {boolean} [showVoids] Show on the plates what each has passed on, even with the tracker off.
 * @property {boolean} [compass] The seats are called North, West and so on, and must be drawn there.
 * @property {number} [firstTrain] Whose train lies nearest, if not the near seat's.
 * @property {Offer[]} [offers] Buttons to show beside the prompt.
 */

/** Where a tile is on the screen, in pixels. @typedef {{x: number, y: number, angle: number, half: number}} Place */

export {};
