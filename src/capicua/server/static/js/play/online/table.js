// What a table's page adds to the widget: provable deals, the rematch, and the other people.

import { DealChecks } from "../../fairness/deal_checks.js";
import { SharedChecks } from "../../fairness/shared_checks.js";
import { find, findAll, make } from "../../lib/dom.js";
import { Rematch } from "./rematch.js";
import { TournamentMatch } from "./tournament.js";

/** @import { Playback } from "../playback.js" */
/** @import { Widget } from "../../board/widget.js" */
/** @import { PlayersPanel } from "./players_panel.js" */
/** @import { Table } from "../../lib/wire.js" */

const READING_TIME = 5000;

export class OnlineTable {
  #newsTimer = 0;
  /** @type {PlayersPanel | null} */
  #players = null;
  /** Loaded only where there are people or a clock; what arrives meanwhile waits its turn. @type {Promise<PlayersPanel> | null} */
  #loading = null;

  /** @param {Table} first @param {Widget} widget @param {Playback} playback */
  constructor(first, widget, playback) {
    /** The latest from the server, which may be ahead of the table on show. */
    this.table = first;
    this.widget = widget;
    this.playback = playback;
    find(document, "#menu .menu-grid").append(...findAll(document, ".for-menu > *"));
    find(widget.root, ".toasts").before(...findAll(document, ".banners, .news"));
    const onVerdict = () => this.addSummaryNotes();
    this.deals =
      first.deal.shared && first.tournament
        ? new SharedChecks(first, first.tournament, onVerdict)
        : new DealChecks(first, onVerdict);
    this.deals.receive(this.table);
    this.rematch = new Rematch(this);
    this.tournament = first.tournament && new TournamentMatch(this);
    this.rematch.check();
    playback.addEventListener("summary", () => this.addSummaryNotes());
    if (this.table.practice && !this.table.clock && this.table.seat !== null) return;
    const arrived = Date.now();
    this.#loading = import("./players_panel.js").then(({ PlayersPanel }) => {
      this.#players = new PlayersPanel(this, arrived);
      this.addSummaryNotes();
      return this.#players;
    });
  }

  /** To send with an action. */
  entropy() {
    return this.deals.entropy(this.playback.table.view.round);
  }

  /** @param {Table} table */
  receive(table) {
    const arrived = Date.now();
    this.table = table;
    this.deals.receive(table);
    this.tournament?.receive(table);
    this.rematch.check();
    this.#loading?.then((players) => players.receive(table, arrived));
  }

  /** @param {{type: string}} message */
  receiveMessage(message) {
    this.#loading?.then((players) => players.receiveMessage(message));
  }

  /** Passing news, on the cloth. @param {string} text */
  showNews(text, kind = "") {
    const news = find(document, ".news");
    news.replaceChildren(make("p", `toast ${kind}`, make("span", "", text)));
    this.widget.notices.announce(text);
    clearTimeout(this.#newsTimer);
    this.#newsTimer = setTimeout(() => news.replaceChildren(), READING_TIME);
  }

  /** Add the ratings, the rematch and the deal's check to the summary. */
  addSummaryNotes() {
    const { summary } = this.playback;
    const view = this.widget.scene?.view;
    if (!view) return;
    const notes = summary.querySelector(".online-notes") ?? find(document, ".online-notes");
    const badge = view.result && this.deals.badge(view.round);
    const next = (this.tournament ?? this.rematch).note();
    notes.replaceChildren(...(this.#players?.notes() ?? []), next, badge ?? "");
    if (!summary.contains(notes)) find(summary, ".summary-actions").before(notes);
  }
}
