// Turns in words: what was just done, and what to do now.

import { N_, NP_, t, tn } from "../../lib/i18n.js";
import { choicesFor, readAction, tileOf } from "../actions.js";
import { STAR } from "../pieces.js";
import { isYou, playerName } from "../players.js";
import { headline, total } from "./awards.js";
import { anyOf, leaving } from "./ends.js";

/** @import { Move } from "../../lib/wire.js" */
/** @import { Scene } from "../types.js" */

const LONGEST_NAME = 11;

/** For each kind of action: its button, and the sentences for you and for another. @type {Record<string, string[]>} */
const WORDS = {
  play: ["", N_("You played {tile}."), N_("{name} played {tile}.")],
  draw: [NP_("action", "Draw"), N_("You drew a tile."), N_("{name} drew a tile.")],
  pass: [NP_("action", "Pass"), N_("You passed."), N_("{name} passed.")],
  yield: [N_("Let partner lead"), N_("You gave up the lead."), N_("{name} gave up the lead.")],
  stop: [N_("End turn"), N_("You ended your turn."), N_("{name} ended the turn.")],
  claim: [NP_("action", "Claim"), N_("You claimed a score."), N_("{name} claimed a score.")],
  muggins: [N_("Muggins!"), N_("You called muggins."), N_("{name} called muggins.")],
};

export const wordLabel = (/** @type {string} */ word) => t(WORDS[word][0]);

/** @param {Scene} scene @param {Move} move */
export function describeMove(scene, move) {
  if (scene.unsent && move === scene.view.moves.at(-1)) return t("Your move is not sent yet.");
  const { seat, action } = move;
  const tile = tileOf(action);
  const [, own, other] = WORDS[tile ? "play" : action];
  const bot = standIn(scene, seat, scene.view.moves.indexOf(move));
  return t(isYou(scene, seat) && !bot ? own : other, {
    tile: leaving(tile ?? "", action),
    name: bot || playerName(scene, seat),
  });
}

/** How the first tile came to the table, if nobody led it. @param {Scene} scene */
export function describeStart(scene, brief = false) {
  const { first_tile: start, layout } = scene.view;
  if (!start) return "";
  const { seat, drawn } = start;
  const [{ tile }] = layout;
  if (seat === null) return t("{tile} was turned up.", { tile });
  const laid = isYou(scene, seat)
    ? t("You laid {tile}.", { tile })
    : t("{name} laid {tile}.", { name: playerName(scene, seat), tile });
  if (brief) return laid;
  const search = drawn
    ? tn(
        "The centre was found by drawing {n} tile.",
        "The centre was found by drawing {n} tiles in turn.",
        drawn,
      )
    : t("The centre comes from a hand.");
  return `${search} ${laid}`;
}

/** The name of the bot that has taken a seat over by that move of the round, if one has.
 * @param {Scene} scene @param {number} seat @param {number} index */
function standIn({ seats, view }, seat, index) {
  const { bot_from: from, name } = seats[seat];
  const playing = from && (view.round === from[0] ? index >= from[1] : view.round > from[0]);
  return playing ? t("Bot ({name})", { name: name ?? "" }) : "";
}

/** A long name would push the rest of the prompt out of sight. @param {string} name */
function short(name) {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/** Whose turn it is, and what it asks of them. @param {Scene} scene */
export function prompt(scene) {
  const { result, turn, legal_actions: legal, ends, phase, round, moves } = scene.view;
  if (scene.unsent) return t("Your move is not sent yet.");
  if (result) return headline(scene, result);
  if (turn === null) return round ? t("The match is over") : t("Waiting for players");
  const bot = standIn(scene, turn, moves.length);
  if (bot || (!isYou(scene, turn) && !legal.length))
    return t("{name}’s turn", { name: short(bot || playerName(scene, turn)) });
  if (phase === "claim") return t("Did that score?");
  if (phase === "chain") return t("Play on, or stop");
  if (legal.includes("draw"))
    return legal.some(tileOf) ? t("Play, or draw") : t("Nothing fits: draw");
  if (legal.includes("pass")) return t("Nothing fits: pass");
  return ends.length ? t("Your turn") : t("Your lead");
}

/** What the player must choose, having picked up `tile`. @param {Scene} scene @param {string} tile */
export function question({ view }, tile) {
  const eitherWay = choicesFor(view, tile).some((action) => readAction(action).outer !== null);
  return eitherWay ? t("Which way round?") : t("Choose an end");
}

/** On the player's turn in a game with matadors, what the ends take, as briefly as their marks. @param {Scene} scene */
function needs({ view: { matadors, ends, legal_actions: legal } }) {
  if (!matadors || !ends.length || !legal.length) return "";
  const halves = ends.flatMap(({ pip }) => matadors.takes[pip] ?? []);
  return t("You need {needs}.", { needs: anyOf(halves, STAR) });
}

/** The line under the prompt: the running count, or what must be covered. @param {Scene} scene */
export function detail(scene) {
  const { ends, count, result, moves } = scene.view;
  const due = ends.filter((end) => end.due);
  if (result || scene.unsent) return "";
  if (ends.some((end) => end.first && end.open) && scene.view.legal_actions.length && due.length)
    return t("Start your own train first");
  if (due.length) {
    const tile = due[0].parent;
    return tn("{tile} needs {n} more tile", "{tile} needs {n} more tiles", due.length, { tile });
  }
  if (needs(scene)) return needs(scene);
  if (!moves.length && scene.view.first_tile) return describeStart(scene, true);
  // Where scores must be claimed, counting is the player's job.
  if (count?.length && !scene.rules.claims) {
    const terms = count.length > 1 ? ` = ${count.join("+")}` : "";
    return t("Count {total}", { total: total(count) }) + terms;
  }
  // The tile says more than the end of the turn that followed it.
  const last = moves.findLast(({ action }) => action !== "stop");
  return last ? describeMove(scene, last) : "";
}

/** What a screen reader needs in order to take the turn. @param {Scene} scene */
export function briefing(scene) {
  const open = scene.view.ends.filter((end) => end.open).map(({ pip }) => pip);
  const ends = open.length ? t("Play on {numbers}.", { numbers: anyOf(open) }) : "";
  const { matadors } = scene.view;
  if (matadors && ends)
    return `${prompt(scene)}. ${ends} ${t("You need {needs}.", { needs: matadors.needed })}`;
  const more = scene.view.count || scene.view.ends.some(({ due }) => due);
  return [`${prompt(scene)}.`, ends, more && !scene.rules.claims ? detail(scene) : ""]
    .join(" ")
    .trim();
}
