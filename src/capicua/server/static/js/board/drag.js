// Dragging a tile: along the hand to reorder it, or onto the table to play it.

import { hit } from "../lib/dom.js";
import { createTile } from "../lib/tile.js";
import { createFlyer, placeOf, transform } from "./animation.js";
import { halves } from "./pieces.js";

/** @import { Place } from "./types.js" */

// Less than this is a tap.
const SLOP = 9;

/**
 * @typedef {object} Dragging
 * @property {(tile: string) => void} start
 * @property {(place: Place | null) => void} over `null` while the tile is not above the table.
 * @property {(tile: string, place: Place | null) => void} drop
 */

/** @param {import("./hand.js").Hand} hand @param {Dragging} dragging */
export function listenForDrags(hand, dragging) {
  hand.element.addEventListener("pointerdown", (down) => {
    const button = hit(down, ".held");
    const tile = button?.dataset.held;
    if (!button || !tile || down.button !== 0 || !down.isPrimary) return;
    const half = placeOf(button.children[0]).half * 1.1;
    const listening = new AbortController();
    const { signal } = listening;
    /** @type {HTMLElement | null} */
    let flyer = null;

    // A finger would hide the tile, so it rides above one.
    const lift = down.pointerType === "touch" ? half : 0;
    const placeAt = (/** @type {PointerEvent} */ event) => ({
      x: event.clientX,
      y: event.clientY - lift,
      angle: hand.isFlipped(tile) ? 270 : 90,
      half,
    });
    const aboveTable = (/** @type {PointerEvent} */ event) =>
      event.clientY <
      (hand.element.parentElement ?? hand.element).getBoundingClientRect().top + lift;

    const move = (/** @type {PointerEvent} */ event) => {
      if (event.pointerId !== down.pointerId) return;
      if (!flyer) {
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLOP) return;
        const [high, low] = halves(tile);
        flyer = createFlyer(createTile(high, low), placeAt(event));
        button.classList.add("dragged");
        dragging.start(tile);
      }
      flyer.style.transform = transform(placeAt(event), half);
      dragging.over(aboveTable(event) ? placeAt(event) : null);
      const under = document.elementFromPoint(event.clientX, event.clientY)?.closest(".held");
      // One that is still sliding away would swap straight back.
      if (under instanceof HTMLElement && under !== button && !under.getAnimations().length) {
        if (button.isConnected) hand.move(tile, under.dataset.held ?? tile);
      }
    };

    const end = (/** @type {PointerEvent} */ event) => {
      if (event.pointerId !== down.pointerId) return;
      listening.abort();
      if (!flyer) return;
      flyer.remove();
      button.classList.remove("dragged");
      swallowClick();
      dragging.drop(tile, event.type === "pointerup" && aboveTable(event) ? placeAt(event) : null);
    };

    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", end, { signal });
    addEventListener("pointercancel", end, { signal });
  });
}

/** A drag that ends where it began is followed by a click, which would play the tile. */
function swallowClick() {
  const swallow = (/** @type {Event} */ event) => event.stopPropagation();
  addEventListener("click", swallow, { capture: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}
