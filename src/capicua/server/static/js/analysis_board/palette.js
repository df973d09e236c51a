// The set's tiles to tap. A set too large for a phone is shown one number at a time.

import { halves } from "../board/pieces.js";
import { find, findAll, hit, make, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, face } from "./scene.js";

/** How a tile shows. @typedef {{dim?: boolean, mine?: boolean, badge?: string, where?: string}} Look */

const MOST_AT_ONCE = 28;

export class Palette {
  /** @param {HTMLElement} root @param {string[]} set @param {(tile: string) => void} tapped */
  constructor(root, set, tapped) {
    const tiles = set.toReversed();
    const top = halves(tiles[0])[0];
    this.root = root;
    this.byNumber = set.length > MOST_AT_ONCE;
    const numbers = Array.from({ length: this.byNumber ? top + 1 : 0 }, (_, at) => {
      const key = button("key", { suit: String(top - at) }, String(top - at));
      key.ariaLabel = t("Tiles with a {pip}", { pip: top - at });
      return key;
    });
    const keys = tiles.map((tile) => button("pick", { tile }, face(tile), make("b", "pick-badge")));
    root.style.setProperty("--columns", String(top === 15 ? 8 : 7));
    root.append(make("div", "suits", ...numbers), make("div", "picks", ...keys));
    root.addEventListener("click", (event) => {
      const { tile, suit } = hit(event, "button")?.dataset ?? {};
      if (tile) tapped(tile);
      else if (suit) this.showSuit(Number(suit));
    });
    this.showSuit(top);
  }

  /** @param {number} pip */
  showSuit(pip) {
    if (!this.byNumber) return;
    for (const key of findAll(this.root, "[data-suit]")) {
      key.ariaPressed = String(key.dataset.suit === String(pip));
    }
    for (const key of findAll(this.root, ".pick")) {
      key.hidden = !halves(key.dataset.tile ?? "").includes(pip);
    }
  }

  /** @param {(tile: string) => Look} lookOf */
  draw(lookOf) {
    for (const key of findAll(this.root, ".pick")) {
      const tile = key.dataset.tile ?? "";
      const { dim = false, mine = false, badge = "", where } = lookOf(tile);
      key.classList.toggle("dim", dim);
      key.classList.toggle("mine", mine);
      key.ariaLabel = where ? `${tile}, ${where}` : tile;
      setText(find(key, ".pick-badge"), badge);
    }
  }
}
