// Trains: the engine, and a track for each train. A train too long for its track folds its oldest
// tiles away, so that the tip always shows.

import { box, lay, letter, step } from "./geometry.js";

/** @import { Box, Plan, Pose } from "./geometry.js" */
/** @import { Laid } from "../../lib/wire.js" */
/** @typedef {{letter: string, start: Pose, length: number, folded: number}} Track */
/** @typedef {{trains: number, first: number, twoSided: boolean, length: number, pitch: number}} Spacing */

// Room for two doubles on neighbouring tracks.
export const LEAST_PITCH = 2.2;
// From the middle of the engine to the start of a track.
export const TRACK_START = 2.9;
// The room kept for the count of folded tiles.
const FOLD = 1.3;
// The room kept at the far end for the number to match.
export const END_ROOM = 1.4;

/**
 * `first` is the train that lies nearest the player; `length` is that of a track.
 * @param {Laid[]} layout @param {Spacing} spacing @returns {Plan & {tracks: Track[], extent: Box[]}}
 */
export function layTrains(layout, spacing) {
  const engine = lay(layout[0], { x: -0.5, y: 0, angle: 0 }).spot;
  /** @type {Plan & {tracks: Track[], extent: Box[]}} */
  const plan = { spots: [engine], tips: {}, tracks: [], extent: [box(engine, 2.6, 2.6)] };
  for (let index = 0; index < spacing.trains; index++) {
    const end = letter(index);
    const start = trackStart(index, spacing);
    const train = layout.filter((laid) => laid.end === end);
    const folded = foldedCount(train, spacing.length);
    let tip = { ...step(start, folded ? FOLD : 0), parent: engine.tile };
    train.forEach((laid, at) => {
      const next = lay(laid, at < folded ? start : tip);
      plan.spots[layout.indexOf(laid)] = { ...next.spot, folded: at < folded };
      if (at >= folded) tip = next.tip;
    });
    plan.tips[end] = tip;
    const used = Math.abs(tip.x - start.x);
    const length = Number.isFinite(spacing.length) ? spacing.length : used;
    plan.tracks.push({ letter: end, start, length: length + END_ROOM - 0.5, folded });
    plan.extent.push(box(step(start, (length + END_ROOM) / 2), length + END_ROOM, LEAST_PITCH));
  }
  return plan;
}

/** The player's own train lies lowest, the others in turn, the public one last. @param {number} index @param {Spacing} spacing */
function trackStart(index, { trains, first, twoSided, pitch }) {
  const place = index === trains - 1 ? index : (index - first + trains - 1) % (trains - 1);
  const east = twoSided ? Math.ceil(trains / 2) : trains;
  return place < east
    ? { x: TRACK_START, y: ((east - 1) / 2 - place) * pitch, angle: 0 }
    : { x: -TRACK_START, y: (place - east - (trains - east - 1) / 2) * pitch, angle: 180 };
}

/** @param {Laid[]} train @param {number} room */
function foldedCount(train, room) {
  const lengths = train.map(({ inner, outer }) => (inner === outer ? 1 : 2));
  let length = lengths.reduce((sum, next) => sum + next, 0);
  let folded = 0;
  while (length > room - (folded ? FOLD : 0) && folded < train.length - 1) {
    length -= lengths[folded++];
  }
  return folded;
}
