// The form that takes a record. Whatever goes wrong, the text stays.

import { find } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ask, Refusal, reason } from "../lib/net/api.js";
import { recallForTab, rememberForTab } from "../lib/storage.js";

const form = find(document, "#upload");
const text = /** @type {HTMLTextAreaElement} */ (find(form, "textarea"));
const chooser = /** @type {HTMLInputElement} */ (find(form, "input"));
const refusal = find(form, "#refusal");
const mostBytes = Number(form.dataset.mostBytes);

/** The server finds a file's encoding, so it gets the bytes. @param {Blob} record */
async function send(record) {
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  refusal.hidden = true;
  text.ariaInvalid = null;
  try {
    if (record.size > mostBytes) {
      const limit = { size: mostBytes / 1024 };
      throw new Refusal(
        t(
          "This page takes up to {size} KB. For a record of up to 1 MB, use capicua review.",
          limit,
        ),
        413,
      );
    }
    location.assign(`/replay/${(await ask("POST", "/replays", record)).code}`);
  } catch (error) {
    const unreadable = error instanceof Refusal && error.status === 422;
    if (record instanceof File && unreadable) loadForEditing(error.answer?.text);
    refusal.hidden = false;
    refusal.textContent = reason(error);
    if (unreadable && error.answer?.line) pointAtLine(error.answer.line);
    // At the top, as the box below it may bring up a phone's keyboard.
    refusal.scrollIntoView({ block: "start" });
  } finally {
    form.ariaBusy = null;
  }
}

/** Put a refused file in the box, unless that would wipe out typing. @param {string | null} content */
function loadForEditing(content) {
  if (!typed && typeof content === "string") text.value = content;
  else showsSent = false;
}

/** @param {number} number Counted from 1. */
function pointAtLine(number) {
  const lines = text.value.split("\n");
  if (!showsSent || number > lines.length) return;
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  text.ariaInvalid = "true";
  text.focus({ preventScroll: true });
  text.setSelectionRange(start, start + lines[number - 1].length);
  text.scrollTop = ((number - 0.5) / lines.length) * text.scrollHeight - text.clientHeight / 2;
}

/** Through a reload, a change of language, or a visit to the replay. */
function keepDraft() {
  typed = text.value.trim() !== "";
  rememberForTab("record", text.value);
}

/** Whether the box holds the reader's own work, and whether it holds what was last sent. */
let [typed, showsSent] = [false, true];
text.value ||= recallForTab("record") ?? "";
keepDraft();

text.oninput = keepDraft;
form.onsubmit = (event) => {
  event.preventDefault();
  showsSent = true;
  send(new Blob([text.value]));
};
chooser.onchange = async () => {
  const file = chooser.files?.[0];
  showsSent = true;
  if (file) await send(file);
  chooser.value = "";
};
find(document, "#use-example").onclick = () => {
  const example = find(document, "#example").textContent ?? "";
  text.focus();
  text.select();
  // Unlike setting the value, this can be undone.
  if (!document.execCommand("insertText", false, example)) text.value = example;
  keepDraft();
};
