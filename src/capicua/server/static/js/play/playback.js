// Plays the server's tables to the widget at a pace that a person can follow, and stops at the end
// of each round. The server never waits: bots answer and the next round is dealt at once.

import { predict } from "../board/actions.js";
import { pause } from "../board/animation.js";
import { celebrate } from "../board/effects.js";
import { ownSide } from "../board/players.js";
import { hasWon, openSummary } from "../board/summary.js";
import { t } from "../lib/i18n.js";
import { play } from "../lib/sound.js";
import { recall, remember } from "../lib/storage.js";
import { BACKLOG, pauseBefore, SEE_LAST_TILE, SUMMARY_TIME } from "./pace.js";

/** @import { Outcome } from "../board/summary.js" */
/** @import { Scene } from "../board/types.js" */
/** @import { Offer } from "../lib/dom.js" */
/** @import { Table, View } from "../lib/wire.js" */

export class Playback extends EventTarget {
  /** @type {Table[]} */
  #queue = [];
  /** Until `start`, whatever the socket brings waits in the queue. */
  #running = true;
  /** The player's own action, until the server has answered. @type {string | null} */
  #predicted = null;
  #connected = true;
  /** Ends the wait on a summary. */
  #resume = () => {};
  /** On a shared device, the seat that last had it. The table turns only when another takes it. */
  #nearest;

  /**
   * Sends "drawing" with each scene before it is drawn, "shown" whenever the widget has caught up
   * with another table, "summary" whenever the summary is drawn, "ended" with the result, and
   * "idle" when `awaitsPlayer` may have become true.
   * @param {import("../board/widget.js").Widget} widget @param {HTMLDialogElement} summary
   * @param {Table} table @param {() => Offer[]} afterMatch
   * @param {boolean} [shared] Whether several people pass this device round.
   */
  constructor(widget, summary, table, afterMatch, shared = false) {
    super();
    this.widget = widget;
    this.summary = summary;
    /** The table on show, which may be behind the server's. */
    this.table = table;
    this.afterMatch = afterMatch;
    this.shared = shared;
    this.#nearest = table.seats.findIndex(({ kind }) => kind !== "bot");
    widget.board.keepClearOf(summary);
  }

  start() {
    const { previous, view, seat, seats, status, clock } = this.table;
    // A summary that was never dismissed is shown again, unless play has gone on.
    const ours = (/** @type {number} */ each) => (this.shared ? !seats[each].bot : each === seat);
    const playedOn = view.moves.some((move) => ours(move.seat));
    const unread = previous && !this.#watching && status === "playing" && !clock && !playedOn;
    if (unread && recall("summary") !== this.#name(previous))
      this.#draw(this.#scene(previous), { still: true });
    this.#queue.unshift(this.table);
    this.#run();
  }

  /** Whether the table on show is the latest, with nothing to watch first, and a move can be sent. */
  get awaitsPlayer() {
    return !this.#running && !this.#predicted && this.#connected;
  }

  get #watching() {
    return this.table.seat === null && !this.shared;
  }

  /** @param {View} view */
  #name(view) {
    return `${this.table.code}/${view.round}`;
  }

  /** @param {Table} table */
  receive(table) {
    // Moves that are already undone need not be shown first.
    if (table.last.kind === "takeback")
      this.#queue = this.#queue.filter(
        (each) => each.previous || each.view.round < table.view.round,
      );
    this.#queue.push(table);
    if (this.#endsEarly(table)) this.#resume();
    if (!this.#running) this.#run();
  }

  /** Whether the match, or the player's part in it, was ended by other means than play. @param {Table} table */
  #endsEarly(table) {
    if (table.status === "finished") return table.ending !== "played";
    return hasForfeited(table) && !hasForfeited(this.table);
  }

  async #run() {
    this.#running = true;
    try {
      for (let next = this.#queue.shift(); next; next = this.#queue.shift())
        await this.#present(next);
    } finally {
      this.#running = false;
    }
    this.dispatchEvent(new Event("idle"));
  }

  /** Show the player's own action before the server has answered. @param {string} action */
  predict(action) {
    this.#predicted = action;
    const scene = this.#scene(predict(this.table.view, action));
    this.#draw({ ...scene, predicted: true, unsent: !this.#connected });
  }

  /** @param {boolean} connected */
  setConnected(connected) {
    if (connected === this.#connected) return;
    this.#connected = connected;
    if (this.#predicted) this.predict(this.#predicted);
    else this.dispatchEvent(new Event("idle"));
  }

  /** Draw the end of the match again, as its offers have changed. */
  refreshOffers() {
    if (!this.#running && this.table.status === "finished")
      this.#endMatch(this.#scene(this.table.view), false, this.summary.open);
  }

  /** @param {string} reason Empty to say nothing. */
  undoPrediction(reason) {
    if (this.#predicted) this.#draw(this.#scene(this.table.view));
    this.#predicted = null;
    if (!reason) return;
    play("refuse");
    this.widget.notices.tell(reason);
  }

  /** @param {View} view @returns {Scene} */
  #scene(view) {
    const { rules, seats, status, taken_back: takenBack } = this.table;
    const over = status === "finished" && view === this.table.view;
    const shown = over ? { ...view, turn: null, legal_actions: [] } : view;
    if (!this.shared) return { rules, seats, takenBack, view: shown };
    const seat = view.seat ?? this.#nearest;
    const hand = view.result?.hands[seat] ?? view.hand;
    this.#nearest = seat;
    return { rules, seats, named: true, view: { ...shown, seat, hand } };
  }

  /** @param {Scene} scene @param {{still: boolean}} [options] */
  #draw(scene, options) {
    this.dispatchEvent(new CustomEvent("drawing", { detail: scene }));
    return this.widget.show(scene, options);
  }

  /** @param {Table} table */
  async #present(table) {
    const shown = this.widget.scene?.view;
    const still = this.#queue.length > BACKLOG || this.#queue.some((next) => this.#endsEarly(next));
    const { last, previous, view } = table;
    const anotherMoved = table.seq > this.table.seq && last.action && last.seat !== this.table.seat;
    if (shown && !shown.result && !still && anotherMoved)
      await pause(pauseBefore(shown, last.seat));
    const justEnded = shown !== undefined && this.table.status !== "finished";
    const justLeft = hasForfeited(table) && !hasForfeited(this.table);
    this.table = table;
    this.#predicted = null;
    if (previous && previous.round === shown?.round && previous.round < view.round) {
      await this.#show(this.#scene(previous), still);
      if (!still) await this.#endRound(this.#scene(previous));
    }
    if (last.kind === "takeback" && view.round === shown?.round) {
      this.widget.notices.note(t("Move taken back."));
      return this.#show({ ...this.#scene(view), rewound: true }, still);
    }
    if (table.status !== "finished") {
      await this.#show(this.#scene(view), still);
      if (justLeft) await this.#leaveMatch(this.#scene(view));
      return;
    }
    if (justEnded || !shown) await this.#show(this.#scene(view), !justEnded);
    if (justEnded) await pause(SEE_LAST_TILE);
    this.#endMatch(this.#scene(view), justEnded, justEnded || !shown || this.summary.open);
  }

  /** @param {Scene} scene @param {boolean} still */
  async #show(scene, still) {
    await this.#draw(scene, { still });
    this.dispatchEvent(new Event("shown"));
  }

  /** @param {Scene} scene */
  async #endRound(scene) {
    await pause(SEE_LAST_TILE);
    play("score", { count: scene.view.result?.winner === ownSide(scene) ? 5 : 1 });
    const { clock } = this.table;
    const timer = clock || this.#watching ? setTimeout(() => this.#resume(), SUMMARY_TIME) : 0;
    const next = { label: t("Next round"), run: () => this.#resume(), primary: true };
    await this.#waitOnSummary(scene, null, [next]);
    clearTimeout(timer);
    remember("summary", this.#name(scene.view));
  }

  /** The player has forfeited, and the others play on. @param {Scene} scene */
  async #leaveMatch(scene) {
    play("loss");
    const watch = { label: t("Keep watching"), run: () => this.#resume() };
    await this.#waitOnSummary(scene, { winners: [], ending: null }, [...this.afterMatch(), watch]);
    await this.#show(scene, true);
  }

  /** @param {Scene} scene @param {Outcome | null} outcome @param {Offer[]} offers */
  async #waitOnSummary(scene, outcome, offers) {
    if (this.#queue.some((next) => this.#endsEarly(next))) return;
    await new Promise((resolve) => {
      this.#resume = () => resolve(null);
      this.#showSummary(scene, outcome, offers);
    });
    this.summary.close();
  }

  /** @param {Scene} scene @param {boolean} justEnded @param {boolean} open */
  #endMatch(scene, justEnded, open) {
    const { winners, ending, closed } = this.table;
    const outcome = { winners: winners ?? [], ending, calledOff: closed?.why === "no-show" };
    this.#showSummary(scene, outcome, this.afterMatch(), open);
    this.dispatchEvent(new Event("ended"));
    if (!justEnded || this.#watching || !winners) return;
    const won = hasWon(scene);
    play(won ? "win" : "loss");
    if (won) celebrate(this.summary);
  }

  /**
   * Open the summary, and leave buttons on the table for when it is closed.
   * @param {Scene} scene @param {Outcome | null} outcome @param {Offer[]} offers
   */
  #showSummary(scene, outcome, offers, open = true) {
    const run = () => {
      openSummary(this.summary, scene, outcome, offers);
      this.dispatchEvent(new Event("summary"));
    };
    const reopen = { label: t("Summary"), run };
    this.#draw({ ...scene, offers: [reopen, ...offers.slice(-1)] }, { still: true });
    if (open) run();
  }
}

/** @param {Table} table */
export function hasForfeited({ seat, seats }) {
  return seat !== null && Boolean(seats[seat].forfeited);
}
