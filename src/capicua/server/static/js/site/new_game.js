// Keeps the new-game form in step with what is chosen. Python knows the rules, so each
// change asks for the page again. Without this script the form still works.

import { reloadWhenRestored } from "../lib/back_forward.js";
import { drawPieces } from "../lib/loose_tiles.js";
import { morph } from "../lib/morph.js";
import { remember } from "../lib/storage.js";
import { suggestIn } from "../lib/suggestions.js";
import { offerHouseGames, showHouseGames } from "./house_games/form.js";

const TYPING_PAUSE = 250;

const form = /** @type {HTMLFormElement} */ (document.getElementById("chooser"));
const local = form.matches("[data-local]") && import("../local/form.js");
// The server has its own copy, in a cookie. This one is for play with no server.
/** @type {Record<string, string | undefined>} */
const LAST_BY_PATH = { "/pass-and-play": "last-shared-game", "/score-pad": "last-sheet" };
const LAST = LAST_BY_PATH[form.dataset.path ?? ""] ?? "last-game";
let asking = new AbortController();
let timer = 0;
/** Whether all that was chosen has been drawn. */
let drawn = !local;
/** All that was chosen since the game was. The server's `read_choice` reads it. */
let picked = new URLSearchParams();

/** Not every chooser has the hidden fields. @param {string} name @param {string} value */
function setHidden(name, value) {
  form.querySelector(`[type=hidden][name=${name}]`)?.setAttribute("value", value);
}

/** @param {EventTarget | null} field */
function notePick(field) {
  if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement)) return;
  if (field.name === "game") {
    picked = new URLSearchParams();
    setHidden("saved", "");
  }
  // A box that is not ticked leaves the hidden field before it to be sent.
  picked.set(field.name, String(new FormData(form).getAll(field.name).at(-1) ?? "off"));
  setHidden("picked", String(picked));
}

/** @param {AbortSignal} signal */
async function formPage(signal) {
  if (local) return (await local).formPage(form, formQuery());
  return (await fetch(`${location.pathname}?${formQuery()}`, { signal })).text();
}

async function refresh(load = formPage) {
  const { signal } = asking;
  form.setAttribute("aria-busy", "true");
  try {
    const page = new DOMParser().parseFromString(await load(signal), "text/html");
    if (!signal.aborted) show(page);
  } catch {
    // Offline or aborted: Play still sends what the form holds, and the server checks it then.
  } finally {
    if (!signal.aborted) form.removeAttribute("aria-busy");
  }
}

/** @param {Document} page */
function show(page) {
  const fresh = page.getElementById(form.id);
  if (!fresh) return;
  keepOtherOpen(fresh);
  // The form stays that of the player whom the page was drawn for.
  const reader = String(new FormData(form).get("player_id"));
  suggestIn(fresh);
  showHouseGames(fresh);
  morph(form, fresh);
  drawn = true;
  setHidden("player_id", reader);
  setHidden("picked", String(picked));
  drawPieces(form);
  const links = document.querySelectorAll("a.language");
  for (const [at, link] of page.querySelectorAll("a.language").entries()) morph(links[at], link);
  if (form.dataset.query) history.replaceState(null, "", `?${form.dataset.query}`);
}

/** Typing 1000 passes through 100, which has a button of its own. @param {Element} fresh */
function keepOtherOpen(fresh) {
  const other = fresh.querySelector("[value=other]");
  if (other instanceof HTMLInputElement && document.activeElement?.matches("[name=other]")) {
    other.checked = true;
  }
}

function cancel() {
  drawn = false;
  clearTimeout(timer);
  asking.abort();
  asking = new AbortController();
}

function formQuery() {
  return String(new URLSearchParams([...new FormData(form)].map(([k, v]) => [k, String(v)])));
}

form.addEventListener("input", ({ target }) => {
  if (!(target instanceof Element)) return;
  notePick(target);
  cancel();
  const other = form.elements.namedItem("other");
  if (target.matches("[value=other]") && other instanceof HTMLInputElement && !other.value) {
    // There is nothing to check until a number is typed.
    form.removeAttribute("aria-busy");
    return;
  }
  form.setAttribute("aria-busy", "true");
  const pause = target.matches("[inputmode], [maxlength]") ? TYPING_PAUSE : 0;
  timer = setTimeout(() => refresh(), pause);
});

form.addEventListener("click", (event) => {
  // Tapping the button that is already on changes nothing, but it is a choice.
  if (event.target instanceof Element && event.target.matches("[type=radio]"))
    notePick(event.target);
  // A tap on "Other" opens the keyboard; an arrow key passing through it does not.
  if (event.detail && event.target instanceof Element && event.target.matches("[value=other]")) {
    /** @type {HTMLInputElement} */ (form.elements.namedItem("other")).focus();
  }
  const link = event.target instanceof Element && event.target.closest(".versions a");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  startFrom("version", link.dataset.version ?? "");
});

/** Forgets what was picked. @param {"version" | "saved"} field @param {string} value */
function startFrom(field, value) {
  picked = new URLSearchParams();
  for (const name of ["picked", "version", "saved"]) setHidden(name, name === field ? value : "");
  redraw();
}

function redraw() {
  cancel();
  return refresh();
}

form.addEventListener("submit", (event) => {
  // It is being held until the form is drawn, and will be sent again.
  if (event.defaultPrevented) return;
  cancel();
  // A match on a ladder says nothing of what they usually play.
  if (!form.querySelector(".opponent-field")) remember(LAST, formQuery());
});
suggestIn(form);
const firstDrawn = local && refresh(async () => (await local).firstPage(form, LAST));

offerHouseGames(form, {
  open: (query) => startFrom("saved", query),
  rename(name) {
    setHidden("house", name);
    redraw();
  },
  async isDrawn() {
    await firstDrawn;
    if (!drawn) await redraw();
    return drawn;
  },
});

reloadWhenRestored();
