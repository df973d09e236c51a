// Points the camera at the table: by itself, until the player pans or zooms.

import { find, findAll } from "../lib/dom.js";
import { FLIGHT, isStill, paced } from "./animation.js";
import { clampCamera, fit, zoom } from "./camera.js";
import { bounds, box } from "./layout/geometry.js";
import { listenForPanning } from "./pan.js";

/** @import { Box, Point, Pose } from "./layout/geometry.js" */

// Tiles are drawn once, at this size, and scaled from there.
const DRAWN_AT = 48;
// Below this, a tile is too small to aim at.
const READABLE = 17;
const CLOSE_UP = 23;
const DISTANT = 9;
const ORIGIN = [box({ x: 0, y: 0, angle: 0 })];

export class Viewport {
  camera = { x: 0, y: 0, half: DRAWN_AT };
  size = { width: 1, height: 1 };
  #all = bounds(ORIGIN);
  #steered = false;

  /** @param {HTMLElement} area The board and its tools. @param {() => void} onResize */
  constructor(area, onResize) {
    const frame = find(area, ".board");
    this.frame = frame;
    this.cloth = find(frame, ".board-cloth");
    this.marks = findAll(frame, ".board-marks, .board-rails");
    this.cloth.style.fontSize = `${DRAWN_AT}px`;
    new ResizeObserver(onResize).observe(frame);
    listenForPanning(area, (shift, factor, about) => this.#steer(shift, factor, about, false));
    const stay = { x: 0, y: 0 };
    find(area, ".zoom-in").onclick = () => this.#steer(stay, 1.5, undefined, true);
    find(area, ".zoom-out").onclick = () => this.#steer(stay, 1 / 1.5, undefined, true);
    find(area, ".zoom-all").onclick = () => this.#steer(stay, 0, undefined, true);
  }

  /**
   * Show `all`; or `focus` alone, when all would be too small.
   * @param {Box[]} all @param {Box[]} focus @param {{glide: boolean, force: boolean}} how
   * `force` takes the camera back from the player.
   */
  aim(all, focus, { glide, force }) {
    this.#all = bounds(all.length ? all : ORIGIN);
    this.#steered &&= !force;
    // These classes show the zoom keys, which take their room from the frame.
    this.frame.classList.toggle("board-steered", this.#steered);
    this.frame.classList.toggle("board-crowded", this.#measure().half < READABLE);
    const whole = this.#measure();
    if (this.#steered) return this.#point(clampCamera(this.camera, this.#all, this.size), glide);
    if (whole.half >= READABLE || !focus.length) return this.#point(whole, glide);
    const close = fit(bounds(focus.map((each) => box(each, 5, 5))), this.size);
    if (close.half <= whole.half) return this.#point(whole, glide);
    const middle = { x: this.size.width / 2, y: this.size.height / 2 };
    const eased = zoom(close, middle, Math.min(CLOSE_UP / close.half, 1), whole.half);
    this.#point(clampCamera(eased, this.#all, this.size), glide);
  }

  /**
   * Show `all` in the part of the frame that `cover` leaves free, above it or to its left; or,
   * when all would be too small there, slide the table just enough to bring `last` out.
   * @param {Box[]} all @param {Point | undefined} last @param {HTMLElement} cover
   */
  aimBeside(all, last, cover) {
    const { left, top, width, height } = this.frame.getBoundingClientRect();
    const above = { width, height: Math.min(cover.offsetTop - top, height) };
    const beside = { width: Math.min(cover.offsetLeft - left, width), height };
    const free = beside.width > width / 4 ? beside : above;
    this.#all = bounds(all.length ? all : ORIGIN);
    const whole = fit(this.#all, free);
    if (whole.half >= READABLE || !last) return this.#point(whole, true);
    const { x, y, half } = fit(this.#all, { width, height });
    const edge = 1.3;
    const slid = {
      x: Math.min(x, free.width - (last.x + edge) * half),
      y: Math.min(y, free.height - (last.y + edge) * half),
    };
    this.#point({ ...slid, half }, true);
  }

  /** Where `pose` will be on the screen once the camera rests. @param {Pose} pose */
  place({ x, y, angle }) {
    const { left, top } = this.frame.getBoundingClientRect();
    const { camera } = this;
    const { half } = camera;
    return { x: left + camera.x + x * half, y: top + camera.y + y * half, angle, half };
  }

  /** The camera that shows everything in the frame as it is now. */
  #measure() {
    this.size = { width: this.frame.clientWidth, height: this.frame.clientHeight };
    return fit(this.#all, this.size);
  }

  /** @param {Point} shift @param {number} factor @param {Point | undefined} about @param {boolean} glide */
  #steer(shift, factor, about, glide) {
    const whole = fit(this.#all, this.size);
    const moved = { ...this.camera, x: this.camera.x + shift.x, y: this.camera.y + shift.y };
    const middle = { x: this.size.width / 2, y: this.size.height / 2 };
    const next = zoom(moved, about ?? middle, factor, whole.half);
    this.#steered = next.half > whole.half;
    this.#point(this.#steered ? clampCamera(next, this.#all, this.size) : whole, glide);
  }

  /** @param {import("./camera.js").Camera} camera @param {boolean} glide */
  #point(camera, glide) {
    this.camera = camera;
    const { x, y, half } = camera;
    this.frame.classList.toggle("board-steered", this.#steered);
    this.cloth.style.transitionDuration = `${glide && !isStill() ? paced(FLIGHT * 0.85) : 0}ms`;
    this.cloth.style.transform = `translate(${x}px, ${y}px) scale(${half / DRAWN_AT})`;
    this.frame.classList.toggle("board-distant", half < DISTANT);
    // The marks keep their size on the screen, whatever the zoom.
    for (const { style } of this.marks) {
      style.setProperty("--pixel", `${DRAWN_AT / half}px`);
      style.setProperty("--end-pixels", String(Math.min(Math.max(half * 0.5, 12), 16)));
    }
  }
}
