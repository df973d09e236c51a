// What is seen and heard between one view and the next.

import { find, findAll, make } from "../lib/dom.js";
import { t, tp } from "../lib/i18n.js";
import { play } from "../lib/sound.js";
import { createBack, createTile } from "../lib/tile.js";
import { readAction, tileOf } from "./actions.js";
import { animate, FLIGHT, fly, isStill, paced, placeOf } from "./animation.js";
import { halves } from "./pieces.js";
import { wordLabel } from "./say/turns.js";

/** @import { Move, View } from "../lib/wire.js" */
/** @import { Place } from "./types.js" */
/** @import { Widget } from "./widget.js" */

const SMALL = 12;
const SHUFFLE = 900;
const random = (/** @type {number} */ spread) => (Math.random() - 0.5) * spread;

/** Where a tile is now, before the next view moves it. @param {Widget} widget @param {Move} move */
export function sourceOf({ hand, seats, root }, { seat, action }) {
  const tile = tileOf(action);
  if (!tile) return placeOf(find(root, ".boneyard-pile"), SMALL + 2);
  const held = hand.button(tile)?.children[0];
  if (held) return { ...placeOf(held), angle: hand.isFlipped(tile) ? 270 : 90 };
  return placeOf(seats.plate(seat) ?? hand.element, SMALL);
}

/** @param {Widget} widget @param {Move} move @param {Place} from */
export async function perform(widget, { seat, action }, from) {
  const plate = widget.seats.plate(seat);
  const how = { quiet: Boolean(plate) };
  const landed = widget.board.locate(tileOf(action) ?? "");
  if (landed) {
    const { spot, element: lands, place } = landed;
    // `from` has the high half first; the tile in flight has its inner half first.
    const start = { ...from, angle: from.angle + (spot.inner < spot.outer ? 180 : 0) };
    const mark = widget.root.querySelector(`[data-end="${readAction(action).letter}"]`);
    if (mark) animate(mark, [{ opacity: 0 }, { opacity: 0 }], FLIGHT);
    await fly(createTile(spot.inner, spot.outer), start, place, {
      lands,
      turnOver: Boolean(plate),
    });
    play("place", how);
    if (lands) ripple(lands);
  } else if (action === "draw") {
    play("draw", how);
    if (plate) await fly(createBack(), from, placeOf(plate, SMALL), { ms: 320 });
    else await toHand(widget, widget.view.drawn.at(-1) ?? "", from, true);
  } else if (action !== "stop") {
    const text =
      action === "yield"
        ? t("Your lead, partner")
        : action === "pass"
          ? tp("call", "Pass")
          : wordLabel(action);
    if (plate) widget.notices.call(plate, text);
    play(action === "pass" ? "pass" : "select", how);
    const knocks = [0, 4, 0, 4, 0].map((y) => ({ transform: `translateY(${y}px)` }));
    await animate(plate ?? widget.hand.element, knocks, 340);
  }
}

/** @param {Widget} widget @param {string} tile @param {Place} from */
export async function toHand({ hand }, tile, from, turnOver = false) {
  const lands = hand.button(tile);
  if (!lands) return;
  lands.scrollIntoView({ block: "nearest" });
  const [high, low] = halves(tile);
  await fly(createTile(high, low), from, placeOf(lands.children[0]), { lands, turnOver, ms: 340 });
}

/**
 * Note where the tiles are that `earlier` does not have there. Call the result once that is drawn,
 * and each flies back to where it came from.
 * @param {Widget} widget @param {View} earlier
 */
export function rewind(widget, earlier) {
  const { board, hand, seats, root, view } = widget;
  const laid = view.moves.slice(earlier.moves.length).flatMap(({ seat, action }) => {
    const found = board.locate(tileOf(action) ?? "");
    return found ? [{ seat, tile: String(tileOf(action)), ...found }] : [];
  });
  const drawn = view.drawn.slice(earlier.drawn.length).flatMap((tile) => {
    const held = hand.button(tile)?.children[0];
    return held ? [placeOf(held)] : [];
  });
  return async () => {
    play("draw");
    const pile = placeOf(find(root, ".boneyard-pile"), SMALL + 2);
    const returns = laid.map(({ seat, tile, spot, place }) => {
      if (hand.button(tile)) return toHand(widget, tile, place);
      const plate = seats.plate(seat);
      return fly(createTile(spot.inner, spot.outer), place, plate ? placeOf(plate, SMALL) : pile);
    });
    await Promise.all([...returns, ...drawn.map((place) => fly(createBack(), place, pile))]);
  };
}

/** @param {HTMLElement} tile */
async function ripple(tile) {
  if (isStill()) return;
  const ring = tile.appendChild(make("span", "ripple"));
  await animate(ring, [{ opacity: 0.9 }, { opacity: 0, transform: "scale(1.35, 1.7)" }], 380);
  ring.remove();
}

/** Shuffle on the cloth, then deal from there. @param {Widget} widget */
export async function deal({ root, board, view }) {
  play("shuffle");
  if (isStill()) return;
  play("deal", { delay: paced(SHUFFLE) / 1000, count: Math.min(view.hand_sizes[0], 10) });
  const middle = placeOf(board.frame, Math.min(board.viewport.camera.half, 34) * 0.8);
  const heap = board.frame.appendChild(make("div", "heap"));
  heap.style.fontSize = `${middle.half}px`;
  const dealing = [];
  for (let index = 0; index < 16; index++) {
    const back = heap.appendChild(make("div", "lying", createBack()));
    const radius = 1 + (index % 4) * 0.95;
    const frames = [0, 1, 2, 3, 4].map((beat) => {
      const angle = index * 2.4 + beat * (index % 2 ? 0.9 : -0.7);
      const out = beat === 4 ? 0.3 : radius + random(1);
      const at = `translate(${Math.cos(angle) * out * 1.2}em, ${Math.sin(angle) * out}em)`;
      return { transform: `${at} rotate(${index * 47 + beat * 50}deg)`, opacity: beat % 4 ? 1 : 0 };
    });
    dealing.push(animate(back, frames, SHUFFLE + 350, { easing: "ease-in-out" }));
  }
  for (const row of findAll(root, ".hand, .seat-tiles")) {
    const tiles = findAll(row, ".standing");
    const starts = tiles.map((tile) => placeOf(tile));
    tiles.forEach((tile, index) => {
      const { x, y } = starts[index];
      const away = `translate(${middle.x - x}px, ${middle.y - y}px) rotate(${random(160)}deg)`;
      const frames = [
        { transform: away, opacity: 0 },
        { opacity: 1, offset: 0.25 },
        { transform: "none" },
      ];
      dealing.push(animate(tile, frames, 360, { delay: SHUFFLE + (index * 490) / tiles.length }));
    });
  }
  const centre = [{ opacity: 0 }, { opacity: 1 }];
  dealing.push(animate(board.viewport.cloth, centre, 300, { delay: SHUFFLE + 300 }));
  await Promise.all(dealing);
  heap.remove();
}

/** Confetti for a match won. @param {HTMLElement} parent */
export function celebrate(parent) {
  if (isStill()) return;
  for (let index = 0; index < 48; index++) {
    const scrap = parent.appendChild(make("span", "confetti"));
    scrap.dataset.colour = String(index % 8);
    const [x, spin] = [Math.random() * 100, random(1400)];
    const frames = [
      { transform: `translate(${x}vw, -5vh) rotate(0deg)`, opacity: 1 },
      { transform: `translate(${x + random(30)}vw, 105vh) rotate(${spin}deg)`, opacity: 1 },
    ];
    const timing = { delay: Math.random() * 900, easing: "ease-in" };
    animate(scrap, frames, 2000 + random(1200), timing).then(() => scrap.remove());
  }
}
