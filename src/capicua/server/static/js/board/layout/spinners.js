// Several spinners: a tree of straight arms and square corners. A new tile goes where it leaves the
// most room. If there is none, an arm is swung aside at one of its joints, as players would.

import { corners, lay, letter, nearestFreeSpot, spinnerTips, step } from "./geometry.js";
import { survey } from "./survey.js";

/** @import { Joint, Plan, Tip } from "./geometry.js" */
/** @import { Laid } from "../../lib/wire.js" */
/** @typedef {{plan: Plan, cost: number, faults: number[][]}} Trial */

const FAULT = 1000;
const CORNER = 2.5;
const MOVED_TILE = 1.5;
// A table this many halves high shows its tiles large on any screen. Each half more costs `GROWTH`.
const COMFORTABLE = 10;
const GROWTH = 8;
const MOST_SWINGS = 3;
// How far back along an arm to look for a joint.
const REACH = 7;

/** @param {Tip} tip */
const waysOn = (tip) => [tip, ...corners(tip, 1), ...corners(tip, -1)];

/**
 * The plan with the next tile of `layout`. With `still`, no other tile moves to make room.
 * @param {Plan} plan @param {Laid[]} layout @param {number} aspect @returns {Plan}
 */
export function spin(plan, layout, aspect, still = false) {
  const { spots, tips, joints = [] } = plan;
  const laid = layout[spots.length];
  if (!laid.end) return build(layout, [0]);
  const tip = tips[laid.end];
  const attempt = (/** @type {Joint[]} */ tried) => judge(build(layout, tried), plan, aspect);
  let best = cheapest(choices(laid, tip).map((way) => attempt([...joints, way])));
  for (let swing = 0; best.faults.length && !still && swing < MOST_SWINGS; swing++) {
    const next = cheapest([best, ...swings(best, layout).map(attempt)]);
    if (next === best) break;
    best = next;
  }
  if (!best.faults.length) return best.plan;
  const free = step(nearestFreeSpot(tip, plan, 4.5, laid.inner === laid.outer ? 5 : 3), 1);
  const [x, y] = [free.x, free.y].map((value) => Math.round(value * 2) / 2);
  return build(layout, [...joints, { x, y, angle: free.angle }]);
}

/** A double goes only straight on. @param {Laid} laid @param {Tip} tip */
const choices = (laid, tip) => (laid.inner === laid.outer ? [0] : [...waysOn(tip).keys()]);

/** @param {Trial[]} trials */
const cheapest = (trials) => trials.reduce((best, next) => (next.cost < best.cost ? next : best));

/** The first tiles of `layout`, one for each joint. @param {Laid[]} layout @param {Joint[]} joints @returns {Plan} */
function build(layout, joints) {
  /** @type {Plan["tips"]} */
  const tips = {};
  let ends = 2;
  const spots = joints.map((joint, at) => {
    const laid = layout[at];
    const from = laid.end
      ? tips[laid.end]
      : { x: laid.inner === laid.outer ? -0.5 : -1, y: 0, angle: 0, parent: laid.tile };
    const start = typeof joint === "number" ? (joint ? waysOn(from)[joint] : from) : joint;
    const { spot, tip } = lay(laid, start);
    if (typeof joint !== "number") spot.link = from;
    if (tip.across) {
      tip.fixed = true;
      for (const side of spinnerTips(start, laid.tile)) tips[letter(ends++)] = side;
    }
    if (!laid.end) tips.A = { ...tip, ...from, angle: 180 };
    tips[laid.end ?? "B"] = tip;
    return spot;
  });
  return { spots, tips, joints };
}

/** @param {Plan} plan @param {Plan} before @param {number} aspect @returns {Trial} */
function judge(plan, before, aspect) {
  const { faults, crowding, width, height } = survey(plan);
  const size = Math.max(width / aspect, height, COMFORTABLE);
  const bends = plan.joints?.filter(Boolean).length ?? 0;
  const moved = before.spots.filter(
    ({ x, y }, at) => x !== plan.spots[at].x || y !== plan.spots[at].y,
  );
  const cost = FAULT * faults.length + crowding + GROWTH * size + CORNER * bends;
  return { plan, faults, cost: cost + MOVED_TILE * moved.length };
}

/** Each way to change one joint behind the tiles of the first fault. @param {Trial} trial @param {Laid[]} layout */
function swings({ plan: { spots, joints = [] }, faults }, layout) {
  const parentOf = (/** @type {number} */ at) =>
    spots.findIndex(({ tile }) => tile === spots[at].parent);
  /** @type {Set<number>} */
  const behind = new Set();
  for (const first of faults[0]) {
    for (let at = first, far = 0; at > 0 && far < REACH; at = parentOf(at), far++) behind.add(at);
  }
  return [...behind].flatMap((at) => {
    if (typeof joints[at] !== "number") return [];
    const tip = build(layout, joints.slice(0, at)).tips[layout[at].end ?? ""];
    const others = choices(layout[at], tip).filter((way) => way !== joints[at]);
    return others.map((way) => joints.with(at, way));
  });
}
