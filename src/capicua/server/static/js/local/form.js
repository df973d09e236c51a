// The new-game form of a match that will be on this device. The engine draws it again.

import { version } from "../lib/app.js";
import { find, findAll, hit } from "../lib/dom.js";
import { recall } from "../lib/storage.js";
import { suggestedBy } from "../lib/suggestions.js";
import { callEngine } from "./engine.js";
import "./frame.js";

/** @param {HTMLFormElement} form @param {string} query @returns {Promise<string>} */
export function formPage(form, query, last = "") {
  const fields = new FormData(form);
  const drawnFor = new URLSearchParams(String(fields.get("basis"))).get("game");
  // The engine's answer has no such attribute.
  const isOther = fields.get("game") !== drawnFor || Boolean(fields.get("saved"));
  form.toggleAttribute("data-stale", Boolean(version) && isOther);
  return callEngine("form", { path: form.dataset.path ?? "", query, last });
}

/**
 * The form for what the address asks and what was chosen last. Starting the engine takes a while,
 * so meanwhile the fields show as much of that as they can.
 * @param {HTMLFormElement} form @param {string} key Where the last choice is remembered.
 */
export function firstPage(form, key) {
  const asked = new URLSearchParams(location.search);
  const [suggested] = suggestedBy(find(form, "[name=game]"));
  const last = recall(key) ?? (suggested ? `game=${suggested}` : "");
  const changed = [...form.querySelectorAll("input, option")].filter(isChanged);
  const touched = changed.length > 0;
  if (!touched) prefill(form, asked.has("game") ? asked : new URLSearchParams(last));
  else if (!changed.some((field) => field.closest("[name=game]")))
    prefill(form, new URLSearchParams({ game: asked.get("game") ?? "" }));
  // Whatever is tapped before the engine answers is a change to the link's game.
  if (version && asked.has("house") && !changed.some((field) => field.closest("[name=game]")))
    find(form, "[name=saved]").setAttribute("value", String(asked));
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const page = formPage(form, String(touched ? new URLSearchParams(fields) : asked), last);
  if (version) holdUntil(page);
  // Before this script came, preferences.js may have held Play back.
  const { dataset } = document.documentElement;
  const wasSent = dataset.form === "sent";
  dataset.form = "read";
  if (wasSent) form.requestSubmit();
  form.addEventListener("keydown", nextName);
  return page;
}

/** By the reader, before this script came. @param {Element} field */
function isChanged(field) {
  if (field instanceof HTMLOptionElement) return field.defaultSelected && !field.selected;
  const { checked, defaultChecked, value, defaultValue, type } = /** @type {HTMLInputElement} */ (
    field
  );
  return checked !== defaultChecked || (type === "text" && value !== defaultValue);
}

/** @param {HTMLFormElement} form @param {URLSearchParams} choice */
function prefill(form, choice) {
  for (const [name, value] of choice) {
    const field = ["game", "level", "players"].includes(name) && form.elements.namedItem(name);
    const offered =
      field instanceof HTMLSelectElement && [...field.options].some((o) => o.value === value);
    if (field instanceof RadioNodeList || offered) field.value = value;
  }
}

/** Enter in a name would deal. @param {KeyboardEvent} event */
function nextName(event) {
  const name = event.key === "Enter" && hit(event, "[enterkeyhint=next]");
  if (!name) return;
  event.preventDefault();
  const stops = findAll(document, "#chooser :is([enterkeyhint=next]:not([readonly]), .primary)");
  stops[stops.indexOf(name) + 1]?.focus();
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
    find(form, "button:not([type=button])").ariaBusy = "true";
  };
  addEventListener("submit", hold, { capture: true, signal: waiting.signal });
  const release = () => {
    waiting.abort();
    held?.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
    // The answer is drawn first, so that the form sends the rules that were asked for,
    // or stays to say what is wrong with the link.
    setTimeout(() => document.querySelector("#link-fault p") || held?.requestSubmit());
  };
  started.then(release, release);
}
