// Chicken feet: arms spread out from the centre, and each bends towards the most room.
// A place depends only on the tiles laid before, so no tile ever has to move.

import {
  box,
  boxFrom,
  cos,
  isClear,
  lay,
  letter,
  nearestFreeSpot,
  step,
  tooClose,
} from "./geometry.js";

/** @import { Plan, Pose, Tip } from "./geometry.js" */
/** @import { Laid } from "../../lib/wire.js" */

const BENDS = [0, 15, -15, 30, -30, 45, -45, 60, -60, 90, -90];
const SPLAY = 45;

/** The plan with one more tile. @param {Plan} plan @param {Laid} laid @param {{aspect: number, arms?: number}} shape @returns {Plan} */
export function branch(plan, laid, { aspect, arms = 4 }) {
  if (!laid.end) return centre(laid, arms);
  const { [laid.end]: tip, ...others } = plan.tips;
  const double = laid.inner === laid.outer;
  const rivals = Object.values(others);
  let best = null;
  let least = Infinity;
  for (const bend of BENDS) {
    const start = hinged(tip, bend);
    const awkward = (bend / 45) ** 2 * (tip.fixed || double ? 3 : 0.5) + (bend ? 0.15 : 0);
    if (awkward >= least) break;
    const room = boxFrom(start, double);
    if (!isClear(room, plan.spots, 0.1, tip.parent)) continue;
    const fresh = double ? toes(start, laid.tile) : [lay(laid, start).tip];
    const cost =
      awkward +
      60 * rivals.filter((rival) => tooClose(room, boxFrom(rival))).length +
      fresh.reduce((sum, next) => sum + crowding(next, plan, rivals, aspect), 0);
    if (cost < least) [best, least] = [start, cost];
  }
  const start = best ?? nearestFreeSpot(tip, plan);
  const { spot, tip: next } = lay(laid, start);
  if (!best) spot.link = tip;
  const spots = [...plan.spots, spot];
  if (!double) return { spots, tips: { ...others, [laid.end]: next } };
  const first = arms + 3 * (plan.spots.filter(({ inner, outer }) => inner === outer).length - 1);
  const fresh = toes(start, laid.tile).map((toe, index) => [letter(first + index), toe]);
  return { spots, tips: { ...others, ...Object.fromEntries(fresh) } };
}

/** Four arms make a cross; six are a foot on each side. @param {Laid} laid @param {number} arms @returns {Plan} */
function centre(laid, arms) {
  const start = { x: -0.5, y: 0, angle: 0 };
  const tip = (/** @type {number} */ angle, /** @type {number} */ distance) => ({
    ...step({ x: 0, y: 0, angle }, distance),
    parent: laid.tile,
    fixed: true,
  });
  const tips =
    arms === 4
      ? [tip(180, 0.5), tip(0, 0.5), tip(270, 1), tip(90, 1)]
      : [...toes({ x: 0.5, y: 0, angle: 180 }, laid.tile), ...toes(start, laid.tile)];
  return {
    spots: [lay(laid, start).spot],
    tips: Object.fromEntries(tips.map((each, index) => [letter(index), each])),
  };
}

/** The toes of a double laid from `start`. @param {Pose} start @param {string} parent */
function toes(start, parent) {
  return [-1, 0, 1].map((side) => {
    const { x, y, angle } = step(start, 1, side, SPLAY * side);
    return { x, y, angle, parent, fixed: true, corner: side !== 0 };
  });
}

/** Swing open on one corner, so that the two tiles still touch. @param {Tip} tip @param {number} bend */
function hinged(tip, bend) {
  const side = tip.corner ? 0 : Math.sign(bend) / 2;
  return step(step(tip, 0, side, bend), 0, -side);
}

/** How hard it would be to go on from `tip`. @param {Tip} tip @param {Plan} plan @param {Tip[]} rivals @param {number} aspect */
function crowding(tip, { spots }, rivals, aspect) {
  let cost = 0;
  const next = boxFrom(tip);
  const foot = box(step(tip, 1.8), 3.6, 4);
  const lane = box(step(tip, 5), 10, 1.5);
  for (const spot of spots) {
    if ((spot.x - tip.x) ** 2 + (spot.y - tip.y) ** 2 > 11 ** 2) continue;
    if (tooClose(next, spot, 0.1)) cost += 40;
    if (tooClose(foot, spot)) cost += 4;
    if (tooClose(lane, spot)) cost += 3;
  }
  const ahead = step(tip, 2.5);
  for (const rival of rivals) {
    const theirs = step(rival, 2.5);
    cost += 30 / (1 + (theirs.x - ahead.x) ** 2 + (theirs.y - ahead.y) ** 2);
    if (tooClose(next, boxFrom(rival), 0.1)) cost += 20;
  }
  return cost + 4 * (1 - cos(tip.angle - wantedHeading(tip, aspect)));
}

/** Outwards, but curling round once far out, which keeps the tiles large on screen. @param {Tip} tip @param {number} aspect */
function wantedHeading({ x, y }, aspect) {
  const degrees = (/** @type {number} */ down, /** @type {number} */ across) =>
    (Math.atan2(down, across) * 180) / Math.PI;
  // On a wide table the room is to the sides.
  if (aspect > 1.4)
    return Math.abs(y) < 3.5 ? degrees(y, x) : degrees(Math.sign(y) * 0.15, Math.sign(x || -y));
  return degrees(y, x) + Math.min(Math.max(Math.hypot(x, y) - 5, 0) * 14, 85);
}
