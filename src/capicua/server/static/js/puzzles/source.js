// Where puzzles come from and answers go: the server, or on a page that has none, the engine.

import { version } from "../lib/app.js";
import { ask, player } from "../lib/net/api.js";
import { callEngine } from "../local/engine.js";
import { deviceProgress } from "../progress/device.js";

/** @import { PuzzleOffer, Verdict } from "../lib/wire.js" */
/** @import { Answer, Wanted } from "./types.js" */

/** @param {string} name @param {Wanted} wanted */
function get(name, wanted) {
  if (version) return callEngine(`puzzle.${name}`, { ...wanted, progress: deviceProgress() });
  return ask("GET", `/puzzles/${name}?${new URLSearchParams(wanted)}`);
}

/** @param {Wanted} wanted @returns {Promise<PuzzleOffer>} */
export const fetchOffer = (wanted) => get("offer", wanted);

/** @param {Wanted} wanted @returns {Promise<{html: string}>} */
export const fetchChoices = (wanted) => get("choices", wanted);

/** @param {Answer} answer */
export const canJudge = (answer) => !(version && answer.own);

/** Sending one twice does no harm. @param {Answer} answer @returns {Promise<Verdict>} */
export async function judge({ id, day, action, reader }) {
  if (version) return callEngine("puzzle.answer", { id, day, action, progress: deviceProgress() });
  await player(reader);
  return ask("POST", "/puzzles/answer", { id, day, action });
}

/** Whom an answer will be from. The engine knows nobody. @param {PuzzleOffer} offer */
export const readerOf = (offer) => (version ? undefined : offer.reader);
