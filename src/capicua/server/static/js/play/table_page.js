// A table's page: joins the widget to a connection, whether the match is on a server or here.

import { setUpPanels } from "../board/panels.js";
import { Widget } from "../board/widget.js";
import { find, findAll, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { reason } from "../lib/net/api.js";
import { ForcedMoves } from "./forced_moves.js";
import { Playback } from "./playback.js";
import { setUpTakeback } from "./takeback.js";
import { isGuided } from "./tutorial_progress.js";

/** @import { Offer } from "../lib/dom.js" */
/** @import { Table } from "../lib/wire.js" */
/** @typedef {"live" | "lost" | "replaced" | "refused"} State */

/**
 * @typedef {object} Connection
 * @property {(seq: number, action: string) => void} act
 * @property {(seq: number) => Promise<void>} takeBack The action with that `seq`.
 * @property {() => Promise<void>} resign
 * @property {() => void} connect Take the table up here, after another window had it.
 */

/**
 * @typedef {object} Listener
 * @property {(table: Table) => void} table Each new table, once and in order.
 * @property {(detail: string) => void} refusal The action last sent was not taken.
 * @property {(state: State, why: string) => void} state `why` is for the player, and empty while live.
 */

export class TablePage {
  /** @type {import("./ladder.js").Ladder | null} */
  #ladder = null;

  /**
   * @param {Table} first
   * @param {object} parts
   * @param {(listener: Listener) => Connection} parts.connect
   * @param {() => Offer | null} parts.again The offer of another match, once this one is over.
   * @param {boolean} [parts.shared] Whether several people pass this device round.
   */
  constructor(first, { connect, again, shared = false }) {
    const connectionNotice = find(document, ".trouble");
    const summary = /** @type {HTMLDialogElement} */ (find(document, "#summary"));
    const widget = new Widget(find(document, ".table"), {
      key: first.code,
      onAction: (action) => {
        forced.sentLast = false;
        this.connection.act(playback.table.seq, action);
        playback.predict(action);
      },
    });
    const playback = new Playback(widget, summary, first, () => this.#afterMatch(again), shared);
    this.widget = widget;
    this.playback = playback;
    const forced = new ForcedMoves(widget, playback);
    this.connection = connect({
      table: (table) => playback.receive(table),
      refusal: (detail) => playback.undoPrediction(forced.sentLast ? "" : detail),
      state(state, why) {
        connectionNotice.dataset.state = state;
        setText(find(connectionNotice, "p"), why);
        playback.setConnected(state === "live");
        // No move can be sent from here, so none can be made.
        for (const part of findAll(widget.root, ".dock, .board, .take-back"))
          part.inert = state === "replaced" || state === "refused";
      },
    });
    find(connectionNotice, "button").onclick = () => this.connection.connect();
    find(document, "#resign .key-primary").onclick = () =>
      this.connection.resign().catch((error) => widget.notices.tell(reason(error)));
    setUpTakeback(widget, playback, (seq) => forced.hold(this.connection.takeBack(seq)));
    const refreshPanels = setUpPanels(widget, () => playback.table.sheet);
    playback.addEventListener("shown", () => {
      refreshPanels();
      this.#showStatus();
    });
    widget.root.dataset.status = first.status;
    // As the player sees it: the last tile is down, and the result is up.
    playback.addEventListener("ended", () => {
      widget.root.dataset.status = "finished";
    });
  }

  async start() {
    if (isGuided(this.playback.table.code))
      (await import("./tutorial.js")).startTutorial(this.widget, this.playback);
    if (document.getElementById("ladder"))
      this.#ladder = new (await import("./ladder.js")).Ladder(this);
    this.playback.start();
  }

  /** A button that leads where one of the page's links does. @param {string} selector @returns {Offer} */
  link(selector, label = "") {
    const { href, textContent } = /** @type {HTMLAnchorElement} */ (find(document, selector));
    return { label: label || (textContent ?? ""), run: () => location.assign(href) };
  }

  #showStatus() {
    const { status, seat, sheet } = this.playback.table;
    for (const button of findAll(document, '[data-opens="resign"]'))
      button.hidden = status !== "playing" || seat === null;
    find(document, "#menu .to-review").hidden = !sheet.length;
  }

  /** @param {() => Offer | null} again @returns {Offer[]} */
  #afterMatch(again) {
    const { status, sheet, tournament } = this.playback.table;
    const home = this.link("#menu .to-home", t("New game"));
    const reviews = sheet.length ? [this.link("#menu .to-review")] : [];
    if (this.#ladder) return this.#ladder.offers(reviews);
    const more = (status === "finished" || tournament) && again();
    if (tournament && more) return [...reviews, more];
    return more ? [home, ...reviews, more] : [...reviews, home];
  }
}
