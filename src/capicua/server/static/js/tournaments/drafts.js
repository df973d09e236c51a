// What is typed and not yet saved. It outlasts a refresh of the page's content, and a reload.

import { recallForTab, rememberForTab } from "../lib/storage.js";
import { live } from "./live.js";

const KEY = `drafts.${live.dataset.path}`;

/**
 * By form and field. It holds the hidden fields too, which say what the form showed when the
 * typing began: the server refuses to replace a result that has arrived since.
 * @type {Record<string, Record<string, string | boolean> | undefined>}
 */
const drafts = JSON.parse(recallForTab(KEY) ?? "{}");

/** @param {HTMLFormElement} form */
const fieldsOf = (form) => [
  .../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("input, select")),
];
/** @param {HTMLInputElement} field */
const isTicked = (field) => ["checkbox", "radio"].includes(field.type);
/** @param {HTMLInputElement} field */
const keyOf = (field) => (isTicked(field) ? `${field.name}=${field.value}` : field.name);
const store = () => rememberForTab(KEY, JSON.stringify(drafts));

/** @param {HTMLFormElement} form */
export const draftOf = (form) => drafts[form.id];

/** @param {HTMLFormElement} form */
export function dropDraft(form) {
  delete drafts[form.id];
  form.removeAttribute("data-typed");
  store();
}

/** After a refusal, the next try goes by what the page now shows. @param {HTMLFormElement} form */
export function dropHidden(form) {
  for (const field of fieldsOf(form))
    if (field.type === "hidden") delete drafts[form.id]?.[field.name];
  store();
}

/** @param {ParentNode} root */
function fill(root) {
  for (const form of root.querySelectorAll("form")) {
    const draft = drafts[form.id];
    if (!draft) continue;
    form.dataset.typed = "";
    for (const field of fieldsOf(form)) {
      const value = draft[keyOf(field)];
      if (typeof value === "boolean") field.checked = value;
      else if (value !== undefined) field.value = value;
    }
  }
}

/** `morph` spares the box that has the cursor, though nothing may have been typed in it. */
function updateFocused() {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement && field.form) || drafts[field.form.id]) return;
  if (field.value === field.defaultValue) return;
  field.value = field.defaultValue;
  field.select();
}

export function keepDrafts() {
  live.addEventListener("input", ({ target }) => {
    const { form } = /** @type {HTMLInputElement} */ (target);
    if (!form) return;
    const entries = fieldsOf(form).map((f) => [keyOf(f), isTicked(f) ? f.checked : f.value]);
    drafts[form.id] = Object.fromEntries(entries);
    form.dataset.typed = "";
    store();
  });
  live.addEventListener("fresh", (event) => fill(/** @type {CustomEvent} */ (event).detail));
  live.addEventListener("refreshed", updateFocused);
  fill(live);
}
