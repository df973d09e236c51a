// Lays out a round tile by tile, and reports what is wrong with it.
// The checks work from the tiles' corners, and share no geometry with the code under test.

import { fit } from "../../../src/capicua/server/static/js/board/camera.js";
import {
  arrange,
  aspectFor,
  extend,
  extent,
} from "../../../src/capicua/server/static/js/board/layout/arrange.js";
import { bounds } from "../../../src/capicua/server/static/js/board/layout/geometry.js";

const HAIR = 1e-6;

/** The corners of the part of a tile from `from` to `to` along it. */
function corners({ x, y, angle }, from = -1, to = 1) {
  const [c, s] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const points = [
    [from, -0.5],
    [to, -0.5],
    [to, 0.5],
    [from, 0.5],
  ];
  return points.map(([along, side]) => [x + along * c - side * s, y + along * s + side * c]);
}

/** The widest gap along any edge's normal: 0 when two shapes touch, below it when they overlap. */
function gap(one, other) {
  let widest = -Infinity;
  for (const [shape, rest] of [
    [one, other],
    [other, one],
  ]) {
    shape.forEach(([x, y], index) => {
      const [toX, toY] = shape[(index + 1) % 4];
      const length = Math.hypot(toX - x, toY - y);
      const beyond = rest.map(([px, py]) => ((px - x) * (toY - y) - (py - y) * (toX - x)) / length);
      widest = Math.max(widest, Math.min(...beyond));
    });
  }
  return widest;
}

function* faultsOf(plan, { kind, inLine }, layout) {
  const onA = layout.find(({ end }) => end === "A");
  const shown = plan.spots.filter(({ folded }) => !folded);
  for (const [index, spot] of shown.entries()) {
    for (const other of shown.slice(0, index)) {
      const near = (spot.x - other.x) ** 2 + (spot.y - other.y) ** 2 < 2.3 ** 2;
      if (near && gap(corners(spot), corners(other)) < -HAIR)
        yield `${spot.tile} overlaps ${other.tile}`;
    }
    const parent = shown.find(({ tile }) => tile === spot.parent);
    // Rails join a train to its engine.
    if (!parent || spot.link || (kind === "trains" && parent === shown[0])) continue;
    // With matadors, halves do not match: the lead's inner half takes its tile at A.
    const number = !inLine ? spot.inner : parent[spot.tile === onA?.tile ? "inner" : "outer"];
    const matching = corners(
      parent,
      parent.inner === number ? -1 : 0,
      parent.outer === number ? 1 : 0,
    );
    const double = spot.inner === spot.outer && !inLine;
    if (Math.abs(gap(corners(spot, -1, double ? 1 : 0), matching)) > HAIR) {
      yield `${spot.tile} does not touch the ${spot.inner} of ${parent.tile}`;
    }
    const afterCorner = parent.inner === parent.outer || kind === "feet";
    if (double && !afterCorner && Math.abs(spot.angle - parent.angle) % 180 !== 90) {
      yield `${spot.tile} is not crosswise`;
    }
  }
}

export function measure({ layout, ends, screen, boards, ...rest }) {
  const shape = { ...rest, aspect: aspectFor(screen.width, screen.height) };
  const faults = [];
  let plan = arrange(shape.kind === "trains" ? layout : [], shape);
  let smallest = Infinity;
  let moved = false;
  for (let count = plan.spots.length + 1; count <= layout.length; count++) {
    const next = extend(plan, layout.slice(0, count), shape);
    moved ||= plan.spots.some(({ x, y }, at) => x !== next.spots[at].x || y !== next.spots[at].y);
    plan = next;
    if (boards) smallest = Math.min(smallest, fit(bounds(extent(plan)), boards[count - 1]).half);
  }
  faults.push(...faultsOf(plan, shape, layout));
  const all = bounds(extent(plan));
  for (const { letter, parent } of ends) {
    const tip = plan.tips[letter];
    const inSight =
      tip && tip.x >= all.left && tip.x <= all.right && tip.y >= all.top && tip.y <= all.bottom;
    const folded = plan.spots.find(({ tile }) => tile === parent).folded;
    if (!inSight || folded || tip.parent !== parent) faults.push(`end ${letter} does not show`);
    if (shape.kind !== "spinners") continue;
    const mark = corners(tip, 0, 1);
    if (plan.spots.some((spot) => gap(mark, corners(spot)) < -HAIR))
      faults.push(`end ${letter} is under a tile`);
  }
  const links = plan.spots.filter(({ link }) => link).length;
  return { faults, smallest, moved, links, folds: plan.spots.some(({ folded }) => folded) };
}
