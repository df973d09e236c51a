// Sends the progress made on this device to the account, and keeps a copy of the account's for
// offline play. With no signal it waits for the next page, or for the signal.

import { ask, player, Refusal } from "../lib/net/api.js";
import { forget, recall, remember } from "../lib/storage.js";
import { COPY, dropSent, unsentLines } from "./device.js";

const STAMP = "progress.stamp";
// Well within the size of one request.
const LINES_AT_ONCE = 25;

let running = Promise.resolve();

/** After signing out, or as someone else, the copy is replaced too. */
async function refreshCopy() {
  if (recall("offline") !== "on") return void [COPY, STAMP].map(forget);
  const { stamp, text } = await ask("GET", `/progress?have=${recall(STAMP) ?? ""}`);
  if (text === null) return;
  remember(COPY, text);
  remember(STAMP, stamp);
}

async function exchange() {
  const lines = unsentLines();
  if (lines.length) await player();
  for (let sent = 0; sent < lines.length; sent += LINES_AT_ONCE) {
    const batch = lines.slice(sent, sent + LINES_AT_ONCE);
    await ask("POST", "/progress", { lines: batch });
    remember(COPY, `${recall(COPY) ?? ""}${batch.join("\n")}\n`);
    dropSent(batch);
  }
  await refreshCopy();
  if (lines.length) document.dispatchEvent(new Event("progresssent"));
}

export function sync() {
  running = running.then(exchange).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  return running;
}

addEventListener("online", sync);
// What was done on this page should be in the copy before the phone is put away.
document.addEventListener("visibilitychange", () => document.hidden && sync());
