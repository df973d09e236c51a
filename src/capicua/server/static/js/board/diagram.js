// A still picture of a position, drawn by the table's own code. It needs css/board/pieces.css.

import { make } from "../lib/dom.js";
import { arrange, extent, shapeOf } from "./layout/arrange.js";
import { bounds, markAt } from "./layout/geometry.js";
import { endSign, lying, moveTo } from "./pieces.js";
import { drawRails } from "./tracks.js";

const MARGIN = 0.4;
const LARGEST_HALF = 40;

/**
 * The picture fills its parent's width, up to life size. It is decoration: give it a caption.
 * @param {Pick<import("../lib/wire.js").View, "layout" | "ends" | "matadors">} view
 * @param {import("../lib/wire.js").Rules} rules
 * @param {{aspect?: number, marked?: string[]}} [options] `marked`: tiles to ring.
 */
export function createDiagram({ layout, ends, matadors }, rules, { aspect = 2, marked = [] } = {}) {
  const plan = arrange(layout, { ...shapeOf(rules), aspect, trains: ends.length, unfolded: true });
  const { left, top, right, bottom } = bounds(extent(plan));
  const [width, height] = [right - left + 2 * MARGIN, bottom - top + 2 * MARGIN];
  const origin = make("div", "diagram-origin", ...drawRails(plan, ends));
  for (const spot of plan.spots) {
    const tile = origin.appendChild(lying(spot)).firstElementChild;
    tile?.classList.toggle("tile-marked", marked.includes(spot.tile));
  }
  for (const { letter, pip, open, due, counts } of ends) {
    const kind = `end${open ? "" : " end-closed"}${due ? " end-due" : ""}`;
    const mark = make("span", kind, endSign({ matadors }, { pip }));
    if (counts) mark.dataset.counts = `+${counts}`;
    const anchor = origin.appendChild(make("div", "anchor", mark));
    moveTo(anchor, markAt(plan.tips[letter]));
  }
  origin.style.fontSize = `${100 / width}cqw`;
  moveTo(origin, { x: MARGIN - left, y: MARGIN - top, angle: 0 });
  const diagram = make("div", "diagram-tiles", origin);
  diagram.ariaHidden = "true";
  diagram.style.aspectRatio = `${width} / ${height}`;
  diagram.style.maxWidth = `${width * LARGEST_HALF}px`;
  return diagram;
}
