// The line and the spinner. Each arm runs to the edge of the table, turns, and comes back in the
// next lane. A place depends only on the tiles laid before, so a tile keeps it.

import {
  bounds,
  box,
  boxFrom,
  corners,
  isClear,
  lay,
  markAt,
  nearestFreeSpot,
  spinnerTips,
  step,
} from "./geometry.js";

/** @import { Plan, Pose, Spot, Tip } from "./geometry.js" */
/** @import { Laid } from "../../lib/wire.js" */
/**
 * @typedef {{reach: number, width: number, height: number, spinner: boolean, inLine?: boolean}} Table
 * A lane turns at `reach` from the middle; all of them should fit in `width` by `height`.
 * With `inLine`, doubles lie like any other tile.
 */

// Lanes lie three apart, which leaves this much between two doubles that face each other.
const ROOMY = 0.9;
// A double sticks out by half a unit, so a lane this clear can take one anywhere.
const PASSABLE = 0.5;
const TIGHT = 0.2;
// Until the spinner is down, the lanes lie far enough apart for its arms to pass between them.
const WIDE_LANE = 4;

// Other lane widths to try, and how far past the table's size a line may run before that.
const SHIFTS = [1, -1, 2, -2, 3, -3, 5, -4];
const LEEWAY = 1.2;

/**
 * The plan with the next tile of `layout`. In the rare round where an arm is walled in or runs
 * off the table, all of it is wound again in other lanes, as players would push it along.
 * @param {Plan} plan @param {Laid[]} layout @param {Table} table
 */
export function windOrRedo(plan, layout, table) {
  const next = wind(plan, layout[plan.spots.length], table);
  // A plan that no redo could improve is not redone at every tile.
  if (fitsTable(next, table) || !fitsTable(plan, table)) return next;
  for (const shift of SHIFTS) {
    /** @type {Plan} */
    let again = { spots: [], tips: {}, shift };
    for (const laid of layout.slice(0, next.spots.length)) again = wind(again, laid, table);
    if (fitsTable(again, table)) return again;
  }
  return next;
}

/** @param {Plan} plan @param {Table} table */
function fitsTable({ spots, tips }, { width, height }) {
  const { left, top, right, bottom } = bounds([...spots, ...Object.values(tips).map(markAt)]);
  const fits = right - left <= width + LEEWAY && bottom - top <= height + LEEWAY;
  return fits && !spots.some(({ link }) => link);
}

/** The plan with one more tile. @param {Plan} plan @param {Laid} laid @param {Table} usual */
export function wind(plan, laid, usual) {
  const table = { ...usual, reach: usual.reach + (plan.shift ?? 0) };
  if (!laid.end) return lead(plan, laid, table);
  const tip = plan.tips[laid.end];
  const starts = isAcross(laid, table) ? [tip] : byPreference(plan, tip, table);
  let chosen = null;
  let least = Infinity;
  for (const [rank, start] of starts.entries()) {
    // Ranks only rise, so an early place with no fault cannot be beaten.
    if (rank >= least) break;
    const next = grown(plan, laid, start, table);
    if (!isClear(newest(next), plan.spots, 0)) continue;
    const cost = rank + faults(plan, next, tip, table);
    if (cost < least) [chosen, least] = [next, cost];
  }
  if (chosen) return chosen;
  const moved = grown(plan, laid, nearestFreeSpot(tip, plan), table);
  newest(moved).link = tip;
  return moved;
}

/** @param {Laid} laid @param {Table} table */
const isAcross = ({ inner, outer }, { inLine }) => inner === outer && !inLine;

const newest = (/** @type {Plan} */ plan) => plan.spots[plan.spots.length - 1];

/**
 * What is wrong with the newest tile's place, from an arm walled in down to a lane run too far.
 * @param {Plan} plan @param {Plan} next @param {Tip} tip @param {Table} table
 */
function faults(plan, next, tip, { reach, width, height }) {
  const spot = newest(next);
  const { left, right } = bounds([spot]);
  const all = bounds([...next.spots, ...Object.values(next.tips).map((end) => boxFrom(end))]);
  const excess =
    Math.max(all.right - all.left - width, 0) + Math.max(all.bottom - all.top - height, 0);
  const hemmedIn = trapped(next, reach);
  return (
    1000 * (hemmedIn && trapped(next, Infinity)) +
    500 * Number(!isClear(spot, plan.spots, TIGHT, tip.parent)) +
    60 * excess +
    50 * Number(!isClear(spot, plan.spots, ROOMY, tip.parent)) +
    20 * Number(Math.max(-left, right) > Math.max(reach, Math.abs(tip.x) + 0.5)) +
    10 * hemmedIn
  );
}

/** @param {Plan} empty @param {Laid} laid @param {Table} table @returns {Plan} */
function lead(empty, laid, table) {
  const start = { x: isAcross(laid, table) ? -0.5 : -1, y: 0, angle: 0 };
  const plan = grown(empty, { ...laid, end: "B" }, start, table);
  plan.tips.A = { ...plan.tips.B, ...start, angle: 180 };
  return plan;
}

/** @param {Plan} plan @param {Laid} laid @param {Pose} start @param {Table} table @returns {Plan} */
function grown(plan, laid, start, table) {
  const { spot, tip } = lay(laid, start, isAcross(laid, table));
  const tips = { ...plan.tips, [laid.end ?? ""]: tip };
  if (table.spinner && tip.across && !tips.C) {
    tip.fixed = true;
    [tips.C, tips.D] = spinnerTips(start, laid.tile);
  }
  return { ...plan, spots: [...plan.spots, spot], tips };
}

/** @param {Plan} plan @param {Tip} tip @param {Table} table @returns {Pose[]} */
function byPreference(plan, tip, { reach, spinner }) {
  if (tip.angle % 180 === 0) {
    // Turn away from the middle lane; on it, clockwise.
    const side = tip.y * (tip.angle ? -1 : 1) >= 0 ? 1 : -1;
    return [tip, ...corners(tip, side), ...corners(tip, -side)];
  }
  const roomOnRight = reach + (tip.angle === 90 ? tip.x : -tip.x);
  const side = roomOnRight > reach * 0.6 ? 1 : -1;
  const turns = [...corners(tip, side), ...corners(tip, -side)];
  const keepOn = tip.fixed || (spinner && !plan.tips.C && Math.abs(tip.y) < WIDE_LANE);
  return keepOn ? [tip, ...turns] : [...turns, tip];
}

/** How many arms have no way out into the open. @param {Plan} plan @param {number} reach */
function trapped({ spots, tips }, reach) {
  const all = Object.values(tips);
  const next = all.map(
    (tip) => lay({ tile: "", inner: 0, outer: 1, parent: tip.parent }, tip).spot,
  );
  return all.filter((tip) => {
    // The next place of each other arm is reserved.
    const spoken = next.filter(({ parent }) => parent !== tip.parent);
    return !escapes(tip, [...spots, ...spoken], reach, new Set(), 9);
  }).length;
}

/** Where the tip would be after a tile laid from `start`. @param {Pose} start @returns {Tip} */
function beyond(start) {
  const { x, y, angle } = step(start, 2);
  return { x, y, angle, parent: "-", across: false };
}

/**
 * @param {Tip} tip @param {Spot[]} spots @param {number} reach @param {Set<number>} seen
 * @param {number} depth @returns {boolean}
 */
function escapes(tip, spots, reach, seen, depth) {
  // Tips lie on a grid of quarters at the finest, well within 128 of the middle.
  const key = Math.round((tip.x * 1024 + tip.y) * 4) * 360 + tip.angle;
  if (!depth || seen.has(key) || Math.abs(tip.x) > reach + 1.5) return false;
  seen.add(key);
  // A double can only go straight on, so there must be room for one.
  if (!tip.across && !isClear(boxFrom(tip, true), spots, TIGHT, tip.parent)) return false;
  const outwards = tip.angle % 180 || reach === Infinity;
  if (outwards && isClear(box(step(tip, 50), 100), spots, PASSABLE, tip.parent)) return true;
  return [tip, ...corners(tip, 1), ...corners(tip, -1)].some(
    (start) =>
      isClear(boxFrom(start), spots, PASSABLE, tip.parent) &&
      escapes(beyond(start), spots, reach, seen, depth - 1),
  );
}
