// Where every tile lies: a pure function of the tiles laid and the shape of the screen.

import { branch } from "./feet.js";
import { lay, markAt } from "./geometry.js";
import { spin } from "./spinners.js";
import { END_ROOM, LEAST_PITCH, layTrains, TRACK_START } from "./trains.js";
import { wind, windOrRedo } from "./winding.js";

/** @import { Box, Plan } from "./geometry.js" */
/** @import { Laid } from "../../lib/wire.js" */

/**
 * @typedef {object} Shape
 * @property {"line" | "spinner" | "spinners" | "trains" | "feet"} kind
 * @property {number} aspect The table's width over its height.
 * @property {number} [maxPip]
 * @property {number} [trains]
 * @property {number} [arms] Round the centre of chicken feet.
 * @property {boolean} [inLine] Doubles lie along a line, not across it.
 * @property {number} [seat] Whose train lies nearest.
 * @property {boolean} [unfolded] Show trains at their whole length.
 */

/** @typedef {Plan & {tracks?: import("./trains.js").Track[], extent?: Box[]}} Arrangement */

/** The part of a shape that the game decides. @param {import("../../lib/wire.js").Rules} rules */
export const shapeOf = (rules) => ({
  kind: rules.layout,
  maxPip: rules.max_pip,
  trains: rules.players + 1,
  arms: rules.centre_arms,
  inLine: rules.matadors,
});

/** @param {Laid[]} layout @param {Shape} shape @returns {Arrangement} */
export function arrange(layout, shape) {
  return extend({ spots: [], tips: {} }, layout, shape);
}

/**
 * The same as `arrange`, but quicker when `plan` already holds the first tiles of `layout`.
 * @param {Plan} plan @param {Laid[]} layout @param {Shape} shape @returns {Arrangement}
 */
export function extend(plan, layout, shape) {
  if (shape.kind === "trains" && layout.length) return layTrains(layout, spacingFor(shape));
  return layout.slice(plan.spots.length).reduce((sofar, laid) => {
    if (shape.kind === "feet") return branch(sofar, laid, shape);
    if (shape.kind === "spinners") return spin(sofar, layout, shape.aspect);
    return windOrRedo(sofar, layout, tableFor(shape));
  }, plan);
}

/**
 * Where `laid` would land if nothing else moved. `plan` holds the tiles of `layout`.
 * @param {Plan} plan @param {Laid[]} layout @param {Laid} laid @param {Shape} shape
 */
export function landing(plan, layout, laid, shape) {
  if (shape.kind === "trains") return lay(laid, plan.tips[laid.end ?? ""]).spot;
  const at = plan.spots.length;
  if (shape.kind === "feet") return branch(plan, laid, shape).spots[at];
  if (shape.kind === "spinners") return spin(plan, [...layout, laid], shape.aspect, true).spots[at];
  return wind(plan, laid, tableFor(shape)).spots[at];
}

/** All that the camera should show: the tiles, and the marks at their ends. @param {Arrangement} plan */
export function extent({ spots, tips, extent }) {
  return extent ?? [...spots, ...Object.values(tips).map(markAt)];
}

/** Room for a whole set, wound in lanes. @param {Shape} shape @returns {import("./winding.js").Table} */
function tableFor({ kind, aspect, maxPip = 6, inLine }) {
  const tiles = ((maxPip + 1) * (maxPip + 2)) / 2;
  const spinner = kind === "spinner";
  const reach = Math.round(Math.sqrt(tiles * aspect * (spinner ? 7.5 : 5))) / 2;
  const height = Math.sqrt(tiles * 13) / aspect ** 0.4;
  return { reach, height, width: height * aspect, spinner, inLine };
}

/** @param {Shape} shape @returns {import("./trains.js").Spacing} */
function spacingFor({ aspect, trains = 3, seat = 0, unfolded }) {
  const twoSided = aspect > 1.4 && trains > 5;
  const sides = twoSided ? 2 : 1;
  const rows = Math.ceil(trains / sides);
  const height = Math.max(rows, 4.5) * LEAST_PITCH;
  const length = Math.max(Math.floor((height * aspect) / sides - TRACK_START - END_ROOM), 9);
  // Spread a few tracks over the height that their length leaves free.
  const free = (sides * (length + TRACK_START + END_ROOM)) / aspect;
  const pitch = unfolded ? LEAST_PITCH : Math.min(Math.max(free / rows, LEAST_PITCH), 3.6);
  return { trains, first: seat, twoSided, pitch, length: unfolded ? Infinity : length };
}

/** A few steps only, so that tiles stay put while a window is resized a little. @param {number} width @param {number} height */
export function aspectFor(width, height) {
  const ratio = width / height;
  if (ratio < 1.2) return ratio < 0.52 ? 0.8 : 1;
  return ratio < 1.9 ? 2 : 2.8;
}
