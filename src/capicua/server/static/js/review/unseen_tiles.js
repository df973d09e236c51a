// The map of the unseen tiles: for each place, the tiles that may be there, the likeliest first.

import { standing } from "../board/pieces.js";
import { avatar, playerName } from "../board/players.js";
import { make } from "../lib/dom.js";
import { t, tn, tp } from "../lib/i18n.js";
import { percent } from "./words.js";

/** @import { Scene } from "../board/types.js" */

// What rounds to nothing is left out.
const LEAST = 0.005;

/** @param {Scene} scene @param {Record<string, number[]>} tiles Each tile's chance, by seat. */
export function unseenTilesPanel(scene, tiles) {
  const { view, rules } = scene;
  const seats = view.hand_sizes.map((_, index) => (index + (view.seat ?? 0)) % rules.players);
  const places = seats.slice(1).map((seat) => ({
    title: [avatar(scene, seat), playerName(scene, seat)],
    count: view.hand_sizes[seat],
    chance: (/** @type {number[]} */ held) => held[seat],
  }));
  places.push({
    title: [rules.draw === "none" ? tp("tiles", "Asleep") : t("Boneyard")],
    count: view.boneyard + view.asleep,
    chance: (held) => held.reduce((left, each) => left - each, 1),
  });
  return places
    .filter(({ count }) => count)
    .flatMap(({ title, count, chance }) => {
      const likely = Object.entries(tiles)
        .map(([tile, held]) => ({ tile, share: chance(held) }))
        .filter(({ share }) => share >= LEAST)
        .sort((a, b) => b.share - a.share);
      const size = make("small", "", tn("{n} tile", "{n} tiles", count));
      return [make("h3", "", ...title, " ", size), make("ul", "likely", ...likely.map(item))];
    });
}

/** @param {{tile: string, share: number}} likely */
function item({ tile, share }) {
  const face = Object.assign(standing(tile), { role: "img", ariaLabel: tile });
  const entry = make("li", share >= 0.6 ? "probable" : "", face, make("span", "", percent(share)));
  entry.style.setProperty("--share", String(share));
  return entry;
}
