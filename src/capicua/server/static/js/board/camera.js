// What part of the table shows, and how large. Pure arithmetic.

/** @import { Bounds, Point } from "./layout/geometry.js" */
/** @typedef {{width: number, height: number}} Size */
/** Where the table's origin is in the frame, and the size of half a tile, in pixels. @typedef {Point & {half: number}} Camera */

const MARGIN = 3;
const CLOSEST = 64;
// How far past the last tile one can pan, in pixels.
const SLACK = 52;

/** Show all of `bounds`, no larger than suits the frame. @param {Bounds} bounds @param {Size} frame @returns {Camera} */
export function fit({ left, top, right, bottom }, { width, height }) {
  const largest = Math.min(Math.max(Math.min(width, height) / 9, 34), 52);
  const snug = Math.min(
    (width - 2 * MARGIN) / (right - left),
    (height - 2 * MARGIN) / (bottom - top),
  );
  // Tiles that are large enough anyway can spare some cloth around them.
  const half = Math.max(Math.min(snug - Math.max(snug - 22, 0) * 0.12, largest), 1);
  return {
    x: (width - (left + right) * half) / 2,
    y: (height - (top + bottom) * half) / 2,
    half,
  };
}

/** Zoom by `factor`, keeping what is under `point` there. @param {Camera} camera @param {Point} point @param {number} factor @param {number} least */
export function zoom(camera, point, factor, least) {
  const half = Math.min(Math.max(camera.half * factor, least), CLOSEST);
  const grown = half / camera.half;
  return {
    x: point.x - (point.x - camera.x) * grown,
    y: point.y - (point.y - camera.y) * grown,
    half,
  };
}

/** The nearest camera that shows no more bare cloth than it must. @param {Camera} camera @param {Bounds} bounds @param {Size} frame */
export function clampCamera({ x, y, half }, { left, top, right, bottom }, { width, height }) {
  return {
    x: between(x, SLACK - left * half, width - SLACK - right * half),
    y: between(y, SLACK - top * half, height - SLACK - bottom * half),
    half,
  };
}

/** @param {number} value @param {number} a @param {number} b */
function between(value, a, b) {
  return Math.min(Math.max(value, Math.min(a, b)), Math.max(a, b));
}
