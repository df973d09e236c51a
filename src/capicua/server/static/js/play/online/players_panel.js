// The people at a table: their clocks, their chat, who has left, and how the match ended for them.

import { find, findAll, make, setText } from "../../lib/dom.js";
import { t, tn } from "../../lib/i18n.js";
import { pausedFor } from "../../lobby/paused_game.js";
import { hasForfeited } from "../playback.js";
import { Chat } from "./chat.js";
import { Clock } from "./clock.js";
import { Presence } from "./presence.js";

/** @import { OnlineTable } from "./table.js" */
/** @import { Table } from "../../lib/wire.js" */

export class PlayersPanel {
  /** @param {OnlineTable} online @param {number} arrived When the page got its table. */
  constructor(online, arrived) {
    const { table, playback } = online;
    this.online = online;
    this.shown = this.#displayed();
    this.clock = table.clock && new Clock(playback, table, arrived);
    this.presence = new Presence(playback, (news) => this.online.showNews(news));
    this.chat = document.querySelector("#chat") && this.#setUpChat();
    if (table.clock)
      setText(find(document, "#resign p"), find(document, ".on-clock").textContent ?? "");
    playback.addEventListener("shown", () => this.#report());
    this.#report();
  }

  /** @param {Table} table @param {number} arrived */
  receive(table, arrived) {
    this.clock?.set(table, arrived);
    this.presence.receive(table);
  }

  /** @param {{type: string}} message */
  receiveMessage(message) {
    this.chat?.receiveMessage(message);
    this.presence.receiveMessage(message);
  }

  /** For the summary of the match. */
  notes() {
    if (this.#displayed().status !== "finished" && !hasForfeited(this.#displayed())) return [];
    const { table } = this.online;
    const gone = [...table.seats.map((_, seat) => departure(table, seat)), whyClosed(table)];
    const why = gone.filter(Boolean).join(" ");
    return [why && make("p", "", why), ratings(table), nextSteps(table)];
  }

  #displayed() {
    return this.online.playback.table;
  }

  /** Say what has changed for each seat since the table last on show. */
  #report() {
    const [before, table] = [this.shown, this.#displayed()];
    this.shown = table;
    // At the end of the match, the summary says it.
    for (const [seat, now] of table.status === "finished" ? [] : table.seats.entries()) {
      const was = before.seats[seat];
      // The reader's own seat has the banner.
      if (seat === table.seat) continue;
      if (now.forfeited && !was.forfeited) this.online.showNews(departure(table, seat));
      else if (now.timeouts !== was.timeouts && now.timeouts)
        this.online.showNews(t("{name} ran out of time.", { name: now.name ?? "" }));
    }
    const banner = find(document, ".own-standing");
    const limit = Number(banner.dataset.timeoutsToForfeit);
    setText(banner, table.status === "playing" ? ownStatus(table, limit) : "");
    if (!hasForfeited(table)) return;
    banner.classList.add("forfeited");
    for (const button of findAll(document, '[data-opens="resign"]')) button.remove();
  }

  #setUpChat() {
    const { table, widget } = this.online;
    const dialog = /** @type {HTMLDialogElement} */ (find(document, "#chat"));
    const key = find(document, ".chat-key");
    find(widget.root, ".scoreboard").before(key);
    const chat = new Chat(dialog, table.code, {
      isOpen: () => dialog.open,
      onUnread(count) {
        setText(find(key, ".unread"), count ? String(count) : "");
        key.ariaLabel = count ? tn("Chat: {n} new", "Chat: {n} new ones", count) : t("Chat");
      },
      onNews: (message, words) => {
        if (!dialog.open) this.online.showNews(`${message.name}: ${words}`, "talk");
      },
      onPhrase: () => dialog.close(),
    });
    key.addEventListener("click", () => chat.catchUp());
    return chat;
  }
}

/** The banner about the reader's own seat. @param {Table} table @param {number} limit Of timeouts in a row. */
function ownStatus(table, limit) {
  if (table.removed) return t("The host removed you from your seat.");
  if (table.seat === null) return t("You are watching");
  const { forfeited, timeouts } = table.seats[table.seat];
  if (forfeited || !timeouts) return departure(table, table.seat);
  return tn(
    "Time ran out and a move was made for you. One more and you forfeit.",
    "Time ran out and a move was made for you. {n} more in a row and you forfeit.",
    limit - timeouts,
  );
}

/** @param {Table} table @param {number} seat */
function departure(table, seat) {
  const { forfeited, name, bot } = table.seats[seat];
  if (!forfeited) return "";
  const [own, values] = [seat === table.seat, { name: name ?? "" }];
  const resigned = own ? t("You resigned.") : t("{name} resigned.", values);
  const timedOut = own
    ? t("You ran out of time too often, and forfeited.")
    : t("{name} ran out of time too often, and forfeited.", values);
  const standIn = bot ? ` ${t("A bot took over the seat.")}` : "";
  return (forfeited === "resigned" ? resigned : timedOut) + standIn;
}

/** @param {Table} table */
function whyClosed({ closed, seat, seats }) {
  if (closed?.why === "operator") return t("The server’s operator closed this table.");
  if (closed?.why === "decided") return t("The organiser entered this match’s result.");
  if (closed?.why !== "no-show") return "";
  const name = seats[closed.seat ?? 0].name ?? "";
  return closed.seat === seat
    ? t("You made no move in time. No rating has changed.")
    : t("{name} made no move in time. No rating has changed.", { name });
}

/** Another game against someone here, or the game that this match interrupted. @param {Table} table */
function nextSteps({ code, seat, seats, rules, tournament }) {
  if (seat === null || tournament) return "";
  /** @param {string} href @param {string} text */
  const link = (href, text) => Object.assign(make("a", "", text), { href });
  const links = seats.flatMap(({ kind, name }, other) => {
    if (kind !== "human" || other === seat) return [];
    const query = `table=${code}&seat=${other}&game=${rules.variant}`;
    return link(`/challenge?${query}`, t("Challenge {name}", { name: name ?? "" }));
  });
  const paused = pausedFor(code);
  if (paused) links.unshift(link(`/t/${paused}`, t("Back to your game against the computer")));
  return links.length ? make("p", "next-steps", ...links) : "";
}

/** A player sees their own new rating, and a spectator everyone's. @param {Table} table */
function ratings({ seats, seat }) {
  const rows = (seat === null ? seats : [seats[seat]]).flatMap((each) => {
    const { name, rating, rating_change: change } = each;
    if (rating === null || change === null) return [];
    const label = make("span", "", seat === null ? name : t("Your rating"));
    const step = make(
      "span",
      change < 0 ? "fall" : "rise",
      change < 0 ? `−${-change}` : `+${change}`,
    );
    return make("li", "", label, " ", make("b", "", String(rating)), " ", step);
  });
  return rows.length ? make("ul", "new-ratings", ...rows) : "";
}
