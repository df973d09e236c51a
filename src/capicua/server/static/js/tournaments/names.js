// Shows how a list of names will be read, as it is typed, pasted or opened.

import { find, findAll, make, setText } from "../lib/dom.js";
import { recallForTab, rememberForTab } from "../lib/storage.js";

const TYPING_PAUSE = 300;
// What a form adds around its fields.
const OVERHEAD = 1000;
const KEY = `names.${location.pathname}`;

const form = /** @type {HTMLFormElement} */ (find(document, "#list"));
const text = /** @type {HTMLTextAreaElement} */ (find(form, "textarea"));
const file = /** @type {HTMLInputElement} */ (find(form, "[type=file]"));
const preview = find(document, "#preview");
let timer = 0;
let asked = 0;

/** @param {string} [problem] */
function tell(problem = "") {
  const notice = make("p", "notice error", problem);
  notice.role = "alert";
  preview.replaceChildren(notice);
}

async function check() {
  const [turn, body, opened] = [++asked, new FormData(form), file.files?.[0]];
  file.value = "";
  if (opened) for (const name of ["text", "reading"]) body.delete(name);
  const { size } = opened ?? new Blob([text.value]);
  if (size + OVERHEAD > Number(form.dataset.mostBytes)) return tell(form.dataset.tooLarge);
  const response = await fetch(location.href, { method: "POST", body }).catch(() => null);
  const html = await response?.text().catch(() => "");
  if (turn !== asked) return;
  if (!html) return tell(form.dataset.noSignal);
  const page = new DOMParser().parseFromString(html, "text/html");
  const fresh = page.getElementById("preview");
  if (!fresh) return tell(page.querySelector("main")?.textContent ?? form.dataset.noSignal);
  if (opened) text.value = page.querySelector("textarea")?.value || text.value;
  if (body.has("reading")) fresh.querySelector("#readings")?.setAttribute("open", "");
  rememberForTab(KEY, text.value);
  preview.replaceChildren(...fresh.children);
}

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.matches("[type=checkbox]")) {
    const ticked = findAll(preview, "[type=checkbox]:checked").length;
    return setText(find(preview, "[data-count]"), String(ticked));
  }
  // What is on show is no longer the list.
  preview.querySelector("[name=enter]")?.setAttribute("disabled", "");
  asked++;
  clearTimeout(timer);
  timer = setTimeout(check, target === text ? TYPING_PAUSE : 0);
});

// The list outlasts a reload, and a refusal.
if (!text.value) text.value = recallForTab(KEY) ?? "";
if (text.value && !preview.querySelector("form")) {
  const refusal = findAll(preview, "[role=alert]");
  await check();
  if (!preview.querySelector("[role=alert]")) preview.prepend(...refusal);
}
