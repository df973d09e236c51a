// The player's own tiles, in the order and the way up that they chose.

import { findAll, make } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { choicesFor, isMatador, tileOf } from "./actions.js";
import { animate, slide } from "./animation.js";
import { halves, standing } from "./pieces.js";
import { total } from "./say/awards.js";

/** @import { Scene } from "./types.js" */
/** @typedef {{key: string, order: string[], flipped: string[]}} Order */

const TOUCH = 44;
const KEPT_TABLES = 8;

const byNumber = (/** @type {string} */ a, /** @type {string} */ b) =>
  halves(b)[0] - halves(a)[0] || halves(b)[1] - halves(a)[1];
const byWeight = (/** @type {string} */ a, /** @type {string} */ b) =>
  total(halves(b)) - total(halves(a)) || byNumber(a, b);

/** @returns {Order[]} */
function savedOrders() {
  try {
    const saved = JSON.parse(recall("hands") ?? "[]");
    return saved.filter((/** @type {Order} */ each) => each.order.map && each.flipped.map);
  } catch {
    return [];
  }
}

export class Hand {
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** A played tile keeps its entry, so that one taken back returns to its place. @type {Order} */
  #kept = { key: "", order: [], flipped: [] };

  /** @param {HTMLElement} element @param {string} key Tells this table's saved order from others. */
  constructor(element, key) {
    this.element = element;
    this.key = key;
    addEventListener("resize", () => this.fit());
  }

  get tiles() {
    return this.#kept.order.filter((tile) => this.#buttons.has(tile));
  }

  button(/** @type {string} */ tile) {
    return this.#buttons.get(tile);
  }

  isFlipped(/** @type {string} */ tile) {
    return this.#kept.flipped.includes(tile);
  }

  /** @param {Scene} scene @param {boolean} arranging */
  draw({ view, hint }, arranging) {
    const key = `${this.key}/${view.round}/${view.seat}`;
    if (key !== this.#kept.key || !this.#kept.order.length) {
      const order = view.hand.toSorted(byNumber);
      this.#kept = savedOrders().find((each) => each.key === key) ?? { key, order, flipped: [] };
      this.#buttons.clear();
      this.element.replaceChildren();
    }
    const added = view.hand.filter((tile) => !this.#kept.order.includes(tile));
    this.#kept.order.push(...added);
    if (added.length) this.#save();
    if (view.hand.length !== this.#buttons.size || view.hand.some((tile) => !this.button(tile))) {
      this.#setTiles(view.hand);
    }
    const anyPlay = view.legal_actions.some(tileOf);
    for (const [tile, button] of this.#buttons) {
      const playable = choicesFor(view, tile).length > 0;
      const dim = view.legal_actions.length > 0 && !playable && !arranging;
      button.classList.toggle("playable", playable && !arranging);
      button.classList.toggle("hinted", tileOf(hint ?? "") === tile);
      button.querySelector(".tile")?.classList.toggle("tile-dim", dim);
      button.querySelector(".tile")?.classList.toggle("tile-marked", playable && !arranging);
      button.ariaDisabled = String(!playable && !arranging);
      button.classList.toggle("matador", isMatador(view, tile));
      const name = isMatador(view, tile) ? t("{tile}, a matador", { tile }) : tile;
      button.ariaLabel = playable ? t("{tile}, playable", { tile: name }) : name;
      // Tab visits the tiles that can be played; the arrows reach them all.
      button.tabIndex = (anyPlay ? playable : tile === this.tiles[0]) ? 0 : -1;
    }
  }

  /** @param {string | null} chosen */
  select(chosen) {
    for (const [tile, button] of this.#buttons) {
      button.classList.toggle("chosen", tile === chosen);
      button.ariaPressed = tile === chosen ? "true" : null;
    }
  }

  /** Put `tile` where `other` is. @param {string} tile @param {string} other */
  move(tile, other) {
    const { order } = this.#kept;
    const to = order.indexOf(other);
    order.splice(order.indexOf(tile), 1);
    order.splice(to, 0, tile);
    this.#reorder();
  }

  /** By the higher number; if it is so already, by weight. */
  sort() {
    const sorted = this.tiles.join() === this.tiles.toSorted(byNumber).join();
    this.#kept.order.sort(sorted ? byWeight : byNumber);
    this.#reorder();
  }

  /** @param {string} tile */
  flip(tile) {
    const { flipped } = this.#kept;
    this.#kept.flipped = this.isFlipped(tile)
      ? flipped.filter((each) => each !== tile)
      : [...flipped, tile];
    this.#save();
    const turned = standing(tile, this.isFlipped(tile));
    const face = this.button(tile)?.querySelector(".tile");
    turned.children[0].className = face?.className ?? "tile";
    this.button(tile)?.replaceChildren(turned);
    animate(turned, [{ transform: "rotate(-180deg)" }, { transform: "none" }], 260);
  }

  /** @param {string[]} tiles */
  #setTiles(tiles) {
    const staying = tiles.flatMap((tile) => this.button(tile) ?? []);
    slide(staying, () => {
      for (const [tile, button] of this.#buttons) {
        if (tiles.includes(tile)) continue;
        button.remove();
        this.#buttons.delete(tile);
      }
      for (const tile of tiles.filter((each) => !this.button(each))) {
        const button = make("button", "held", standing(tile, this.isFlipped(tile)));
        button.dataset.held = tile;
        this.#buttons.set(tile, button);
      }
      this.#placeButtons();
      this.fit();
    });
  }

  #reorder() {
    this.#save();
    slide(findAll(this.element, ".held"), () => this.#placeButtons());
  }

  /** Moving an element takes the focus from it, so give it back. */
  #placeButtons() {
    const focused = document.activeElement;
    this.tiles.forEach((tile, index) => {
      const [button, there] = [this.button(tile), this.element.children[index]];
      if (button && button !== there) this.element.insertBefore(button, there ?? null);
    });
    if (focused instanceof HTMLElement && this.element.contains(focused)) focused.focus();
  }

  /** As few rows as give each tile a fingertip's width, filled evenly. */
  fit() {
    // The padding for the old width would keep the element wide.
    this.element.style.removeProperty("--width");
    const width = this.element.offsetWidth;
    const count = Math.max(this.#buttons.size, 1);
    const rows = Math.ceil(count / Math.max(Math.floor(width / TOUCH), 1));
    this.element.dataset.rows = rows > 3 ? "many" : String(rows);
    this.element.style.setProperty("--room", `${Math.floor(width / Math.ceil(count / rows))}px`);
    this.element.style.setProperty("--width", `${width}px`);
    this.element.style.setProperty("--columns", String(Math.ceil(count / rows)));
  }

  #save() {
    // Each seat of a shared device has its own.
    const seat = this.#kept.key.replace(/.*\//, "/");
    const replaced = (/** @type {string} */ key) =>
      key.startsWith(`${this.key}/`) && key.endsWith(seat);
    const others = savedOrders().filter(({ key }) => !replaced(key));
    remember("hands", JSON.stringify([this.#kept, ...others].slice(0, KEPT_TABLES)));
  }
}
