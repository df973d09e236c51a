// On every page: the notice of a match that waits for the reader.

import { find, findAll, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ask, reason } from "../lib/net/api.js";
import { isSearching } from "../lib/searching.js";
import { recall, remember } from "../lib/storage.js";
import { goToTable } from "../lib/tournament_call.js";

/** @import { Awaited, AwaitedFixture, AwaitedTable } from "../lib/wire.js" */

// Well inside a rated turn while a match is near, and otherwise in good time for a challenge.
const ASK_EVERY = { soon: 4000, later: 12_000 };

// Time to read why the page is about to change.
const CALL_AFTER = 3000;

const notice = find(document, "#awaited");
const link = /** @type {HTMLAnchorElement} */ (find(notice, "a"));
const dismiss = find(notice, "button");
let timer = 0;

/** The codes of matches whose notice was closed. One with a clock cannot be. */
const dismissed = () => recall("dismissed")?.match(/\S+/g) ?? [];

/** @param {string} code */
const isHere = (code) => `/T/${code}` === location.pathname.toUpperCase();

/** @param {AwaitedTable[]} tables */
const isOnTheClock = (tables) => tables.some(({ code, clock }) => clock && isHere(code));

/** @param {AwaitedTable[]} tables */
function show(tables) {
  const others = tables.filter(({ code }) => !isHere(code));
  // After a move or a visit there, the next turn is news again.
  const before = dismissed();
  const closed = before.filter((code) => others.some((each) => each.code === code));
  if (closed.length < before.length) remember("dismissed", closed.join(" "));
  const table = others.find(({ code }) => !closed.includes(code));
  if (table) link.href = `/t/${table.code}`;
  link.hidden = !table;
  setText(find(link, "span"), table ? words(table) : "");
  dismiss.hidden = !table || table.clock;
  dismiss.onclick = () => {
    remember("dismissed", [...closed, table?.code].join(" "));
    show(tables);
  };
}

/** @param {AwaitedTable} table */
function words({ rated, clock, your_turn }) {
  if (!clock) return t("It is your turn in another match.");
  if (your_turn) return t("It is your turn, and your clock is running.");
  return rated ? t("You are in a rated match.") : t("You are in a match with a clock.");
}

/** Nobody is taken away from a clock that is running. @param {AwaitedFixture} fixture @param {AwaitedTable[]} tables */
function call({ name, round, table }, tables) {
  if (isHere(table)) return;
  Object.assign(link, { href: `/t/${table}`, hidden: false });
  dismiss.hidden = true;
  setText(find(link, "span"), t("{name}: your table for round {round} is ready.", { name, round }));
  if (!isOnTheClock(tables)) setTimeout(() => goToTable(table), CALL_AFTER);
}

async function check() {
  let soon = !link.hidden;
  try {
    /** @type {Awaited} */
    const answer = await ask("GET", "/me/awaited");
    show(answer.tables);
    if (answer.tournament) call(answer.tournament, answer.tables);
    // Someone who is at their only match need not be told of it.
    soon = answer.soon && !(answer.tables.length === 1 && isOnTheClock(answer.tables));
    // A second match would start its clock without them.
    if (isSearching() && answer.tables.some(({ clock }) => clock))
      (await import("../lobby/search.js")).endSearch();
    if (answer.challenges) (await import("../lobby/challenges.js")).follow();
  } catch (error) {
    // What was last known stays on show.
    reason(error);
  }
  clearTimeout(timer);
  timer = setTimeout(checkIfSeen, soon ? ASK_EVERY.soon : ASK_EVERY.later);
}

function checkIfSeen() {
  if (!document.hidden) check();
}

/** In the page's flow, so that it covers nothing. Only what is inside an open dialog takes taps. */
function place() {
  const dialog = findAll(document, "dialog[open]").at(-1);
  if (dialog) dialog.prepend(notice);
  else (document.querySelector("#main") ?? document.querySelector(".board-area"))?.before(notice);
}

place();
// A match on this device has no board until its engine has answered.
document.addEventListener("pagefill", place);
new MutationObserver((changes) => {
  if (changes.some(({ target }) => target instanceof HTMLDialogElement)) place();
}).observe(document.body, { subtree: true, attributeFilter: ["open"] });
document.addEventListener("visibilitychange", checkIfSeen);
addEventListener("pageshow", ({ persisted }) => persisted && check());
check();
if (isSearching() && location.pathname !== "/queue") import("../lobby/search.js");
