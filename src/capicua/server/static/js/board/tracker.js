// The counting aid: what the player could work out from their own view.

import { make, patch } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { halves, standing } from "./pieces.js";
import { playerName } from "./players.js";
import { noneOf } from "./say/ends.js";

/** @import { Scene } from "./types.js" */

/** The tiles in other hands, in the boneyard or asleep. @param {string[]} set @param {Scene} scene */
function unseen(set, { view }) {
  const seen = new Set([...view.hand, ...view.layout.map(({ tile }) => tile)]);
  return set.filter((tile) => !seen.has(tile));
}

/** How many unseen tiles show each number. @param {HTMLElement} list @param {string[]} set @param {Scene} scene */
export function drawCounts(list, set, scene) {
  const tiles = unseen(set, scene).map(halves);
  const counts = Array.from({ length: scene.rules.max_pip + 1 }, (_, pip) => {
    const left = tiles.filter((tile) => tile.includes(pip)).length;
    const item = make("li", left ? "" : "none-left", make("b", "", String(pip)), `×${left}`);
    item.ariaLabel = tn("{pip} is on {n} unseen tile", "{pip} is on {n} unseen tiles", left, {
      pip,
    });
    return item;
  });
  patch(list, counts);
}

/** @param {string[]} set @param {Scene} scene */
export function trackerPanel(set, scene) {
  const { view, rules } = scene;
  const tiles = unseen(set, scene);
  const counts = make("ul", "counts");
  drawCounts(counts, set, scene);
  const chart = make("div", "unseen");
  chart.role = "img";
  chart.ariaLabel = tiles.join(", ") || t("None");
  chart.classList.toggle("unseen-large", rules.max_pip > 6);
  for (const tile of set) {
    chart.appendChild(standing(tile)).classList.toggle("seen", !tiles.includes(tile));
  }
  const others = view.voids.map((_, seat) => seat).filter((seat) => seat !== view.seat);
  const passes = others.map((seat) => {
    const lacked = view.moves.flatMap((move) => (move.seat === seat ? move.lacked : []));
    const drew = view.moves.some((move) => move.seat === seat && move.action === "draw");
    const facts = [
      lacked.length
        ? t("Could not play on {numbers}.", { numbers: noneOf(lacked) })
        : drew
          ? t("Has drawn, which here proves nothing.")
          : t("Has always been able to play."),
      view.voids[seat].length
        ? t("Holds no {numbers}.", { numbers: noneOf(view.voids[seat]) })
        : "",
    ];
    return make("li", "", make("b", "", `${playerName(scene, seat)}:`), " ", facts.join(" "));
  });
  return [
    make("h3", "", tn("{n} unseen tile", "{n} unseen tiles", tiles.length)),
    chart,
    make("h3", "", t("Unseen of each number")),
    counts,
    make("h3", "", t("Passes and draws")),
    make("ul", "passes", ...passes),
  ];
}
