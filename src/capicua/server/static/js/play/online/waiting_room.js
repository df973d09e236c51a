// The waiting room. The server draws the seats; each change asks it for them again.

import { Commitments } from "../../fairness/commitments.js";
import { reloadWhenRestored } from "../../lib/back_forward.js";
import { find, findAll, hit, make, setText } from "../../lib/dom.js";
import { morph } from "../../lib/morph.js";
import { ask, player, reason } from "../../lib/net/api.js";
import { setUpSharing } from "../../lib/share.js";
import { play } from "../../lib/sound.js";
import { awaitArrivals } from "./arrival.js";
import { Chat } from "./chat.js";
import { Socket } from "./socket.js";

/** @import { Table } from "../../lib/wire.js" */

const RENEW_EVERY = 1000;

/** @type {Table} */
const first = JSON.parse(find(document, "#table-json").textContent ?? "");
const path = `/tables/${first.code}`;
const commitments = new Commitments(first);
const chat = new Chat(find(document, "#chat"), first.code, { isOpen: () => true });
const connection = find(document, "#connection");
const closing = /** @type {HTMLDialogElement | null} */ (document.querySelector("#close"));
let drawing = new AbortController();
let busy = false;
let leaving = false;
/** A page that another window has replaced would not hear the match begin. */
let following = true;

const socket = new Socket(first, {
  table(table) {
    if (table.last.kind === "sit") play("place", { quiet: true });
    // A request of our own ends by showing the table itself.
    if (!busy) show(table);
  },
  refusal() {},
  state(state, why) {
    setText(find(connection, "p"), why);
    find(connection, "button").hidden = state !== "replaced";
    following = state === "live" || state === "lost";
  },
  other: (message) => chat.receiveMessage(message),
});

/** The server keeps the reader's seat at a rematch only while this goes on. */
async function renewOffer() {
  if (following && "offer" in find(document, "#room").dataset)
    await ask("POST", `${path}/offer`).catch(reason);
  setTimeout(renewOffer, RENEW_EVERY);
}

/** @param {Pick<Table, "status">} table */
async function show({ status }) {
  if (leaving) return;
  if (status !== "waiting") return reloadPage();
  drawing.abort();
  drawing = new AbortController();
  const html = await fetch(location.pathname, { signal: drawing.signal })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  if (!html) return;
  const page = new DOMParser().parseFromString(html, "text/html");
  if (!page.getElementById("room")) return reloadPage();
  const focused = document.activeElement;
  // What the reader has typed or chosen stays.
  const fields = [...document.querySelectorAll("#room :is(input:not([type=hidden]), select)")].map(
    (field) => {
      const input = /** @type {HTMLInputElement} */ (field);
      return { input, value: input.value };
    },
  );
  for (const part of findAll(document, "[data-live]")) morph(part, find(page, `#${part.id}`));
  for (const { input, value } of fields) input.value = value;
  Object.assign(find(document, ".chat").dataset, find(page, ".chat").dataset);
  if (!focused?.isConnected) find(document, "#room h1").focus();
}

/** The same address now shows the game, or says that the table has closed. */
function reloadPage() {
  leaving = true;
  location.reload();
}

/** @param {string} name */
function field(name) {
  const input = document.querySelector(`#room [name=${name}]`);
  return /** @type {HTMLInputElement | null} */ (input)?.value.trim() ?? "";
}

/** @type {Record<string, (seat?: number) => Promise<unknown>>} */
const COMMANDS = {
  async join(seat) {
    if (!first.tournament) await player(field("player_id"), field("name"));
    // The socket was opened before the server knew who this is.
    if (first.seat === null && !first.tournament) socket.connect();
    const table = await ask("POST", `${path}/join`, { seat, entropy: commitments.contribute(1) });
    commitments.update(1, { taken: true });
    if (table.status !== "waiting") reloadPage();
  },
  bot: (seat) => ask("POST", `${path}/seats`, { seat, occupant: `bot:${field("level")}` }),
  clear: (seat) => ask("POST", `${path}/seats`, { seat, occupant: "open" }),
  async leave() {
    closing?.close();
    await ask("POST", `${path}/leave`);
    leaving = true;
    location.assign("/");
  },
};

/** @param {DOMStringMap} dataset */
async function perform({ command = "", seat }) {
  if (busy) return;
  busy = true;
  const problem = find(document, "#refusal");
  problem.replaceChildren();
  try {
    await COMMANDS[command](seat ? Number(seat) : undefined);
  } catch (error) {
    problem.append(make("p", "notice error", reason(error)));
    problem.scrollIntoView({ block: "nearest" });
  }
  busy = false;
  show({ status: "waiting" });
}

document.addEventListener("click", (event) => {
  if (hit(event, "[data-confirms]")) closing?.showModal();
  const button = hit(event, "button[data-command]");
  if (!button) return;
  event.preventDefault();
  perform(button.dataset);
});
find(connection, "button").onclick = () => location.reload();
reloadWhenRestored();
setUpSharing();
renewOffer();
if (first.tournament)
  awaitArrivals(first.code, () => following && !leaving && perform({ command: "join" }));
