// A page's calls to the engine, through the worker. server/local/engine/dispatch.py lists them.

import { version } from "../lib/app.js";
import { language, t } from "../lib/i18n.js";
import { Refusal } from "../lib/net/api.js";
import { remember } from "../lib/storage.js";
import { keepEntries } from "../progress/device.js";

/** @typedef {{name: string, language: string, code: string, values: Record<string, string>}} Call */
/**
 * @typedef {object} Reply
 * @property {any} [answer]
 * @property {string} [detail] Why the engine refused.
 * @property {"missing" | "unreachable" | "fault"} [failure]
 * @property {boolean} [stored] Whether all of the match is in storage.
 * @property {string} [entries] To add to the player's progress.
 * @property {string} [changed] The code of what this call stored.
 */

/**
 * Sends "changed" when another tab has stored something, with its code as the `detail`, and
 * "stored" after each call.
 */
export const events = new EventTarget();

const tabs = new BroadcastChannel("capicua.local");
tabs.onmessage = ({ data }) => events.dispatchEvent(new CustomEvent("changed", { detail: data }));

/** @param {string} code Of what has been stored or deleted. */
export const tellOtherTabs = (code) => tabs.postMessage(code);

let allStored = true;
/** Whether storage has kept up. */
export const isAllStored = () => allStored;
// What storage has refused is lost with the page.
addEventListener("beforeunload", (event) => allStored || event.preventDefault());

/** @type {ReturnType<typeof startWorker> | undefined} */
let own;
let started = false;

/** @param {string | URL} script */
export function startWorker(script) {
  const worker = new Worker(script, { type: "module" });
  /** @type {Promise<Reply>} */
  const broken = new Promise((resolve) => {
    worker.onerror = () => resolve({ failure: "unreachable" });
  });
  /** @param {Call} call */
  const send = (call) => {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(call, [port2]);
    /** @type {Promise<Reply>} */
    const reply = new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    });
    return Promise.race([reply, broken]);
  };
  return { send, stop: () => worker.terminate() };
}

/**
 * A refusal is thrown, as by `ask`.
 * @param {string} name @param {Record<string, string | number>} [values]
 * @param {string} [code] Of the stored match or sheet that the call is about.
 * @returns {Promise<any>}
 */
export async function callEngine(name, values = {}, code = "") {
  own ??= startWorker(new URL("worker.js", import.meta.url));
  const { answer, detail, failure, stored, changed, entries } = await own.send({
    name,
    code,
    language,
    values: Object.fromEntries(Object.entries(values).map(([key, value]) => [key, String(value)])),
  });
  if (failure === "missing") throw new Refusal(t("This is not saved in this browser."), 404);
  if (failure === "fault") throw new Refusal(t("Something went wrong"), 500);
  if (failure && !version) throw new Refusal(t("The server could not be reached. Try again."), 0);
  if (failure)
    throw new Refusal(t("The game could not be loaded. Check your connection and reload."), 0);
  if (!started) document.dispatchEvent(new Event("enginestart"));
  started = true;
  if (detail) throw new Refusal(detail, 422);
  if (code) allStored = Boolean(stored);
  events.dispatchEvent(new Event("stored"));
  if (entries) {
    keepEntries(entries);
    document.dispatchEvent(new Event("progressmade"));
  }
  if (changed) {
    tellOtherTabs(changed);
    remember("local", "used");
  }
  return answer;
}

/** Ask the browser not to clear our storage when the device runs short of room. */
export function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
}
