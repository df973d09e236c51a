// From a tap, a drag or a key to one of the legal actions.

import { findAll, hit } from "../lib/dom.js";
import { play } from "../lib/sound.js";
import { choicesFor, endOf, placesFor } from "./actions.js";
import { placeOf, shake } from "./animation.js";
import { listenForDrags } from "./drag.js";

/** @import { Widget } from "./widget.js" */

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export class Input {
  /** The tile whose end the player is choosing. @type {string | null} */
  chosen = null;
  /** @type {string | null} */
  #dragged = null;
  #byKeys = false;

  /** @param {Widget} widget */
  constructor(widget) {
    this.widget = widget;
    const { root, hand, board } = widget;
    root.addEventListener("click", (event) => this.#click(event));
    root.addEventListener("keydown", (event) => this.#key(event));
    // A key or a screen reader "clicks" with no count of presses.
    addEventListener("click", (event) => this.#noteKeys(event.detail === 0), { capture: true });
    addEventListener("keydown", () => this.#noteKeys(true));
    hand.element.addEventListener("pointerover", (event) => {
      if (event.pointerType === "mouse") this.#preview(hit(event, ".held"));
    });
    hand.element.addEventListener("pointerleave", () => this.#preview(null));
    hand.element.addEventListener("focusin", (event) =>
      this.#preview(hit(event, ".held:focus-visible")),
    );
    hand.element.addEventListener("focusout", () => this.#preview(null));
    listenForDrags(hand, {
      start: (tile) => {
        this.#choose(null);
        this.#dragged = tile;
        board.offer(placesFor(widget.view, tile), true);
      },
      over: (place) => board.nearest(place),
      drop: (tile, place) => {
        const action = board.nearest(place);
        this.#dragged = null;
        if (action && place) return widget.act(action, place);
        board.offer([]);
        if (place) this.#refuse(tile);
      },
    });
  }

  /** Pick up where the player was, now that the view has been drawn afresh. */
  resume() {
    const { view, board, root } = this.widget;
    if (this.chosen) this.#choose(choicesFor(view, this.chosen).length ? this.chosen : null);
    if (this.#dragged) board.offer(placesFor(view, this.#dragged), true);
    this.#markActions();
    const focused = document.activeElement;
    const spent = '.dock [aria-disabled="true"], dialog:not([open]) *';
    const idle = focused === document.body || focused?.matches(spent);
    if (!this.#byKeys || !idle || this.widget.arranging) return;
    const choices = '.held.playable, .boneyard[aria-disabled="false"], .words button';
    findAll(root, choices)[0]?.focus();
  }

  /** `data-action` is on whatever takes or starts an action now: while choosing, only the ends. */
  #markActions() {
    const { root, view, arranging } = this.widget;
    for (const control of findAll(root, ".held, [data-word]")) {
      const { held, word } = control.dataset;
      const action = held ? !arranging && choicesFor(view, held)[0] : word;
      if (action && !this.chosen) control.dataset.action = action;
      else delete control.dataset.action;
    }
  }

  #noteKeys(/** @type {boolean} */ byKeys) {
    this.#byKeys = byKeys;
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const { widget } = this;
    const tile = hit(event, ".held")?.dataset.held;
    const action = hit(event, ".target")?.dataset.action ?? hit(event, ".boneyard")?.dataset.word;
    const asked = hit(event, ".end-closed") ? this.#nearestEnd(event) : hit(event, "[data-why]");
    const why = asked?.dataset.why;
    if (tile) this.#tap(tile);
    else if (hit(event, ".target") && event.detail) {
      // Targets can overlap on a crowded table, so the nearest wins and not the topmost.
      widget.act(widget.board.nearest({ x: event.clientX, y: event.clientY }) ?? action ?? "");
    } else if (action) widget.act(action);
    else if (why) widget.notices.tell(why);
    else if (hit(event, ".board") && !hit(event, "button")) this.#choose(null);
  }

  /** The tap area of one closed end can cover its neighbour's. @param {MouseEvent} event */
  #nearestEnd({ clientX, clientY }) {
    const away = (/** @type {HTMLElement} */ mark) => {
      const { x, y } = placeOf(mark);
      return Math.hypot(x - clientX, y - clientY);
    };
    return findAll(this.widget.root, ".end").sort((a, b) => away(a) - away(b))[0];
  }

  /** @param {string} tile */
  #tap(tile) {
    const { widget } = this;
    const choices = choicesFor(widget.view, tile);
    if (widget.arranging) widget.hand.flip(tile);
    else if (!choices.length) this.#refuse(tile);
    else if (choices.length === 1) widget.act(choices[0]);
    else {
      play("select");
      this.#choose(tile === this.chosen ? null : tile);
    }
  }

  /** @param {string | null} tile */
  #choose(tile) {
    const { widget } = this;
    this.chosen = tile;
    widget.hand.select(tile);
    widget.board.offer(tile ? placesFor(widget.view, tile) : [], tile !== null);
    widget.drawDock();
    this.#markActions();
    if (tile && this.#byKeys) findAll(widget.root, ".target")[0]?.focus({ preventScroll: true });
  }

  /** @param {HTMLElement | null} button */
  #preview(button) {
    if (this.chosen || this.#dragged || !this.widget.scene) return;
    const { view, arranging, board, scene } = this.widget;
    const tile = !arranging && button?.dataset.held;
    board.offer(
      tile ? choicesFor(view, tile) : scene.hint && endOf(view, scene.hint) ? [scene.hint] : [],
    );
  }

  /** @param {string} tile */
  #refuse(tile) {
    const { hand, notices, scene } = this.widget;
    const button = hand.button(tile);
    if (!scene || !button) return;
    play("refuse");
    shake(button);
    const { tiles, out_of_turn: outOfTurn } = scene.view.refusals;
    notices.tell((scene.view.legal_actions.length && tiles[tile]) || outOfTurn);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { hand, root } = this.widget;
    const tile = hit(event, ".held")?.dataset.held;
    const step = STEPS[event.key];
    const { chosen } = this;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape" && chosen) {
      this.#choose(null);
      hand.button(chosen)?.focus();
    } else if (tile && step && event.shiftKey) {
      hand.move(tile, hand.tiles[hand.tiles.indexOf(tile) + step] ?? tile);
    } else if (step && hit(event, ".held, .target")) {
      const buttons = findAll(root, tile ? ".held" : ".target");
      const at = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
      buttons.at((at + step) % buttons.length)?.focus({ preventScroll: !tile });
    } else if (tile && event.key.toLowerCase() === "f") hand.flip(tile);
    else return;
    event.preventDefault();
  }
}
