// Panning and zooming by finger, mouse and keys.

import { hit } from "../lib/dom.js";

/** @import { Point } from "./layout/geometry.js" */

// Less than this is a tap.
const SLOP = 6;
/** @type {Record<string, Point | undefined>} */
const ARROWS = {
  ArrowLeft: { x: 60, y: 0 },
  ArrowRight: { x: -60, y: 0 },
  ArrowUp: { x: 0, y: 60 },
  ArrowDown: { x: 0, y: -60 },
};
const STAY = { x: 0, y: 0 };

/**
 * `move` gets the shift, the zoom and the point in `frame` to zoom about.
 * @param {HTMLElement} frame @param {(shift: Point, factor: number, about?: Point) => void} move
 */
export function listenForPanning(frame, move) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  let panning = false;
  const pointOf = (/** @type {MouseEvent} */ event) => {
    const { left, top } = frame.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  frame.addEventListener("pointerdown", (event) => {
    if (event.button === 0 && !hit(event, "button")) fingers.set(event.pointerId, pointOf(event));
  });
  addEventListener("pointermove", (event) => {
    const from = fingers.get(event.pointerId);
    if (!from) return;
    const to = pointOf(event);
    panning ||= distance(from, to) > SLOP;
    if (!panning) return;
    fingers.set(event.pointerId, to);
    const other = [...fingers.values()].find((finger) => finger !== to);
    const shift = { x: (to.x - from.x) / fingers.size, y: (to.y - from.y) / fingers.size };
    if (!other) return move(shift, 1);
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    move(shift, distance(to, other) / (distance(from, other) || 1), middle);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => {
      fingers.delete(event.pointerId);
      panning &&= fingers.size > 0;
    });
  }
  frame.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      move(STAY, 2 ** (-Math.max(Math.min(event.deltaY, 100), -100) / 400), pointOf(event));
    },
    { passive: false },
  );
  frame.addEventListener("keydown", (event) => {
    const shift = ARROWS[event.key];
    if (shift && !hit(event, ".target")) move(shift, 1);
  });
}

const distance = (/** @type {Point} */ a, /** @type {Point} */ b) =>
  Math.hypot(a.x - b.x, a.y - b.y);
