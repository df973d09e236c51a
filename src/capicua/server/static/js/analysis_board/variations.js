// The moves: the main line, then each variation from where it branches off.

import { readAction, tileOf } from "../board/actions.js";
import { avatar } from "../board/players.js";
import { endName, leaving } from "../board/say/ends.js";
import { wordLabel } from "../board/say/turns.js";
import { make } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { unbroken } from "../review/words.js";
import { button } from "./scene.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Board } from "../lib/wire.js" */
/** @typedef {Board["lines"][number][number]} Move */

/** @param {string[]} one @param {string[]} other */
function shared(one, other) {
  const differs = one.findIndex((move, at) => move !== other[at]);
  return differs < 0 ? one.length : differs;
}

/** "6-4", or "Draw 3-1". The end is named only where it tells two variations apart.
 * @param {Scene} scene @param {Move} move @param {Move[]} twins The same tile on other ends. */
function label(scene, { text, end }, twins) {
  const [action, drawn = ""] = text.split(" ");
  const tile = tileOf(action);
  if (!tile) return `${wordLabel(action)} ${drawn}`.trim();
  const elsewhere = twins.filter(
    (twin) => readAction(twin.text).letter !== readAction(action).letter,
  );
  if (!end || !elsewhere.length) return leaving(tile, action);
  const place =
    scene.rules.layout === "trains" || elsewhere.some((twin) => twin.end?.pip === end.pip)
      ? `${tile} (${endName(scene, end)})`
      : t("{play} on {pip}", { play: tile, pip: end.pip });
  return leaving(place, action);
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
      const twins = steps
        .filter((_, other) => shared(moves, lines[other]) === depth)
        .map((other) => other[depth])
        .filter((other) => tileOf(other.text) === tileOf(move));
      const step = steps[index][depth];
      const { seat } = step;
      // A move that the line on show shares keeps that line on show.
      const data = { line: String(depth < onPath ? line : index), at: String(depth + 1) };
      const number = make("small", "", `${depth + 1}.`);
      const words = make("span", "", ...unbroken(label(scene, step, twins)));
      const key = button("move", data, number, avatar(scene, seat), words);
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
