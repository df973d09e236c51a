// Challenges, in the notice on every page: one to answer, and the answer to the reader's own.

import { entropyFor } from "../fairness/commitments.js";
import { minutesAndSeconds, t, tp } from "../lib/i18n.js";
import { ask, Refusal, reason } from "../lib/net/api.js";
import { play } from "../lib/sound.js";
import { NoticeRow } from "./notice_row.js";
import { goToMatch } from "./paused_game.js";

/** @import { Challenge } from "../lib/wire.js" */

const ASK_EVERY = 1500;

const rows = { received: new NoticeRow(), sent: new NoticeRow(), problem: new NoticeRow() };
/** Those that this page has shown while they were open. @type {Set<string>} */
const seenOpen = new Set();
let timer = 0;
let asked = 0;

/** Keeps asking for as long as one is open. */
export async function follow() {
  clearTimeout(timer);
  const mine = ++asked;
  let open = true;
  try {
    /** @type {Challenge[]} */
    const all = await ask("GET", "/challenges");
    if (mine !== asked) return;
    showReceived(all.find(({ sent }) => !sent));
    showSent(all.find(({ sent }) => sent));
    open = all.some(({ status }) => status === "open");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    open = error.status !== 401;
  }
  if (open && mine === asked) timer = setTimeout(follow, ASK_EVERY);
}

/** @param {Challenge | undefined} challenge */
function showReceived(challenge) {
  if (!challenge) return rows.received.hide();
  const { id, text, terms, left } = challenge;
  if (!seenOpen.has(id)) play("turn");
  seenOpen.add(id);
  rows.received.show(id, text, terms, [
    { label: t("Accept"), run: () => attempt(accept(id)), primary: true },
    { label: t("Decline"), run: () => attempt(ask("POST", `/challenges/${id}/decline`)) },
  ]);
  rows.received.setTime(minutesAndSeconds(Math.ceil(left)));
}

/** @param {Challenge | undefined} challenge */
function showSent(challenge) {
  if (!challenge) return rows.sent.hide();
  const { id, status, text, terms, left, table } = challenge;
  const putAway = () => attempt(withdraw(id));
  if (table && location.pathname.toUpperCase() === `/T/${table}`) {
    ask("DELETE", `/challenges/${id}`).catch(reason);
    return rows.sent.hide();
  }
  const label = table
    ? t("Go to the table")
    : status === "open"
      ? t("Cancel")
      : tp("dialog", "Close");
  rows.sent.show(`${id} ${status}`, text, terms, [{ label, run: putAway, primary: !!table }]);
  if (status === "open") {
    seenOpen.add(id);
    rows.sent.setTime(minutesAndSeconds(Math.ceil(left)));
  } else if (table && seenOpen.has(id) && !document.hidden) {
    // Of several tabs, only the one in sight goes.
    seenOpen.delete(id);
    play("turn");
    putAway();
  }
}

/** @param {string} id */
async function accept(id) {
  const entropy = entropyFor((await ask("GET", "/me")).commitment);
  goToMatch((await ask("POST", `/challenges/${id}/accept`, { entropy })).table);
}

/** If it has been accepted, there is a match to go to. @param {string} id */
async function withdraw(id) {
  const { table } = await ask("DELETE", `/challenges/${id}`);
  if (table) goToMatch(table);
}

/** @param {Promise<unknown>} request */
async function attempt(request) {
  try {
    await request;
    rows.problem.hide();
  } catch (error) {
    const close = { label: tp("dialog", "Close"), run: () => rows.problem.hide() };
    rows.problem.show("problem", reason(error), "", [close]);
  }
  follow();
}
