// Typing a pile of score sheets with no mouse.

import { find, findAll } from "../lib/dom.js";
import { discard } from "./desk.js";
import { draftOf } from "./drafts.js";
import { seek } from "./finder.js";
import { live } from "./live.js";

const SCORES = ".pairing:not([hidden]) .score";

/** @param {Element | null | undefined} field */
function goTo(field) {
  if (!(field instanceof HTMLInputElement)) return;
  field.focus();
  field.select();
}

/** Sheets come in any order, so one that was looked up leads back to the search. @param {HTMLFormElement} form */
function goOn(form) {
  const search = /** @type {HTMLInputElement} */ (find(live, "#find"));
  if (search.value) {
    seek("");
    return goTo(search);
  }
  const forms = findAll(live, ".result-form");
  const at = forms.indexOf(form);
  const open = [...forms.slice(at + 1), ...forms.slice(0, at)].find(
    (each) => !each.closest(".done") && !("typed" in each.dataset),
  );
  goTo(open?.querySelector(".score"));
}

/** @param {HTMLInputElement} field @param {HTMLFormElement} form */
function enterScore(field, form) {
  const fields = /** @type {HTMLInputElement[]} */ (findAll(form, ".score"));
  const confirm = !draftOf(form) && form.querySelector("[value=confirm]");
  const next = fields[fields.indexOf(field) + 1];
  if (next && !confirm) return goTo(next);
  const blank = fields.find((each) => !each.value.trim());
  if (blank && !form.querySelector(":checked")) return goTo(blank);
  form.requestSubmit(/** @type {HTMLElement} */ (confirm || find(form, "[value=score]")));
  goOn(form);
}

/** @param {KeyboardEvent} event */
function pressed(event) {
  const { key } = event;
  const field = event.target instanceof HTMLInputElement ? event.target : null;
  const form = field?.matches(".score") ? field.form : null;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "/" && (form || !field)) goTo(live.querySelector("#find"));
  else if (key === "Enter" && field?.id === "find") goTo(live.querySelector(SCORES));
  else if (key === "Enter" && field && form) event.repeat || enterScore(field, form);
  else if (key === "Escape" && form) discard(form);
  else if (["ArrowDown", "ArrowUp"].includes(key) && field && form) {
    const fields = findAll(live, SCORES);
    goTo(fields[fields.indexOf(field) + (key === "ArrowDown" ? 1 : -1)]);
  } else return;
  event.preventDefault();
}

export function listenToKeys() {
  document.addEventListener("keydown", pressed);
}
