// A row of the notice that every page has: some words, and buttons that answer them.

import { find, make, offerButton, setText } from "../lib/dom.js";

/** @import { Offer } from "../lib/dom.js" */

export class NoticeRow {
  #text = make("b");
  #detail = make("small");
  #buttons = make("span", "notice-buttons");
  /** Not read aloud, as it changes every second. */
  #time = Object.assign(make("small"), { ariaHidden: "true" });
  #root = make("div", "notice-row", make("p", "", this.#text, this.#detail, this.#time));
  #key = "";

  /** The buttons stay for as long as `key` does, so that no tap is lost.
   * @param {string} key @param {string} text @param {string} detail @param {Offer[]} offers */
  show(key, text, detail, offers) {
    setText(this.#text, text);
    setText(this.#detail, detail);
    if (key !== this.#key) {
      this.#buttons.replaceChildren(...offers.map(offerButton));
      this.setTime("");
    }
    this.#key = key;
    if (this.#root.isConnected) return;
    this.#root.append(this.#buttons);
    find(document, "#awaited").append(this.#root);
  }

  /** @param {string} text */
  setTime(text) {
    setText(this.#time, text);
  }

  hide() {
    this.#root.remove();
  }
}
