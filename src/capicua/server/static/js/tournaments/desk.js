// Sends the desk's forms without leaving the page.

import { find, findAll, hit, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { draftOf, dropDraft, dropHidden } from "./drafts.js";
import { fetchInTime, live, refresh } from "./live.js";

/** Forms go in the order they were sent. @type {Promise<unknown>} */
let queue = Promise.resolve();
/** What is on its way, so that a second Enter does not send it again. @type {Set<string>} */
const sending = new Set();

/** @param {URLSearchParams} body @returns {Promise<{onward?: string, detail?: string, answered?: boolean}>} */
async function post(body) {
  try {
    const request = { method: "POST", body, headers: { "X-Capicua-Page": "1" } };
    return { ...(await (await fetchInTime(location.href, request)).json()), answered: true };
  } catch {
    return { detail: t("The server could not be reached. Try again.") };
  }
}

/** @param {HTMLFormElement} form @param {URLSearchParams} body @param {unknown} draft As it was sent. */
async function send(form, body, draft) {
  const { onward, detail, answered } = await post(body);
  setText(find(form, ".form-said"), detail ?? "");
  if (detail) {
    if (answered) dropHidden(form);
    if (body.get("do") === "enter" && !draftOf(form)) restoreName(form, body);
    form.scrollIntoView({ block: "nearest" });
  } else {
    if (draftOf(form) === draft) dropDraft(form);
    else dropHidden(form);
    for (const menu of [form.closest(".row-menu"), form.querySelector(".row-menu")])
      menu?.removeAttribute("open");
  }
  if (onward && onward !== location.pathname + location.search) return location.assign(onward);
  // If this fails, following the tournament catches up.
  if (answered) await refresh().catch(() => {});
}

/** @param {HTMLFormElement} form @param {URLSearchParams} body */
function restoreName(form, body) {
  const field = /** @type {HTMLInputElement} */ (find(form, "[name=name]"));
  field.value = body.get("name") ?? "";
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {SubmitEvent} event */
function submitted(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (!("desk" in form.dataset && button)) return;
  event.preventDefault();
  if (button.dataset.confirm && !confirm(button.dataset.confirm)) return;
  const body = new URLSearchParams([...new FormData(form)].map(([k, v]) => [k, String(v)]));
  body.set("do", button.value);
  if (button.value === "enter") {
    // The next name can be typed at once.
    form.reset();
    dropDraft(form);
  }
  const [key, draft] = [String(body), draftOf(form)];
  if (sending.has(key)) return;
  sending.add(key);
  queue = queue.then(() => send(form, body, draft)).finally(() => sending.delete(key));
}

/** @param {HTMLFormElement} form */
export function discard(form) {
  form.reset();
  dropDraft(form);
  setText(find(form, ".form-said"), "");
  // Its hidden fields may be those of the draft.
  refresh().catch(() => {});
}

export function runDesk() {
  live.addEventListener("submit", submitted);
  // Before the draft is noted: at a table of two, a score says that both sides came after all.
  live.addEventListener(
    "input",
    (event) => {
      const form = hit(event, ".score")?.closest("form");
      if (form && findAll(form, ".score").length === 2)
        for (const box of form.querySelectorAll("input")) box.checked = false;
    },
    { capture: true },
  );
  document.addEventListener("click", (event) => {
    const discarded = hit(event, "[data-discard]")?.closest("form");
    if (discarded) discard(discarded);
    const inside = hit(event, ".row-menu");
    for (const menu of findAll(live, ".row-menu[open]"))
      if (menu !== inside) menu.removeAttribute("open");
  });
}
