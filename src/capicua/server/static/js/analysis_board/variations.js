// The moves: the main line, then each variation from where it branches off.

import { tileOf } from "../board/actions.js";
import { avatar } from "../board/players.js";
import { wordLabel } from "../board/say/turns.js";
import { make } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "./scene.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Board } from "../lib/wire.js" */

/** @param {string[]} one @param {string[]} other */
function shared(one, other) {
  const differs = one.findIndex((move, at) => move !== other[at]);
  return differs < 0 ? one.length : differs;
}

/** "6-4", or "Draw 3-1". The end is named only where it tells two variations apart. @param {string} move @param {boolean} withEnd */
function label(move, withEnd) {
  const [action, drawn = ""] = move.split(" ");
  const tile = tileOf(action);
  return tile ? (withEnd ? action : tile) : `${wordLabel(action)} ${drawn}`.trim();
}

/** @param {Scene} scene @param {Board} board */
export function variationsPanel(scene, { lines: steps, line, at, names }) {
  const lines = steps.map((each) => each.map(({ text }) => text));
  if (!lines[0].length) {
    return [
      make(
        "p",
        "note",
        t("No moves yet. Make one; go back and make another to start a variation."),
      ),
    ];
  }
  const rows = lines.map((moves, index) => {
    const from = index ? shared(moves, lines[index - 1]) : 0;
    const onPath = shared(moves, lines[line]);
    const keys = moves.slice(from).map((move, offset) => {
      const depth = from + offset;
      const twin = lines.some(
        (other) => shared(moves, other) === depth && tileOf(other[depth] ?? "") === tileOf(move),
      );
      const { seat } = steps[index][depth];
      // A move that the line on show shares keeps that line on show.
      const data = { line: String(depth < onPath ? line : index), at: String(depth + 1) };
      const number = make("small", "", `${depth + 1}.`);
      const key = button("move", data, number, avatar(scene, seat), label(move, twin));
      key.ariaDescription = names[seat];
      key.classList.toggle("on-path", depth < onPath);
      key.ariaCurrent = depth < onPath && depth + 1 === at ? "true" : null;
      return key;
    });
    return make("li", index ? "variation" : "", ...keys);
  });
  const tools = [
    line > 0 && button("key", { change: "promote" }, t("Make it the main line")),
    at > 0 && button("key", { change: "cut" }, t("Delete from this move")),
  ];
  return [make("ol", "lines", ...rows), make("div", "line-tools", ...tools)];
}
