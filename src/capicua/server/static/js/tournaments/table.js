// The score pad at a tournament's table, and the sending of its result.

import { find, findAll, hit, setText } from "../lib/dom.js";
import { Refusal } from "../lib/net/api.js";
import { forget, recall, remember } from "../lib/storage.js";
import { callEngine } from "../local/engine.js";
import { showFailure } from "../local/frame.js";
import { fetchInTime, follow, live, pause, refresh } from "./live.js";

const RETRY_MS = 2000;

const dialog = /** @type {HTMLDialogElement} */ (find(document, "#send"));
const form = /** @type {HTMLFormElement} */ (find(dialog, "form"));
const fields = [...form.querySelectorAll("input")];
const problem = find(form, "[role=alert]");
const SHEET = `table-sheet.${dialog.dataset.key}`;
const UNSENT = `table-result.${dialog.dataset.key}`;
let sending = false;

/** Scanning the code again finds the same sheet. */
async function openPad() {
  let code = recall(SHEET);
  if (code) {
    await callEngine("sheet.open", {}, code).catch((error) => {
      if (!(error instanceof Refusal && error.status === 404)) throw error;
      code = null;
    });
  }
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  const values = { sheet: dialog.dataset.sheet ?? "", date: today.toISOString().slice(0, 10) };
  code ??= String((await callEngine("sheet.copy", values)).code);
  remember(SHEET, code);
  history.replaceState(null, "", `?key=${dialog.dataset.key}&sheet=${code}`);
  await import("../pad/page.js");
}

function ask() {
  const totals = findAll(document, "[data-score]").map((total) => total.textContent ?? "");
  if (totals.some(Number)) for (const [side, field] of fields.entries()) field.value = totals[side];
  problem.hidden = true;
  dialog.showModal();
  if (fields.every((field) => field.value)) find(form, ".primary").focus();
}

/** The refusal, "" if it was taken, or null if there was no answer. @param {string} result */
async function post(result) {
  const request = { method: "POST", body: new URLSearchParams(result) };
  const response = await fetchInTime(location.href, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!(response && answer) || response.status >= 500) return null;
  return response.ok ? "" : String(answer.detail);
}

/** The result is stored until the server has answered, so it outlasts a lost signal and a reload. */
async function sendStored() {
  if (sending) return;
  sending = true;
  const waiting = find(document, "#result-waiting");
  for (let result = recall(UNSENT); result; result = recall(UNSENT)) {
    const slow = setTimeout(() => waiting.removeAttribute("hidden"), RETRY_MS);
    const refusal = await post(result);
    clearTimeout(slow);
    waiting.hidden = refusal !== null;
    if (refusal === null) await pause(RETRY_MS);
    else if (recall(UNSENT) === result) forget(UNSENT);
    if (refusal) showRefusal(refusal, new URLSearchParams(result));
  }
  sending = false;
  if (problem.hidden) await refresh().catch(() => {});
}

/** @param {string} refusal @param {URLSearchParams} result */
function showRefusal(refusal, result) {
  for (const field of fields) field.value = result.get(field.name) ?? "";
  setText(problem, refusal);
  problem.hidden = false;
  if (!dialog.open) dialog.showModal();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  remember(UNSENT, String(new URLSearchParams(fields.map(({ name, value }) => [name, value]))));
  problem.hidden = true;
  dialog.close();
  sendStored();
});

document.addEventListener("click", (event) => {
  if (hit(event, "[data-send]")) ask();
  else if (hit(event, "#send [data-close]")) dialog.close();
});

// The end of the match asks for its result.
let wasPlaying = false;
new MutationObserver(() => {
  const board = document.querySelector("#board");
  const over = Boolean(board?.matches(".over"));
  if (over && wasPlaying && live.querySelector("[data-send]") && !dialog.open) ask();
  wasPlaying = Boolean(board) && !over;
}).observe(find(document, "#pad"), { subtree: true, childList: true, attributeFilter: ["class"] });

if (recall(UNSENT)) sendStored();
follow();
openPad().catch(showFailure);
