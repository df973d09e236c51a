// Advice for the player on turn, where an uploaded record breaks off.

import { playerName } from "../board/players.js";
import { t } from "../lib/i18n.js";
import { ask, Refusal, reason } from "../lib/net/api.js";
import { closeOptions } from "./close_moves.js";
import { actionName, percent } from "./words.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Advice } from "../lib/wire.js" */

export class NextMove {
  /** @type {Advice | null} */
  advice = null;
  /** Why there is no advice. */
  refusal = "";
  /** Whether asking again might help. */
  mayRetry = false;
  #asked = false;

  /** @param {string} code @param {() => void} changed */
  constructor(code, changed) {
    this.code = code;
    this.changed = changed;
  }

  /** Asks only the first time. */
  want() {
    if (!this.#asked) this.ask();
  }

  async ask() {
    Object.assign(this, { refusal: "", mayRetry: false });
    this.#asked = true;
    try {
      this.advice = await ask("GET", `/replays/${this.code}/advice`);
    } catch (error) {
      this.refusal = reason(error);
      // A 422 says what the record lacks.
      this.mayRetry = error instanceof Refusal && error.status !== 422;
    }
    this.changed();
  }

  /** @param {Scene} scene */
  notes(scene) {
    if (this.refusal) return [t("No advice. {why}", { why: this.refusal })];
    if (!this.advice) return [t("Thinking (the very first time can take half a minute)")];
    const [best, ...others] = this.advice.options;
    const name = playerName(scene, this.advice.seat);
    const move = actionName(scene, best.action);
    const also = closeOptions(scene, others);
    return [
      `${t("Best for {name} now: {move}.", { name, move })} ${best.reason}.`,
      [...also, `${t("{name}: {chance} to win", { name, chance: percent(best.chance) })}.`].join(
        " ",
      ),
    ];
  }
}
