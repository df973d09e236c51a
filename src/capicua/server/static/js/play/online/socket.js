// The live connection. It comes back by itself, and resumes from the last table that it saw.

import { N_, t } from "../../lib/i18n.js";

/** @import { Table } from "../../lib/wire.js" */
/** @import { State } from "../table_page.js" */
/** @typedef {import("../table_page.js").Listener & {other?: (message: {type: string}) => void}} Listener */

const PING_EVERY = 10_000;
const ANSWER_WITHIN = 6_000;
const LONGEST_WAIT = 3_000;
/** Close codes after which trying again would not help. @type {Record<number, State | undefined>} */
const FINAL = { 4001: "replaced", 4401: "refused", 4404: "refused" };
const STATE_MESSAGES = {
  live: "",
  lost: N_("Connection lost. Reconnecting…"),
  replaced: N_("This table is open in another window."),
  refused: N_("This table is no longer open to you."),
};

/** `crypto.randomUUID` is missing over plain HTTP. */
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** Sent again after a reconnection; its id stops it being taken twice. @type {{id: string} | null} */
  #unanswered = null;
  #probe = new AbortController();
  #failures = 0;
  #retry = 0;
  #deadline = 0;

  /** @param {Table} table As the page has it. @param {Listener} listener */
  constructor({ code, seq, sheet }, listener) {
    this.path = `/api/v1/tables/${code}`;
    this.seq = seq;
    this.sheet = sheet;
    this.listener = listener;
    this.connect();
    // Phones drop sockets without a word, so ask.
    setInterval(() => this.send({ type: "ping" }, true), PING_EVERY);
    const wake = () => {
      if (document.hidden) return;
      if (this.#socket) this.send({ type: "ping" }, true);
      else this.#reconnect();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("offline", () => this.send({ type: "ping" }, true));
  }

  connect() {
    this.#drop();
    const origin = location.origin.replace(/^http/, "ws");
    // Another tab may have switched the language since this page was drawn.
    const query = `seq=${this.seq}&sheet=${this.sheet.length}&lang=${document.documentElement.lang}`;
    const socket = new WebSocket(`${origin}${this.path}/live?${query}`);
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = () => this.#unanswered && this.send(this.#unanswered);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#lost(FINAL[code]);
  }

  /** Firefox delays a new socket by up to a minute after some have failed, so none is tried in vain. */
  async #reconnect() {
    this.#drop();
    const { signal } = this.#probe;
    this.#expectAnswer();
    const answer = await fetch(this.path, { method: "HEAD", signal }).catch(() => null);
    if (signal.aborted) return;
    if (answer && answer.status < 500) this.connect();
    else this.#lost();
  }

  /** @param {number} seq @param {string} action @param {string} [entropy] For the next deal. */
  act(seq, action, entropy) {
    const message = { type: "action", seq, id: newId(), action, entropy };
    this.#unanswered = message;
    this.send(message, true);
  }

  /** @param {object} message @param {boolean} [answered] Whether silence means a dead socket. */
  send(message, answered = false) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (answered) this.#expectAnswer();
  }

  /** @param {Table & {type: string, id?: string, status?: unknown, detail: string}} message */
  #receive(message) {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    this.#failures = 0;
    this.listener.state("live", "");
    if (message.type === "table") {
      if (message.seq <= this.seq) return;
      this.seq = message.seq;
      // The server sends only the lines of the score sheet that are new.
      const newFrom = message.sheet[0]?.round ?? Number.POSITIVE_INFINITY;
      this.sheet = [...this.sheet.filter(({ round }) => round < newFrom), ...message.sheet];
      this.listener.table({ ...message, sheet: this.sheet });
    } else if (message.id && message.id === this.#unanswered?.id) {
      this.#unanswered = null;
      if (message.type === "error") this.listener.refusal(message.detail);
    } else this.listener.other?.(message);
  }

  #expectAnswer() {
    this.#deadline ||= setTimeout(() => this.#lost(), ANSWER_WITHIN);
  }

  /** @param {State} [final] */
  #lost(final) {
    this.#drop();
    const state = final ?? "lost";
    this.listener.state(state, t(STATE_MESSAGES[state]));
    if (final) {
      if (this.#unanswered) this.listener.refusal(t(STATE_MESSAGES[final]));
      this.#unanswered = null;
      return;
    }
    const wait = Math.min(400 * 2 ** this.#failures++, LONGEST_WAIT);
    // The jitter keeps a restarted server from meeting everyone at once.
    this.#retry = setTimeout(() => this.#reconnect(), wait * (0.5 + Math.random() / 2));
  }

  #drop() {
    clearTimeout(this.#retry);
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    this.#probe.abort();
    this.#probe = new AbortController();
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }
}
