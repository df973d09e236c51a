// From the server's board to what the table widget draws, and small parts that the panels share.

import { halves } from "../board/pieces.js";
import { findAll, make } from "../lib/dom.js";
import { createTile } from "../lib/tile.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Board } from "../lib/wire.js" */

/** @param {Board} board @param {number} seat The one that sits nearest. @returns {Scene} */
export function sceneOf({ rules, names, sides, view, hands }, seat) {
  return {
    rules,
    seats: names.map((name, at) => ({ kind: "human", name, side: sides[at], bot: null })),
    named: true,
    firstTrain: 0,
    showVoids: true,
    hands,
    view: { ...view, seat, hand: hands[seat].filter((tile) => tile !== null) },
  };
}

/** @param {Board} board @param {number} seat */
export const knows = ({ hands }, seat) => !hands[seat].includes(null);

/** A tile lying down, as decoration. @param {string} tile */
export function face(tile) {
  const [high, low] = halves(tile);
  return createTile(high, low);
}

/** @param {string} className @param {Record<string, string>} data @param {(Node | string | null | false)[]} children */
export function button(className, data, ...children) {
  const element = make("button", className, ...children);
  element.type = "button";
  Object.assign(element.dataset, data);
  return element;
}

/** Replace the children, and keep the focus on the button that does the same.
 * @param {HTMLElement} parent @param {Node[]} children */
export function refill(parent, children) {
  const focused = document.activeElement;
  const held = focused instanceof HTMLElement && parent !== focused && parent.contains(focused);
  const data = held && JSON.stringify(focused.dataset);
  parent.replaceChildren(...children);
  if (!held) return;
  const same = findAll(parent, "button").find((each) => JSON.stringify(each.dataset) === data);
  (same ?? parent).focus({ preventScroll: true });
}
