// The search for a quick match, carried on in the notice while the reader plays the computer.
// It belongs to one tab, and like the queue's page it keeps the ticket alive by polling.

import { minutesAndSeconds, t, tp } from "../lib/i18n.js";
import { ask, Refusal, reason } from "../lib/net/api.js";
import { isSearching } from "../lib/searching.js";
import { play } from "../lib/sound.js";
import { rememberForTab } from "../lib/storage.js";
import { NoticeRow } from "./notice_row.js";
import { goToMatch } from "./paused_game.js";

/** @import { Place } from "../lib/wire.js" */

const ASK_EVERY = 1000;
// No longer than the first deal takes, which the clock allows for.
const READING_TIME = 2000;

const row = new NoticeRow();
/** It says so, or takes the reader to a match that has just been found. */
export const endSearch = () => update("DELETE");
const cancel = { label: t("Cancel"), run: () => update("DELETE", { quiet: true }) };
const close = { label: tp("dialog", "Close"), run: () => row.hide() };

/** @param {Pick<Place, "status" | "table" | "waited" | "friend" | "friend_away">} place */
function show({ status, table, waited, friend, friend_away }) {
  if (status === "waiting") {
    const away = t("{name} is not connected. The search waits for them.", { name: friend ?? "" });
    row.show(status, t("Looking for players"), friend_away ? away : "", [cancel]);
    return row.setTime(minutesAndSeconds(Math.floor(waited)));
  }
  rememberForTab("searching", "");
  if (table && location.pathname === `/t/${table}`) return row.hide();
  if (table) {
    row.show(status, t("Your match is ready."), t("Your game against the computer is kept."), []);
    play("turn");
    setTimeout(() => {
      row.hide();
      goToMatch(table);
    }, READING_TIME);
  } else if (status === "waiting-for-friend") {
    const invite = { label: t("Invite a friend"), run: () => location.assign("/queue") };
    row.show(status, t("Your partner left the queue."), "", [invite, close]);
  } else {
    row.show(status, t("You are no longer in the queue."), "", [close]);
  }
}

/** @param {"GET" | "DELETE"} method */
async function update(method, { quiet = false } = {}) {
  try {
    const place = await ask(method, "/queue");
    if (!isSearching()) return;
    show(place);
    if (quiet && !place.table) row.hide();
  } catch (error) {
    // With no signal, Cancel still works: a ticket that is not polled is never matched.
    const signedOut = error instanceof Refusal && error.status === 401;
    if (signedOut || method === "DELETE") rememberForTab("searching", "");
    if (isSearching()) row.show("lost", t("Looking for players"), reason(error), [cancel]);
    else row.hide();
  }
}

async function poll() {
  await update("GET");
  if (isSearching()) setTimeout(poll, ASK_EVERY);
}

addEventListener("pageshow", ({ persisted }) => persisted && !isSearching() && row.hide());
poll();
