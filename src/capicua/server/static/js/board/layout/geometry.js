// Lengths are in halves: a tile is 2 by 1. Angles are whole degrees, clockwise from east.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {angle: number}} Pose */
/** @typedef {Pose & {length: number, width: number, cos: number, sin: number}} Box */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Bounds */

/**
 * A tile where it lies. `angle` points from its inner half to its outer one.
 * @typedef {Box & {
 *   tile: string, inner: number, outer: number, parent: string | null,
 *   link?: Point, folded?: boolean,
 * }} Spot
 * `link` is where its arm broke off, when there was no room to touch it.
 */

/**
 * The middle of the edge that the next tile will touch, facing outwards.
 * @typedef {Pose & {parent: string, across?: boolean, fixed?: boolean, corner?: boolean}} Tip
 * `across`: it is the long side of a double. `fixed`: other arms leave the same tile.
 * `corner`: it rests on a corner of its double, as a foot's outer toes do.
 */

/**
 * @typedef {{spots: Spot[], tips: Record<string, Tip>, shift?: number, joints?: Joint[]}} Plan
 * `shift`: how much wider than usual a line's lanes are. `joints`: one for each tile among spinners.
 */

/** Which of the ways on from its tip a tile takes; or its own place, after a link. @typedef {number | Pose} Joint */

// Rounding keeps right angles exact, so that tiles which touch do not overlap by a hair.
const COSINES = Array.from(
  { length: 360 },
  (_, angle) => Math.round(Math.cos((angle * Math.PI) / 180) * 1e9) / 1e9,
);
export const cos = (/** @type {number} */ angle) => COSINES[Math.abs(Math.round(angle)) % 360];
export const sin = (/** @type {number} */ angle) => cos(angle - 90);

/**
 * Go `forward` and to the `right`, then turn.
 * @param {Pose} pose @param {number} forward @returns {Pose}
 */
export function step({ x, y, angle }, forward, right = 0, turn = 0) {
  const [c, s] = [cos(angle), sin(angle)];
  return {
    x: x + forward * c - right * s,
    y: y + forward * s + right * c,
    angle: (angle + turn + 360) % 360,
  };
}

/** @param {Pose} centre @returns {Box} */
export function box({ x, y, angle }, length = 2, width = 1) {
  return { x, y, angle, length, width, cos: cos(angle), sin: sin(angle) };
}

/** The room that a tile takes when laid from `start`. @param {Pose} start */
export function boxFrom(start, across = false) {
  return box(across ? step(start, 0.5, 0, 90) : step(start, 1));
}

/**
 * Lay a tile from `start`, crosswise if it is a double.
 * @param {Omit<import("../../lib/wire.js").Laid, "end" | "seat">} laid @param {Pose} start
 * @returns {{spot: Spot, tip: Tip}}
 */
export function lay({ tile, inner, outer, parent }, start, across = inner === outer) {
  // Spelt out: spreading objects here takes a fifth of a layout's time.
  const { x, y, angle, length, width, cos, sin } = boxFrom(start, across);
  const end = step(start, across ? 1 : 2);
  return {
    spot: { x, y, angle, length, width, cos, sin, tile, inner, outer, parent },
    tip: { x: end.x, y: end.y, angle: end.angle, parent: tile, across },
  };
}

/**
 * The ways round a corner: against the side of the last half, or across its end.
 * @param {Tip} tip @param {number} side 1 for right, -1 for left @returns {Pose[]}
 */
export function corners(tip, side) {
  const acrossEnd = step(tip, 0.5, -side / 2, 90 * side);
  if (tip.fixed) return tip.across ? [] : [acrossEnd];
  if (tip.across) return [step(tip, -0.5, side, 90 * side)];
  const beside = step(tip, -0.5, side / 2, 90 * side);
  return tip.angle % 180 ? [acrossEnd, beside] : [beside, acrossEnd];
}

/** The two tips of a spinner laid from `start`. @param {Pose} start @param {string} parent @returns {Tip[]} */
export function spinnerTips(start, parent) {
  return [-1, 1].map((side) => {
    const { x, y, angle } = step(start, 0.5, side, 90 * side);
    return { x, y, angle, parent, fixed: true };
  });
}

/** The room for the number that is shown at an end. @param {Pose} tip */
export const markAt = (tip) => box(step(tip, 0.66, 0, -tip.angle), 1, 1);

/** Whether two boxes come closer than `gap`. @param {Box} a @param {Box} b */
export function tooClose(a, b, gap = 0) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  // Most pairs are far apart.
  const far = (a.length + a.width + b.length + b.width) / 2 + 2 * gap;
  if (dx * dx + dy * dy > far * far) return false;
  const along = Math.abs(a.cos * b.cos + a.sin * b.sin);
  const athwart = Math.abs(a.cos * b.sin - a.sin * b.cos);
  const slack = 2 * gap - 1e-6;
  return (
    2 * Math.abs(dy * a.cos - dx * a.sin) <
      a.width + b.length * athwart + b.width * along + slack &&
    2 * Math.abs(dx * a.cos + dy * a.sin) <
      a.length + b.length * along + b.width * athwart + slack &&
    2 * Math.abs(dy * b.cos - dx * b.sin) <
      b.width + a.length * athwart + a.width * along + slack &&
    2 * Math.abs(dx * b.cos + dy * b.sin) < b.length + a.length * along + a.width * athwart + slack
  );
}

/**
 * Whether `room` keeps `gap` from every tile. It may come close to `parent` and its neighbours.
 * @param {Box} room @param {Spot[]} spots @param {number} gap @param {string} [parent]
 */
export function isClear(room, spots, gap, parent) {
  for (const spot of spots) {
    if (!tooClose(room, spot, gap)) continue;
    if (tooClose(room, spot)) return false;
    if (spot.tile === parent || spot.parent === parent) continue;
    if (spot.tile !== spots.find(({ tile }) => tile === parent)?.parent) return false;
  }
  return true;
}

/** @param {Box[]} boxes @returns {Bounds} */
export function bounds(boxes) {
  const all = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y, length, width, cos, sin } of boxes) {
    const across = (length * Math.abs(cos) + width * Math.abs(sin)) / 2;
    const down = (length * Math.abs(sin) + width * Math.abs(cos)) / 2;
    all.left = Math.min(all.left, x - across);
    all.right = Math.max(all.right, x + across);
    all.top = Math.min(all.top, y - down);
    all.bottom = Math.max(all.bottom, y + down);
  }
  return all;
}

/**
 * The nearest roomy place, facing away from the middle, for an arm that is walled in.
 * @param {Tip} tip @param {Plan} plan @returns {Pose}
 */
export function nearestFreeSpot(tip, { spots, tips }, length = 4, width = 3) {
  const taken = [
    ...spots,
    ...Object.values(tips)
      .filter((other) => other !== tip)
      .map((other) => boxFrom(other)),
  ];
  for (let distance = 1; ; distance++) {
    for (const turn of [0, 45, -45, 90, -90, 135, -135, 180]) {
      const { x, y } = step({ ...tip, angle: tip.angle + turn }, distance);
      const angle = Math.abs(x) > Math.abs(y) ? (x > 0 ? 0 : 180) : y > 0 ? 90 : 270;
      const room = box(step({ x, y, angle }, length / 2), length, width);
      if (!taken.some((other) => tooClose(room, other))) return { x, y, angle };
    }
  }
}

/** The letter of the end with this index: A to Z, then AA, AB and on. @param {number} index */
export function letter(index) {
  const first = Math.floor(index / 26);
  return (first ? String.fromCharCode(64 + first) : "") + String.fromCharCode(65 + (index % 26));
}
