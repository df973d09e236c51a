// Blocking and reporting a player. Its markup is templates/parts/complaints.html.

import { find, setText } from "../lib/dom.js";
import { t, tp } from "../lib/i18n.js";
import { ask, reason } from "../lib/net/api.js";

/** @import { OtherPlayer } from "../lib/wire.js" */

const root = /** @type {HTMLDetailsElement} */ (find(document, ".complaints"));
const form = /** @type {HTMLFormElement} */ (find(root, "form"));
const who = /** @type {HTMLSelectElement} */ (find(form, "[name=player]"));
const blockButton = find(form, "[data-block]");
const status = find(root, "[role=status]");
const { table = "", username = "" } = root.dataset;
/** @type {Record<string, string>} */
const place = table ? { table } : { username };
/** @type {OtherPlayer[]} */
let people = [];
let busy = false;

const chosen = () => people[who.selectedIndex];

function showChosen() {
  setText(blockButton, chosen()?.blocked ? t("Unblock") : tp("verb", "Block"));
}

/** One request at a time, and its outcome in words. @param {() => Promise<string>} request */
async function run(request) {
  if (busy) return;
  busy = true;
  setText(status, await request().catch(reason));
  busy = false;
  showChosen();
  status.scrollIntoView({ block: "nearest" });
}

async function load() {
  people = await ask("GET", `/me/others?${new URLSearchParams(place)}`);
  who.replaceChildren(...people.map(({ name }) => new Option(name)));
  form.hidden = !people.length;
  return people.length ? "" : t("Nobody else is here.");
}

async function toggleBlock() {
  const other = chosen();
  await ask("POST", "/me/blocks", { ...place, player: other.id, blocked: !other.blocked });
  other.blocked = !other.blocked;
  if (!other.blocked) return t("That player is no longer blocked.");
  root.dispatchEvent(new CustomEvent("blocked", { bubbles: true, detail: other.id }));
  return t("{name} is blocked.", { name: other.name });
}

async function report() {
  const { reason: why, note } = Object.fromEntries(new FormData(form));
  await ask("POST", "/reports", { ...place, player: chosen().id, reason: why, note });
  const { selectedIndex } = who;
  form.reset();
  who.selectedIndex = selectedIndex;
  return t("Your report was sent. Thank you.");
}

root.addEventListener("toggle", () => root.open && run(load));
who.onchange = showChosen;
blockButton.onclick = () => run(toggleBlock);
form.onsubmit = (event) => {
  event.preventDefault();
  run(report);
};
