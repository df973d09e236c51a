/** Draws tiles. A tile lies horizontally, 2 × 1 times `--half`; css/lib/tile.css shades it. */

import { make, makeSvg } from "./dom.js";
import { recall, remember } from "./storage.js";

const PIP_STYLES = ["auto", "plain", "colour", "numerals"];

/** Rows run along the tile, so a six is two rows of three. */
const PATTERNS = [
  "",
  "... .o. ...",
  "..o ... o..",
  "..o .o. o..",
  "o.o ... o.o",
  "o.o .o. o.o",
  "ooo ... ooo",
  "ooo .o. ooo",
  "ooo o.o ooo",
  "ooo ooo ooo",
  "oooo o..o oooo",
  "oooo o.o.o oooo",
  "oooo oooo oooo",
  "oooo o..o o..o oooo",
  "oooo ooo ooo oooo",
  "oooo oooo ooo oooo",
].map((pattern) => pattern.split(" "));

/** The centres of a half's pips, in a square of side 100. @param {number} pips */
function centres(pips) {
  const rows = PATTERNS[pips];
  const reach = pips > 9 ? 30 : 25.5;
  // Thirteen is a ring of twelve on the four-by-four grid, around one more.
  const middle = pips === 13 ? [[50, 50]] : [];
  /** @type {(index: number, count: number) => number} */
  const at = (index, count) => 50 + reach * ((2 * index) / (count - 1) - 1);
  const grid = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (mark === "o" ? [[at(x, row.length), at(y, rows.length)]] : [])),
  );
  return [...grid, ...middle];
}

/** @param {number} pips @param {number} shift @param {number} scale */
function dots(pips, shift, scale) {
  const r = +((pips > 9 ? 8.2 : pips > 6 ? 9.6 : 10.2) * scale).toFixed(1);
  const circle = `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  return centres(pips)
    .map(([x, y]) => `M${(x + shift).toFixed(1)} ${y.toFixed(1)}${circle}`)
    .join("");
}

/** @param {string} name @param {string} outline */
const path = (name, outline) => makeSvg("path", { class: name, d: outline });

/** A face-down tile. */
export function createBack() {
  const tile = make("span", "tile tile-back");
  tile.setAttribute("aria-hidden", "true");
  return tile;
}

/** A face-up tile. It is decoration: label what holds it. @param {number} left @param {number} right */
export function createTile(left, right) {
  for (const pips of [left, right]) {
    if (!PATTERNS[pips]) throw new RangeError(`A half has 0 to 15 pips, not ${pips}`);
  }
  /** @param {number} scale */
  const both = (scale) => dots(left, 0, scale) + dots(right, 100, scale);
  const face = makeSvg(
    "svg",
    { viewBox: "0 0 200 100" },
    path("tile-lip", `${both(1.06)}M98 13h4v74h-4z`),
    path("tile-pit", `${both(1)}M98.4 13h3.2v74h-3.2z`),
    path("tile-pips tile-left", dots(left, 0, 0.84)),
    path("tile-pips tile-right", dots(right, 100, 0.84)),
    path("tile-glint", both(0.3)),
    path("tile-pin", "M95 50a5 5 0 1 0 10 0a5 5 0 1 0-10 0"),
  );
  const tile = createBack();
  tile.className = "tile";
  tile.dataset.left = String(left);
  tile.dataset.right = String(right);
  tile.style.setProperty("--left-suit", `var(--pip-${left})`);
  tile.style.setProperty("--right-suit", `var(--pip-${right})`);
  tile.append(face);
  return tile;
}

let highestPip = 6;

/** The player's choice among PIP_STYLES. */
export function pipStyle() {
  return PIP_STYLES.find((style) => style === recall("pips")) ?? "auto";
}

/** @param {string} style */
export function setPipStyle(style) {
  remember("pips", style);
  showSet(highestPip);
}

/** Name the set in play: big sets get coloured pips unless the player chose. @param {number} maxPip */
export function showSet(maxPip) {
  highestPip = maxPip;
  const fitting = maxPip > 6 ? "colour" : "plain";
  document.documentElement.dataset.pips = pipStyle() === "auto" ? fitting : pipStyle();
}

showSet(highestPip);
