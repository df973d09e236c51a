// What the panels say of the position: each play's value, the unseen tiles, and the exact result.

import { tileOf } from "../board/actions.js";
import { playerName, sideName, sideOf } from "../board/players.js";
import { headline } from "../board/say/awards.js";
import { make } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { unseenTilesPanel } from "../review/unseen_tiles.js";
import { actionName, figure, percent, unbroken } from "../review/words.js";
import { button, face, knows } from "./scene.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Board, Option } from "../lib/wire.js" */
/** @import { Found } from "./searches.js" */

const note = (/** @type {string} */ text) => make("p", "note", text);

/** What the figures rest on, and the heads of their columns. @param {string} text @param {string[]} columns */
function basis(text, ...columns) {
  const heads = columns.map((column) => make("span", "", column));
  return make("div", "basis", make("h2", "", text), ...heads);
}

/** Why there are no figures yet. @param {Found | undefined} found */
function waiting(found) {
  if (!found)
    return [make("p", "note thinking", t("Thinking (the very first time can take half a minute)"))];
  if (!found.refusal) return [];
  return [
    note(found.refusal),
    ...(found.mayRetry ? [button("key", { retry: "" }, t("Ask again"))] : []),
  ];
}

/** @param {Scene} scene @param {string} action @param {(Node | false)[]} more */
function playRow(scene, action, ...more) {
  const tile = tileOf(action);
  const words = make("span", "", ...unbroken(actionName(scene, action)));
  const name = make("span", "play-name", tile && face(tile), words);
  return button("play", { play: action }, name, ...more);
}

/** @param {number} points @param {number} digits */
const lead = (points, digits) =>
  figure(points, digits, { signDisplay: "exceptZero" }).replace("-", "−");

/** Rounded up, so that an estimate never looks exact. @param {number} error */
const bar = (error) => figure(Math.ceil(10 * error - 1e-9) / 10 || 0, 1);

/** @param {string} value @param {string} error @param {string} spoken */
function measure(value, error, spoken) {
  const small = make("small", "", error && ` ±${error}`);
  return make("span", "measure", make("span", "visually-hidden", ` ${spoken} `), value, small);
}

/** @param {Scene} scene @param {Option} option */
function optionRow(scene, option) {
  const { chance, chance_error: chanceError, points, points_error: pointsError } = option;
  const row = playRow(
    scene,
    option.action,
    measure(percent(chance, 1), bar(100 * chanceError), t("Wins")),
    measure(lead(points, 1), bar(pointsError), t("Points")),
    option.reason !== null && make("span", "play-reason", ...unbroken(`${option.reason}.`)),
  );
  row.classList.toggle("best", option.close);
  return row;
}

/** @param {Scene} scene @param {Board} board @param {Found | undefined} found */
export function playsPanel(scene, board, found) {
  const { choices, outcome } = board;
  const { turn, result } = scene.view;
  if (turn === null) {
    const title = result ? headline(scene, result) : t("The round is over");
    return [basis(title), ...outcome.map(note)];
  }
  const name = playerName(scene, turn);
  const rows = () => choices.map((action) => playRow(scene, action));
  if (!knows(board, turn)) {
    return [
      basis(t("What does {name} do?", { name })),
      make("div", "possible", ...rows()),
      note(t("These are all that {name} might do. Values need the whole hand.", { name })),
    ];
  }
  const options = found?.advice?.options;
  const title = t("On what {name} can know", { name });
  if (!options) return [basis(title), ...rows(), ...waiting(found)];
  return [
    basis(title, t("Wins"), t("Points")),
    ...options.map((option) => optionRow(scene, option)),
    note(
      t(
        "The chance of winning the match, and the lead that this round should bring. Each ± is a 95% error bar.",
      ),
    ),
  ];
}

/** @param {Scene} scene @param {Found | undefined} found */
export function tilesPanel(scene, found) {
  if (scene.view.turn === null) return [basis(t("The round is over"))];
  if (!found?.advice) return waiting(found);
  const { seat, tiles } = found.advice;
  const title =
    seat === null
      ? t("On what a spectator can know")
      : t("On what {name} can know", { name: playerName(scene, seat) });
  return [basis(title), ...unseenTilesPanel({ ...scene, view: { ...scene.view, seat } }, tiles)];
}

/** @param {Scene} scene @param {Found | undefined} found */
export function exactPanel(scene, found) {
  const { turn, scores } = scene.view;
  if (turn === null) return [basis(t("The round is over"))];
  const title = t("With all hands open");
  if (!found?.exact) return [basis(title), ...waiting(found)];
  const { values } = found.exact;
  const name = sideName(scene, sideOf(scene, turn));
  const rows = values.map(({ action, points }) => {
    const row = playRow(scene, action, measure(lead(points, 0), "", t("Points")));
    row.classList.toggle("best", points === values[0].points);
    return row;
  });
  const meaning =
    scores.length > 2
      ? t(
          "Exact: how this round ends for {name} against all the others together, if everyone sees every tile and plays perfectly.",
          { name },
        )
      : t(
          "Exact: the lead that this round brings {name}, if everyone sees every tile and plays perfectly.",
          { name },
        );
  return [basis(title, t("Points")), ...rows, note(meaning)];
}
