// Where puzzles come from and answers go: the server, or on a page that has none, the engine.

import { version } from "../lib/app.js";
import { ask, player } from "../lib/net/api.js";
import { callEngine } from "../local/engine.js";
import { deviceProgress, unsentLines } from "../progress/device.js";

/** @import { PuzzleOffer, Verdict } from "../lib/wire.js" */
/** @import { Answer, Wanted } from "./types.js" */

/** What was tried with no server must not be set, or rated, again. */
async function sendDeviceProgress() {
  if (unsentLines().length) await (await import("../progress/sync.js").catch(() => null))?.sync();
}

/** @param {string} name @param {Wanted} wanted */
async function get(name, wanted) {
  if (version) return callEngine(`puzzle.${name}`, { ...wanted, progress: deviceProgress() });
  await sendDeviceProgress();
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
  await sendDeviceProgress();
  await player(reader);
  const verdict = await ask("POST", "/puzzles/answer", { id, day, action });
  // The device's copy follows, as the signal may be gone by the next puzzle.
  document.dispatchEvent(new Event("progressmade"));
  return verdict;
}

/** Whom an answer will be from. The engine knows nobody. @param {PuzzleOffer} offer */
export const readerOf = (offer) => (version ? undefined : offer.reader);

/** Whether loading the page afresh would bring the stored app's, if the server is out of reach. */
export const hasStoredApp = () => !version && document.documentElement.dataset.offline === "ready";
