// The move list and the score sheet.

import { make } from "../lib/dom.js";
import { t, tp } from "../lib/i18n.js";
import { createTile } from "../lib/tile.js";
import { tileOf } from "./actions.js";
import { halves } from "./pieces.js";
import { avatar, sideName, sidesInOrder } from "./players.js";
import { awardsOf, carried, describeAward } from "./say/awards.js";
import { lackedAt } from "./say/ends.js";
import { describeMove, describeStart } from "./say/turns.js";

/** @import { SheetLine } from "../lib/wire.js" */
/** @import { Scene } from "./types.js" */

/** The latest move first. @param {Scene} scene */
export function moveList(scene) {
  const { moves } = scene.view;
  const start = scene.view.first_tile ? [make("p", "muted", describeStart(scene))] : [];
  if (!moves.length) return [make("p", "muted", t("No moves yet in this round.")), ...start];
  const items = moves.map((move) => {
    const tile = tileOf(move.action);
    const [high, low] = tile ? halves(tile) : [];
    const numbers = lackedAt(scene.view, move);
    const notes = [
      ...(numbers ? [t("No {numbers}", { numbers })] : []),
      ...awardsOf(move).map((award) => describeAward(scene, award)),
    ];
    const words = make(
      "span",
      "",
      describeMove(scene, move),
      " ",
      make("small", "", notes.join(" ")),
    );
    return make("li", "", avatar(scene, move.seat), words, tile !== null && createTile(high, low));
  });
  const list = make("ol", "move-list", ...items.reverse());
  list.reversed = true;
  return [list, ...start];
}

/** @param {Scene} scene @param {SheetLine[]} sheet */
export function scoreSheet(scene, sheet) {
  const { view, rules } = scene;
  const sides = sidesInOrder(scene);
  const row = (/** @type {string} */ label, /** @type {number[]} */ points, blank = "0") => {
    const heading = make("th", "", label);
    heading.scope = "row";
    return make(
      "tr",
      "",
      heading,
      ...sides.map((side) => make("td", "", String(points[side] || blank))),
    );
  };
  const rows = sheet
    .filter(({ round }) => round < view.round || (round === view.round && view.result))
    .map(({ round, points, scores, ending }) => {
      const reset = points.some(Boolean) && !scores.some(Boolean);
      const note = reset ? t("all back to 0") : ending === "blocked" ? tp("round", "blocked") : "";
      return row(note ? `${round} · ${note}` : String(round), points, "–");
    });
  const state = view.turn === null ? tp("round", "not finished") : tp("round", "in play");
  if (!view.result && view.round) rows.push(row(`${view.round} · ${state}`, view.points, "–"));
  // A game taken up from a position may begin with points on the board.
  const first = sheet[0] ?? view;
  const brought = first.scores.map((score, side) => score - first.points[side]);
  if (first.round > 1 && brought.some((score) => score > 0))
    rows.unshift(row(tp("sheet", "Before"), brought, "–"));
  const crowded = sides.length > 4;
  const headings = sides.map((side) => {
    const name = make("span", crowded ? "visually-hidden" : "", sideName(scene, side));
    return make("th", "", crowded && avatar(scene, side), name);
  });
  const table = make(
    "table",
    crowded ? "sheet crowded" : "sheet",
    make("thead", "", make("tr", "", make("th", "", t("Round")), ...headings)),
    make("tbody", "", ...rows),
    make("tfoot", "", row(t("Total"), view.scores)),
  );
  table.style.setProperty("--sides", String(sides.length));
  const { target } = rules;
  const notes = [
    target && view.lowest_wins && t("Stay under {target}: reaching it ends the match.", { target }),
    view.lowest_wins
      ? t("The lowest total wins.")
      : target && t("Playing to {target}.", { target }),
    carried(view),
  ];
  return [table, make("p", "muted", notes.filter(Boolean).join(" "))];
}
