// What a table's page adds to the widget: provable deals, the rematch, and the company of people.

import { Deals } from "../../fairness/deal_checks.js";
import { find, findAll, make } from "../../lib/dom.js";
import { Rematch } from "./rematch.js";

/** @import { Director } from "../playback.js" */
/** @import { Table as Drawn } from "../../board/types.js" */
/** @import { Widget } from "../../board/widget.js" */
/** @import { Company } from "./players_panel.js" */
/** @import { Table } from "./types.js" */

const READING_TIME = 5000;

export class Online {
  #hushing = 0;
  /** @type {Company | null} */
  #company = null;
  /** Loaded only where there are people or a clock; what arrives meanwhile waits its turn. @type {Promise<Company> | null} */
  #loading = null;

  /** @param {Drawn} first @param {Widget} widget @param {Director} director */
  constructor(first, widget, director) {
    /** The latest from the server, which may be ahead of the table on show. */
    this.table = /** @type {Table} */ (first);
    this.widget = widget;
    this.director = director;
    find(document, "#menu .menu-grid").append(...findAll(document, ".for-menu > *"));
    find(widget.root, ".toasts").before(...findAll(document, ".banners, .news"));
    this.deals = new Deals(this.table, () => this.annotate());
    this.deals.receive(this.table);
    this.rematch = new Rematch(this);
    this.rematch.check();
    director.addEventListener("summary", () => this.annotate());
    if (this.table.practice && !this.table.clock && this.table.seat !== null) return;
    const arrived = Date.now();
    this.#loading = import("./players_panel.js").then(({ Company }) => {
      this.#company = new Company(this, arrived);
      this.annotate();
      return this.#company;
    });
  }

  /** To send with an action. */
  entropy() {
    return this.deals.entropy(this.director.table.view.round);
  }

  /** @param {Drawn} drawn */
  receive(drawn) {
    const [table, arrived] = [/** @type {Table} */ (drawn), Date.now()];
    this.table = table;
    this.deals.receive(table);
    this.rematch.check();
    this.#loading?.then((company) => company.receive(table, arrived));
  }

  /** @param {{type: string}} message */
  hear(message) {
    this.#loading?.then((company) => company.hear(message));
  }

  /** Passing news, on the cloth. @param {string} text */
  mention(text, kind = "") {
    const news = find(document, ".news");
    news.replaceChildren(make("p", `toast ${kind}`, make("span", "", text)));
    this.widget.notices.announce(text);
    clearTimeout(this.#hushing);
    this.#hushing = setTimeout(() => news.replaceChildren(), READING_TIME);
  }

  /** Add to the summary what only this knows. */
  annotate() {
    const { summary } = this.director;
    const view = this.widget.scene?.view;
    if (!view) return;
    const notes = summary.querySelector(".online-notes") ?? find(document, ".online-notes");
    const seal = view.result && this.deals.seal(view.round);
    notes.replaceChildren(...(this.#company?.notes() ?? []), this.rematch.note(), seal ?? "");
    if (!summary.contains(notes)) find(summary, ".summary-actions").before(notes);
  }
}
