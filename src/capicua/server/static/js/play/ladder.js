// A match against a ladder's opponent: its talk, and what follows the result.
// The markup is tables/templates/ladder.html.

import { find } from "../lib/dom.js";
import { startTalk } from "./talk.js";

/** @import { Offer } from "../lib/dom.js" */

export class Ladder {
  /** @param {import("./table_page.js").TablePage} page */
  constructor(page) {
    const { widget, playback } = page;
    this.page = page;
    this.parts = find(document, "#ladder");
    const { opponent: id, talk } = this.parts.dataset;
    const seat = playback.table.seats.findIndex(({ opponent }) => opponent?.id === id);
    startTalk(widget, playback, seat, JSON.parse(talk ?? ""));
    playback.addEventListener("summary", () => {
      if (!this.#won) return;
      const note = playback.table.taken_back ? ".ladder-uncounted" : ".ladder-won";
      find(playback.summary, ".summary-actions").before(find(document, note));
    });
  }

  get #won() {
    const { seats, seat } = this.page.playback.table;
    return seat !== null && seats[seat].result === "win";
  }

  /** The buttons at the end of the match, the main one last. @param {Offer[]} reviews @returns {Offer[]} */
  offers(reviews) {
    const back = this.page.link(".to-ladder");
    const beaten = this.#won && !this.page.playback.table.taken_back;
    const form = this.parts.querySelector(beaten ? ".start-next" : ".start-again");
    if (!(form instanceof HTMLFormElement)) return [...reviews, { ...back, primary: true }];
    const start = { label: form.dataset.label ?? "", run: () => form.requestSubmit() };
    return [back, ...reviews, { ...start, primary: true }];
  }
}
