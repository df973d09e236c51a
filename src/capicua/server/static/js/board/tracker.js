// The counting aid: what the player could work out from their own view.

import { make, patch } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { isMatador } from "./actions.js";
import { halves, STAR, standing } from "./pieces.js";
import { playerName } from "./players.js";
import { lackedAt, noneOf, voidsOf } from "./say/ends.js";

/** @import { View } from "../lib/wire.js" */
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
  if (scene.view.matadors) {
    const left = unseen(set, scene).filter((tile) => isMatador(scene.view, tile)).length;
    const item = make("li", left ? "" : "none-left", make("b", "", STAR), `×${left}`);
    item.ariaLabel = tn("{n} unseen matador", "{n} unseen matadors", left);
    counts.push(item);
  }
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
    const { classList } = chart.appendChild(standing(tile));
    classList.toggle("seen", !tiles.includes(tile));
    classList.toggle("matador", isMatador(view, tile));
  }
  const others = view.voids.map((_, seat) => seat).filter((seat) => seat !== view.seat);
  const passes = others.map((seat) => {
    const numbers = voidsOf(view, seat);
    const facts = [history(view, seat), numbers && t("Holds no {numbers}.", { numbers })];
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

/** What a seat's passes and draws have shown in this round. @param {View} view @param {number} seat */
function history(view, seat) {
  const waits = view.moves.filter(
    (move) => move.seat === seat && ["pass", "draw"].includes(move.action),
  );
  if (!waits.length) return t("Has always been able to play.");
  const last = waits.findLast((move) => lackedAt(view, move));
  if (!last) return t("Has drawn, which here proves nothing.");
  if (view.matadors)
    return t("When last stuck, had no {numbers}.", { numbers: lackedAt(view, last) });
  return t("Could not play on {numbers}.", {
    numbers: noneOf(waits.flatMap(({ lacked }) => lacked)),
  });
}
