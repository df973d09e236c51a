// The counting aid: what the player could work out from their own view.

import { t, tn } from "../i18n.js";
import { make, patch } from "./dom.js";
import { halves, standing } from "./pieces.js";
import { playerName } from "./players.js";
import { noneOf } from "./say/ends.js";

/** @import { Scene } from "./types.js" */

const upTo = (/** @type {number} */ last) => Array.from({ length: last + 1 }, (_, pip) => pip);

/** The tiles in other hands, in the boneyard or asleep. @param {Scene} scene */
function unseen({ view, rules }) {
  const seen = new Set([...view.hand, ...view.layout.map(({ tile }) => tile)]);
  if (rules.drop_blank) seen.add("0-0");
  const set = upTo(rules.max_pip).flatMap((high) => upTo(high).map((low) => `${high}-${low}`));
  return set.filter((tile) => !seen.has(tile));
}

/** How many unseen tiles show each number. @param {HTMLElement} list @param {Scene} scene @param {boolean} shown */
export function drawCounts(list, scene, shown) {
  list.hidden = !shown;
  if (!shown) return;
  const tiles = unseen(scene).map(halves);
  const counts = upTo(scene.rules.max_pip).map((pip) => {
    const left = tiles.filter((tile) => tile.includes(pip)).length;
    const item = make("li", left ? "" : "none-left", make("b", "", String(pip)), `×${left}`);
    item.ariaLabel = tn("{pip} is on {n} unseen tile", "{pip} is on {n} unseen tiles", left, {
      pip,
    });
    return item;
  });
  patch(list, counts);
}

/** @param {Scene} scene */
export function trackerPanel(scene) {
  const { view, rules } = scene;
  const tiles = unseen(scene);
  const counts = make("ul", "counts");
  drawCounts(counts, scene, true);
  const chart = make("div", "unseen");
  chart.role = "img";
  chart.ariaLabel = tiles.join(", ") || t("None");
  chart.classList.toggle("unseen-large", rules.max_pip > 6);
  for (const high of upTo(rules.max_pip)) {
    for (const low of upTo(high)) {
      const tile = chart.appendChild(standing(`${high}-${low}`));
      tile.classList.toggle("seen", !tiles.includes(`${high}-${low}`));
    }
  }
  const others = view.voids.map((_, seat) => seat).filter((seat) => seat !== view.seat);
  const passes = others.map((seat) => {
    const lacked = view.moves.flatMap((move) => (move.seat === seat ? move.lacked : []));
    const facts = [
      lacked.length
        ? t("Could not play on {numbers}.", { numbers: noneOf(lacked) })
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
