// The waiting room. The server draws the seats; each change asks it for them again.

import { morph } from "../site/morph.js";
import { play } from "../sound.js";
import { find, findAll, hit, make, setText } from "../table/dom.js";
import { Socket } from "../table/socket.js";
import { ask, player, reason } from "./api.js";
import { Chat } from "./chat.js";
import { Ledger } from "./ledger.js";
import { setUpSharing } from "./share.js";

/** @import { Table } from "./types.js" */

/** @type {Table} */
const first = JSON.parse(find(document, "#table-json").textContent ?? "");
const path = `/tables/${first.code}`;
const ledger = new Ledger(first);
const chat = new Chat(find(document, "#chat"), first.code, { isOpen: () => true });
let drawing = new AbortController();
let busy = false;
let leaving = false;

const socket = new Socket(first.code, first.seq, {
  table(table) {
    if (table.last.kind === "sit") play("place", { quiet: true });
    // A request of our own ends by showing the table itself.
    if (!busy) show(table);
  },
  refusal() {},
  state: (_, why) => setText(find(document, "#connection"), why),
  other: (message) => chat.hear(message),
});

/** @param {Pick<Table, "status">} table */
async function show({ status }) {
  if (leaving) return;
  if (status !== "waiting") return moveOn();
  drawing.abort();
  drawing = new AbortController();
  const html = await fetch(location.pathname, { signal: drawing.signal })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  if (!html) return;
  const page = new DOMParser().parseFromString(html, "text/html");
  if (!page.getElementById("room")) return moveOn();
  const focused = document.activeElement;
  // What the reader has typed or chosen stays.
  const fields = [...document.querySelectorAll("#room :is(input, select)")].map((field) => {
    const input = /** @type {HTMLInputElement} */ (field);
    return { input, value: input.value };
  });
  for (const part of findAll(document, "[data-live]")) morph(part, find(page, `#${part.id}`));
  for (const { input, value } of fields) input.value = value;
  Object.assign(find(document, ".chat").dataset, find(page, ".chat").dataset);
  if (!focused?.isConnected) find(document, "#room h1").focus();
}

/** The same address now shows the game, or says that the table has closed. */
function moveOn() {
  leaving = true;
  location.reload();
}

/** @param {string} name */
function field(name) {
  const input = document.querySelector(`#room [name=${name}]`);
  return /** @type {HTMLInputElement | null} */ (input)?.value.trim() ?? "";
}

/** @type {Record<string, (seat?: number) => Promise<unknown>>} */
const DEEDS = {
  async join(seat) {
    await player(field("name"));
    // The socket was opened before the server knew who this is.
    if (first.seat === null) socket.connect();
    await ask("POST", `${path}/join`, { seat, entropy: ledger.contribute(1) });
    ledger.amend(1, { taken: true });
  },
  bot: (seat) => ask("POST", `${path}/seats`, { seat, occupant: `bot:${field("level")}` }),
  clear: (seat) => ask("POST", `${path}/seats`, { seat, occupant: "open" }),
  async leave() {
    await ask("POST", `${path}/leave`);
    leaving = true;
    location.assign("/");
  },
};

/** @param {DOMStringMap} dataset */
async function perform({ deed = "", seat }) {
  if (busy) return;
  busy = true;
  const problem = find(document, "#refusal");
  problem.replaceChildren();
  try {
    await DEEDS[deed](seat ? Number(seat) : undefined);
  } catch (error) {
    problem.append(make("p", "notice error", reason(error)));
    problem.scrollIntoView({ block: "nearest" });
  }
  busy = false;
  show({ status: "waiting" });
}

document.addEventListener("click", (event) => {
  const button = hit(event, "button[data-deed]");
  if (!button) return;
  event.preventDefault();
  perform(button.dataset);
});
setUpSharing();
