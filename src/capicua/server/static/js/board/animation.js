// Movement and its pace. Everything moves by transform and opacity alone.

import { make } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { createBack } from "../lib/tile.js";

/** @import { Place } from "./types.js" */

/** @type {Record<string, number>} */
const PACES = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
export const FLIGHT = 420;

export const speed = () => Object.keys(PACES).find((name) => name === recall("speed")) ?? "normal";
export const setSpeed = (/** @type {string} */ name) => remember("speed", name);

/** `ms` at the chosen speed. Nobody is watching a hidden tab. @param {number} ms */
export const paced = (ms) => (document.hidden ? 0 : ms * PACES[speed()]);

/** Reduced motion stops the movement and keeps the pauses. */
export const isStill = () => !paced(1) || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {number} ms @returns {Promise<void>} */
export function pause(ms) {
  return paced(ms) ? new Promise((done) => setTimeout(done, paced(ms))) : Promise.resolve();
}

/**
 * @param {Element} element @param {Keyframe[]} frames @param {number} ms
 * @param {{delay?: number, easing?: string}} [options]
 */
export async function animate(element, frames, ms, { delay = 0, easing = "ease-out" } = {}) {
  if (isStill()) return;
  const timing = { duration: paced(ms), delay: paced(delay), easing };
  // An animation rejects when its element is taken away, which is no fault.
  await element.animate(frames, { ...timing, fill: "backwards" }).finished.catch(() => {});
}

/** The middle of an upright tile, or of any element that a tile flies to or from. @param {Element} element @returns {Place} */
export function placeOf(element, half = 0) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, angle: 90, half: half || height / 2 };
}

/** A tile in the air, above everything else. @param {HTMLElement} face @param {Place} place */
export function createFlyer(face, place) {
  face.classList.add("tile-lifted");
  const flyer = make("div", "lying flying", face);
  flyer.style.fontSize = `${place.half}px`;
  flyer.style.setProperty("--turn", `${place.angle}deg`);
  flyer.style.transform = transform(place, place.half);
  return document.body.appendChild(flyer);
}

/** @param {Place} place @param {number} drawnAt */
export function transform({ x, y, angle, half }, drawnAt, squash = 1) {
  const scale = half / drawnAt;
  return `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale}, ${scale * squash})`;
}

/**
 * Carry `face` through the air. `lands` stays unseen until it arrives.
 * @param {HTMLElement} face @param {Place} from @param {Place} to
 * @param {{lands?: Element, turnOver?: boolean, ms?: number}} [options]
 */
export async function fly(face, from, to, { lands, turnOver = false, ms = FLIGHT } = {}) {
  if (isStill()) return;
  const half = Math.max(from.half, to.half) * 1.2;
  const flyer = createFlyer(face, { ...to, half });
  const swing = ((((from.angle - to.angle) % 360) + 540) % 360) - 180;
  const between = (/** @type {number} */ part) => ({
    x: from.x + (to.x - from.x) * part,
    y: from.y + (to.y - from.y) * part,
    angle: to.angle + swing * (1 - part),
    half,
  });
  // It slows above its place, then drops: that is the snap.
  const frames = [
    { transform: transform({ ...between(0), half: from.half }, half), easing: "ease-in" },
    {
      transform: transform(between(0.45), half, turnOver ? 0.05 : 1),
      offset: 0.35,
      easing: "ease-out",
    },
    {
      transform: transform({ ...between(0.98), half: to.half * 1.2 }, half),
      offset: 0.85,
      easing: "ease-in",
    },
    { transform: transform(to, half) },
  ];
  const linear = { easing: "linear" };
  if (turnOver) {
    const back = flyer.appendChild(createBack());
    back.style.opacity = "0";
    const covers = [{ opacity: 1 }, { opacity: 1, offset: 0.35 }, { opacity: 0, offset: 0.35 }];
    animate(back, covers, ms, linear);
  }
  if (lands) animate(lands, [{ opacity: 0 }, { opacity: 0 }], ms);
  await animate(flyer, frames, ms, linear);
  flyer.remove();
}

/** @param {Element} element */
export function shake(element) {
  const frames = [0, -6, 6, -4, 4, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  return animate(element, frames, 320);
}

/** @param {Element} element */
export function pop(element) {
  return animate(element, [{ transform: "scale(1.5)" }, { transform: "none" }], 380);
}

/** Turn upright tiles face up, one after another. @param {Iterable<Element>} tiles */
export function turnOver(tiles) {
  const frames = [{ transform: "scaleX(0)" }, { transform: "none" }];
  [...tiles].forEach((tile, index) => {
    animate(tile, frames, 220, { delay: Math.min(index * 45, 700) });
  });
}

/** Make `change`, and slide each element from where it was. @param {HTMLElement[]} elements @param {() => void} change */
export function slide(elements, change) {
  if (isStill()) return change();
  const before = elements.map((element) => [element.offsetLeft, element.offsetTop]);
  change();
  const shifts = elements.map(({ offsetLeft, offsetTop }, index) => [
    before[index][0] - offsetLeft,
    before[index][1] - offsetTop,
  ]);
  shifts.forEach(([x, y], index) => {
    if (!x && !y) return;
    animate(
      elements[index],
      [{ transform: `translate(${x}px, ${y}px)` }, { transform: "none" }],
      200,
    );
  });
}
