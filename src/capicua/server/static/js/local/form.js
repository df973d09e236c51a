// The new-game form of a match that will be on this device. The engine draws it again.

import { version } from "../lib/app.js";
import { find } from "../lib/dom.js";
import { recall } from "../lib/storage.js";
import { callEngine } from "./engine.js";
import "./frame.js";

/** @param {HTMLFormElement} form @param {string} query @returns {Promise<string>} */
export const formPage = (form, query, last = "") =>
  callEngine("form", { path: form.dataset.path ?? "", query, last });

/**
 * The form for what the address asks and what was chosen last. Starting the engine takes a while,
 * so meanwhile the fields show as much of that as they can.
 * @param {HTMLFormElement} form @param {string} key Where the last choice is remembered.
 */
export function firstPage(form, key) {
  const asked = new URLSearchParams(location.search);
  const last = recall(key) ?? "";
  for (const [name, value] of asked.has("game") ? asked : new URLSearchParams(last)) {
    const field = ["game", "level", "players"].includes(name) && form.elements.namedItem(name);
    if (field instanceof RadioNodeList) field.value = value;
    else if (
      field instanceof HTMLSelectElement &&
      [...field.options].some((o) => o.value === value)
    )
      field.value = value;
  }
  const page = formPage(form, String(asked), last);
  if (version) holdUntil(page);
  return page;
}

/** Leaving the page would throw away the engine's first start. @param {Promise<unknown>} started */
function holdUntil(started) {
  const waiting = new AbortController();
  /** @type {HTMLFormElement | undefined} */
  let held;
  /** @param {SubmitEvent} event */
  const hold = (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.matches("[data-local]")) return;
    event.preventDefault();
    held = form;
    find(form, "button").ariaBusy = "true";
  };
  addEventListener("submit", hold, { signal: waiting.signal });
  const release = () => {
    waiting.abort();
    held?.submit();
  };
  started.then(release, release);
}
