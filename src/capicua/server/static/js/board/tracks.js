// What lies under the tiles: the trains' rails, and the dotted link across a broken arm.

import { make, makeSvg } from "../lib/dom.js";
import { step } from "./layout/geometry.js";
import { moveTo } from "./pieces.js";

/** @import { Arrangement } from "./layout/arrange.js" */
/** @import { Track } from "./layout/trains.js" */
/** @import { End } from "../lib/wire.js" */

/** @param {Arrangement} plan @param {End[]} ends @returns {Element[]} */
export function drawRails({ tracks = [], spots }, ends) {
  const paths = tracks.map(({ letter, start, length }) => {
    const side = Math.sign(start.x);
    const bend = `M0 0C${1.5 * side} 0 ${0.4 * side} ${start.y} ${start.x - 0.8 * side} ${start.y}`;
    const end = ends.find((each) => each.letter === letter);
    const d = `${bend}H${start.x + length * side}`;
    return makeSvg(
      "g",
      { class: end?.open ? "rail-open" : "" },
      makeSvg("path", { class: "rail-bed", d }),
      makeSvg("path", { class: "rail-ties", d }),
    );
  });
  for (const { link, x, y } of spots) {
    if (!link) continue;
    paths.push(makeSvg("path", { class: "link", d: `M${link.x} ${link.y}L${x} ${y}` }));
  }
  const rails = makeSvg("svg", { class: "rails", viewBox: "0 0 1 1" }, ...paths);
  rails.ariaHidden = "true";
  return [rails, ...(tracks.length ? [make("div", "turntable")] : [])];
}

/** Put `content` on a track, `along` it from the start. @param {Track} track @param {number} along @param {HTMLElement} content */
export function onTrack(track, along, content) {
  const holder = make("div", "anchor", content);
  moveTo(holder, { ...step(track.start, along), angle: 0 });
  return holder;
}
