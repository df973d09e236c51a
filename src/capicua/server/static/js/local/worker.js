// Holds the matches that are kept on this device, so that a page is only ever given views. It runs
// the engine itself in a stored or exported app, and asks the server's otherwise.

import { root, version } from "../lib/app.js";
import { readText, writeText } from "./store.js";

/** @import { Call, Reply } from "./engine.js" */
/** @typedef {Reply & {saved?: import("./store.js").Saved | null}} EngineReply */

/** What storage would not take, and the stored text that it follows. @type {Map<string, {text: string, before?: string}>} */
const unsaved = new Map();
/** @type {Promise<import("./python.js").Engine> | undefined} */
let python;
let queue = Promise.resolve();

/** @param {Call} call @param {string} saved @returns {Promise<EngineReply>} */
async function runEngine({ name, language, values }, saved) {
  const body = JSON.stringify({ name, language, values, saved });
  if (version) {
    python ??= import("./python.js").then(({ startPython }) => startPython(language));
    const engine = await python.catch((error) => {
      python = undefined;
      throw error;
    });
    try {
      return JSON.parse(engine(body));
    } catch (error) {
      console.error(error);
      return { failure: "fault" };
    }
  }
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`${root}local/engine`, { method: "POST", headers, body });
  return response.json();
}

/** @param {Call} call @returns {Promise<Reply>} */
async function answer(call) {
  const { code } = call;
  const held = unsaved.get(code);
  const stored = () => (code ? readText(code).catch(() => undefined) : undefined);
  const before = held ? held.before : await stored();
  const text = held?.text ?? before;
  if (code && text === undefined) return { failure: "missing" };
  const { saved, ...reply } = await runEngine(call, text ?? "");
  if (!saved) return { ...reply, stored: !held };
  const written = await writeText(saved, before).catch(() => null);
  if (written === null) {
    unsaved.set(saved.code, { text: saved.text, before });
    return { ...reply, stored: false };
  }
  unsaved.delete(saved.code);
  // If another tab was first, the engine judges the call again by what that tab stored.
  return written ? { ...reply, stored: true, changed: saved.code } : answer(call);
}

addEventListener("message", ({ data, ports: [port] }) => {
  queue = queue
    .then(() => answer(data))
    .catch((error) => {
      console.warn(error);
      return { failure: "unreachable" };
    })
    .then((reply) => port.postMessage(reply));
});
