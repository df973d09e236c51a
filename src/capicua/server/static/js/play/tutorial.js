// The guided first game: one tip at a time, each when the game first calls for it.

import { choicesFor, tileOf } from "../board/actions.js";
import { halves } from "../board/pieces.js";
import { anyOf, noneOf } from "../board/say/ends.js";
import { find } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { endGuide, noteTip, tipsGiven } from "./tutorial_progress.js";

/** @import { View } from "../lib/wire.js" */

/** The tips that suit this turn, the most pressing first. @param {View} view @returns {[string, string][]} */
function tipsFor(view) {
  const { legal_actions: legal, ends, hand } = view;
  const playable = hand.filter((tile) => choicesFor(view, tile).length);
  const numbers = anyOf(ends.filter(({ open }) => open).map(({ pip }) => pip));
  const double = playable.find((tile) => new Set(halves(tile)).size === 1);
  const forked = playable.find((tile) => choicesFor(view, tile).length > 1);
  const lacked = view.voids.find((pips, seat) => pips.length && seat !== view.seat);
  /** @type {[string, unknown, string][]} */
  const tips = [
    ["lead", !ends.length, t("You start. Tap a raised tile to play it.")],
    [
      "draw",
      legal.includes("draw") && !playable.length,
      t("None of your tiles has a {numbers}. Tap the boneyard to draw a tile.", { numbers }),
    ],
    ["pass", legal.includes("pass"), t("Nothing fits and there is nothing to draw, so tap Pass.")],
    [
      "match",
      legal.some(tileOf),
      t("Match an end: you need a {numbers}. Tap a raised tile, or drag it to the table.", {
        numbers,
      }),
    ],
    [
      "fork",
      forked,
      t("{tile} fits more than one end. Tap it, then tap the place you prefer.", {
        tile: forked ?? "",
      }),
    ],
    [
      "last",
      hand.length === 1 && playable.length,
      t("Play your last tile to go out and win the round."),
    ],
    [
      "double",
      double,
      t(
        "{tile} is a double. It lies crosswise and matches only one number, so play it while you can.",
        { tile: double ?? "" },
      ),
    ],
    [
      "weight",
      playable.length > 1,
      t("Pips left in your hand count against you, so play high tiles early."),
    ],
    [
      "void",
      lacked,
      t("An opponent has no {numbers}. If the ends show only that, they cannot play.", {
        numbers: noneOf(lacked ?? []),
      }),
    ],
    [
      "variety",
      playable.length > 1,
      t("Keep many different numbers in your hand, and you will rarely be stuck."),
    ],
  ];
  // These tips speak of matching numbers.
  const untrue = view.matadors ? ["draw", "match", "fork", "double", "void"] : [];
  const apt = tips.filter(([name, suits]) => suits && !untrue.includes(name));
  return apt.map(([name, , text]) => [name, text]);
}

/** @param {import("../board/widget.js").Widget} widget @param {import("./playback.js").Playback} playback */
export function startTutorial(widget, playback) {
  const card = find(document, ".tip-card");
  const { code } = playback.table;
  let turn = "";
  const advise = () => {
    const { view } = widget;
    const now = `${view.round}/${view.moves.length}/${view.turn}`;
    if (now === turn) return;
    turn = now;
    const tips = view.legal_actions.length ? tipsFor(view) : [];
    // A game that is resumed shows this turn's tip again, and goes on from there.
    const earlier = Object.entries(tipsGiven(code)).filter(([, when]) => when !== now);
    const given = new Set(earlier.map(([name]) => name));
    // A beginner who is stuck needs the way out each time.
    const tip = tips.find(([name]) => !given.has(name) || name === "draw" || name === "pass");
    card.hidden = !tip;
    if (!tip) return;
    const text = given.size ? tip[1] : `${t("Be the first to play all your tiles.")} ${tip[1]}`;
    noteTip(code, tip[0], now);
    find(card, "p").textContent = text;
    widget.notices.announce(text);
  };
  playback.addEventListener("shown", advise);
  find(card, "button").onclick = () => {
    playback.removeEventListener("shown", advise);
    card.hidden = true;
    endGuide(code);
  };
}
