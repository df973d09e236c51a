// Keeps #live in step with the tournament: waits for a change, then asks for the page again.

import { find } from "../lib/dom.js";
import { morph } from "../lib/morph.js";
import { goToTable } from "../lib/tournament_call.js";
import { setServerTime, showClocks } from "./clock.js";
import { showLocalTimes } from "./times.js";

const RETRY_MS = 2000;
// Several times what the server waits before it answers.
const GIVE_UP_MS = 15_000;
// Results come in bursts, and a hall has many phones.
const PAUSE_MS = { staff: 200, others: 1500 };
// The page that a reload brings says why.
const GONE = [401, 403, 404];

export const live = find(document, "#live");
let asked = 0;
let shown = 0;

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {string} address @param {RequestInit} [request] */
export function fetchInTime(address, request) {
  return fetch(address, { ...request, signal: AbortSignal.timeout(GIVE_UP_MS) });
}

/** #live gets `fresh`, with the new copy as its detail, before it changes, and then `refreshed`. */
export async function refresh() {
  const turn = ++asked;
  const response = await fetchInTime(location.href);
  if (GONE.includes(response.status)) return location.reload();
  const text = await response.text();
  const fresh = new DOMParser().parseFromString(text, "text/html").getElementById("live");
  if (!fresh) throw new Error("The answer is not the tournament's page");
  if (turn < shown) return;
  shown = turn;
  showLocalTimes(fresh);
  showClocks(fresh);
  live.dispatchEvent(new CustomEvent("fresh", { detail: fresh }));
  morph(live, fresh);
  live.dispatchEvent(new Event("refreshed"));
}

async function waitForChange() {
  const response = await fetchInTime(`${live.dataset.path}/changes?after=${live.dataset.seq}`);
  if (GONE.includes(response.status)) return location.reload();
  if (!response.ok) throw new Error(response.statusText);
  const { seq, now, table } = await response.json();
  setServerTime(now);
  // An online match. Drawing this page again would only delay it.
  if (table && goToTable(table)) return pause(GIVE_UP_MS);
  if (seq === Number(live.dataset.seq)) return;
  await refresh();
  await pause("staff" in live.dataset ? PAUSE_MS.staff : PAUSE_MS.others);
}

export async function follow() {
  const lost = find(document, "#lost-signal");
  setServerTime(Number(live.dataset.now));
  showClocks(live);
  for (let failures = 0; ; ) {
    try {
      await waitForChange();
      failures = 0;
    } catch {
      failures++;
    }
    // Leaving the page also fails a request, once.
    lost.hidden = failures < 2;
    if (failures) await pause(RETRY_MS);
  }
}
