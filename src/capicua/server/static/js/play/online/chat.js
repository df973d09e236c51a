// The chat, in the waiting room and at the table. Its markup is tables/templates/chat.html.

import { find, findAll, hit, make, setText } from "../../lib/dom.js";
import { t, tp } from "../../lib/i18n.js";
import { ask, reason } from "../../lib/net/api.js";
import { play } from "../../lib/sound.js";
import { recall, remember } from "../../lib/storage.js";

/** @import { Message } from "../../lib/wire.js" */

/**
 * @typedef {object} Host
 * @property {() => boolean} isOpen Whether the reader can see the messages.
 * @property {(count: number) => void} [onUnread]
 * @property {(message: Message, words: string) => void} [onNews]
 * @property {() => void} [onPhrase]
 */

const MESSAGES_KEPT = 200;
const MUTED_KEPT = 200;
const EVERYONE = 0;

export class Chat {
  /** @type {Map<number, {message: Message, row: HTMLElement}>} */
  #messages = new Map();
  /** Players' numbers, which are the same at every table. */
  #muted = new Set(recall("chat-muted")?.split(" ").filter(Boolean).map(Number));

  /** @param {HTMLElement} root @param {string} code @param {Host} host */
  constructor(root, code, host) {
    this.root = root;
    this.code = code;
    this.host = host;
    this.log = find(root, ".chat-log");
    const input = /** @type {HTMLInputElement} */ (find(root, "[name=message]"));
    find(root, ".chat-form").onsubmit = async (event) => {
      event.preventDefault();
      const text = input.value.trim();
      input.value = "";
      if (text && !(await this.#send({ text }))) input.value ||= text;
    };
    root.addEventListener("click", async (event) => {
      const phrase = hit(event, "[data-phrase]")?.dataset.phrase;
      if (phrase && (await this.#send({ phrase }))) host.onPhrase?.();
    });
    // The server sends no more of a blocked player's messages. Those that came before go too.
    root.addEventListener("blocked", (event) => {
      const { detail: player } = /** @type {CustomEvent<number>} */ (event);
      for (const [id, { message, row }] of this.#messages)
        if (message.player === player && this.#messages.delete(id)) row.remove();
    });
    this.#addMute(EVERYONE, tp("mute", "Everyone"));
    this.#showMuted();
  }

  /** Any message from the socket. @param {{type: string, messages?: Message[]}} heard */
  receiveMessage({ type, messages = [] }) {
    const fresh = type === "chat" ? messages.filter(({ id }) => !this.#messages.has(id)) : [];
    for (const message of fresh) this.#add(message);
    const latest = fresh.at(-1);
    if (!latest) return;
    if (!this.#read().has(latest.id) && !this.#isMuted(latest)) {
      this.host.onNews?.(latest, this.#words(latest));
      if (!this.#own(latest)) play("select", { quiet: true });
    }
    this.catchUp();
  }

  /** Apply the mutes, and count what is unread. */
  catchUp() {
    const said = [...this.#messages.values()];
    for (const { message, row } of said) row.hidden = this.#isMuted(message);
    this.#showMuted();
    if (this.host.isOpen() && said.length) {
      remember("chat-read", [...this.#messages.keys()].join(" "));
      this.log.scrollTop = this.log.scrollHeight;
    }
    const read = this.#read();
    const unread = said.filter(
      ({ message, row }) => !read.has(message.id) && !row.hidden && !this.#own(message),
    );
    this.host.onUnread?.(unread.length);
  }

  /** @param {{text?: string, phrase?: string}} body */
  async #send(body) {
    const problem = find(this.root, ".chat-problem");
    setText(problem, "");
    try {
      this.receiveMessage({
        type: "chat",
        messages: [await ask("POST", `/tables/${this.code}/chat`, body)],
      });
      return true;
    } catch (error) {
      setText(problem, reason(error));
      return false;
    }
  }

  /** @param {Message} message */
  #add(message) {
    const own = this.#own(message);
    const name = make("b", "", make("bdi", "", own ? tp("player", "You") : message.name));
    const row = make("p", own ? "own" : "", name, " ", make("bdi", "", this.#words(message)));
    row.hidden = this.#isMuted(message);
    this.#messages.set(message.id, { message, row: this.log.appendChild(row) });
    if (!own) this.#addMute(message.player, message.name);
    const [[oldest, { row: first }]] = this.#messages;
    if (this.#messages.size > MESSAGES_KEPT && this.#messages.delete(oldest)) first.remove();
  }

  /** @param {number} player @param {string} name */
  #addMute(player, name) {
    const mutes = find(this.root, ".chat-mutes");
    if (mutes.querySelector(`[value="${player}"]`)) return;
    const box = Object.assign(make("input"), { type: "checkbox", value: String(player) });
    box.checked = this.#muted.has(player);
    box.onchange = () => {
      if (box.checked) this.#muted.add(player);
      else this.#muted.delete(player);
      remember("chat-muted", [...this.#muted].slice(-MUTED_KEPT).join(" "));
      this.catchUp();
    };
    mutes.append(make("label", "check", box, make("bdi", "", name)));
  }

  /** A quick phrase is read from its button, in the reader's language. @param {Message} message */
  #words({ text, phrase }) {
    const buttons = findAll(this.root, "[data-phrase]");
    return text ?? buttons.find(({ dataset }) => dataset.phrase === phrase)?.textContent ?? "";
  }

  /** Seats can change before the deal, so the reader is known by number. @param {Message} message */
  #own({ player }) {
    return String(player) === find(this.root, ".chat").dataset.reader;
  }

  /** @param {Message} message */
  #isMuted(message) {
    return !this.#own(message) && (this.#muted.has(EVERYONE) || this.#muted.has(message.player));
  }

  /** By id, not by table: a match and its rematch share their messages. */
  #read() {
    return new Set(recall("chat-read")?.split(" ").map(Number));
  }

  #showMuted() {
    const boxes = [...this.root.querySelectorAll(".chat-mutes label:has(:checked)")];
    const names = (this.#muted.has(EVERYONE) ? boxes.slice(0, 1) : boxes).map((b) => b.textContent);
    const words = names.length ? t("Muted: {names}", { names: names.join(", ") }) : "";
    setText(find(this.root, ".chat-muted"), words);
  }
}
