// Passes or draws for a player who has asked for that, when nothing else is legal.

import { paced } from "../board/animation.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { forcedAction } from "./forced_action.js";

const PREFERENCE = "forced-moves";
// Long enough to see that nothing fits, or the tile just drawn, at any speed of play.
const LOOK = 900;
const SHORTEST_LOOK = 300;

export class ForcedMoves {
  /** Whether the action last sent was one of these. If another tab was first, nobody need hear of it. */
  sentLast = false;
  #timer = 0;
  #present = false;
  #held = false;
  /** Of the table last acted on. A refused action is left to the player. */
  #seq = -1;

  /** @param {import("../board/widget.js").Widget} widget @param {import("./playback.js").Playback} playback */
  constructor(widget, playback) {
    this.widget = widget;
    this.playback = playback;
    const plan = () => this.#plan();
    const box = /** @type {HTMLInputElement} */ (document.querySelector(`[name=${PREFERENCE}]`));
    box.checked = recall(PREFERENCE) === "on";
    box.onchange = () => remember(PREFERENCE, box.checked ? "on" : "off");
    playback.addEventListener("idle", plan);
    document.addEventListener("visibilitychange", plan);
    document.addEventListener("close", plan, { capture: true });
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, () => this.#notePresent(), { once: true });
  }

  /** Make no move until `request` is answered. @param {Promise<void>} request */
  async hold(request) {
    this.#held = true;
    this.sentLast = false;
    try {
      await request;
    } finally {
      this.#held = false;
      this.#plan();
    }
  }

  #notePresent() {
    this.#present = true;
    this.#plan();
  }

  #due() {
    const { table, awaitsPlayer } = this.playback;
    const watching = !document.hidden && !document.querySelector("dialog[open]");
    const wanted = recall(PREFERENCE) === "on" && !this.#held && table.seq !== this.#seq;
    return wanted && watching && awaitsPlayer ? forcedAction(table, this.#present) : null;
  }

  #plan() {
    clearTimeout(this.#timer);
    const { table } = this.playback;
    if (!this.#due()) return;
    const act = () => {
      const action = table === this.playback.table && this.#due();
      if (!action) return;
      this.#seq = table.seq;
      this.widget.act(action);
      this.sentLast = true;
      this.widget.notices.note(
        action === "pass" ? t("Nothing fits, so you pass.") : t("Nothing fits, so you draw."),
      );
    };
    this.#timer = setTimeout(act, Math.max(paced(LOOK), SHORTEST_LOOK));
  }
}
