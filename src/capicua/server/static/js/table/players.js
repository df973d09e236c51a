// What the players and their sides are called, and their badges.

import { t } from "../i18n.js";
import { icon, make } from "./dom.js";

/** @import { Scene } from "./types.js" */

/** @param {Scene} scene @param {number} seat */
export const sideOf = ({ rules }, seat) => (rules.teams ? seat % 2 : seat);

/** @param {Scene} scene */
export const ownSide = (scene) =>
  scene.view.seat === null ? null : sideOf(scene, scene.view.seat);

/** The player's own side first. @param {Scene} scene */
export function sidesInOrder(scene) {
  const count = scene.view.scores.length;
  return scene.view.scores.map((_, index) => (index + (ownSide(scene) ?? 0)) % count);
}

/** Which of several bots this is; 0 for the only one. @param {Scene} scene @param {number} seat */
function botNumber({ seats }, seat) {
  const bots = seats.filter(({ kind }) => kind === "bot");
  return bots.length > 1 ? bots.indexOf(seats[seat]) + 1 : 0;
}

/** @param {Scene} scene @param {number} seat */
export function playerName(scene, seat) {
  const { kind, name } = scene.seats[seat];
  if (seat === scene.view.seat) return t("player|You");
  if (kind !== "bot") return name ?? t("Empty seat");
  const number = botNumber(scene, seat);
  return number ? t("Bot {number}", { number }) : t("player|Computer");
}

/** @param {Scene} scene @param {number} side */
export function sideName(scene, side) {
  if (!scene.rules.teams) return playerName(scene, side);
  if (scene.view.seat !== null) return side === ownSide(scene) ? t("side|Us") : t("side|Them");
  return t("{one} and {other}", {
    one: playerName(scene, side),
    other: playerName(scene, side + 2),
  });
}

/** @param {Scene} scene @param {number} seat */
export function avatar(scene, seat) {
  const { kind, name } = scene.seats[seat];
  const number = kind === "bot" ? botNumber(scene, seat) : 0;
  const initial = [...(name ?? "")][0]?.toUpperCase();
  const own = seat === scene.view.seat;
  const face = number || (!own && initial) || icon(kind === "bot" ? "bot" : "person");
  const badge = make("span", "avatar", typeof face === "number" ? String(face) : face);
  badge.dataset.colour = String(sideOf(scene, seat) % 8);
  badge.ariaHidden = "true";
  return badge;
}
