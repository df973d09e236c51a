// What the players and their sides are called, and their badges.

import { icon, make } from "../lib/dom.js";
import { t, tp } from "../lib/i18n.js";
import { letter } from "./layout/geometry.js";

/** @import { Scene } from "./types.js" */

/** @param {Scene} scene @param {number} seat */
export const sideOf = ({ seats }, seat) => seats[seat].side;

/** @param {Scene} scene */
export const ownSide = (scene) =>
  scene.view.seat === null ? null : sideOf(scene, scene.view.seat);

/** @param {Scene} scene @param {number | null} seat */
export const isYou = ({ named, view }, seat) => !named && seat !== null && seat === view.seat;

/** The player's own side first. @param {Scene} scene */
export function sidesInOrder(scene) {
  const count = scene.view.scores.length;
  return scene.view.scores.map((_, index) => (index + (ownSide(scene) ?? 0)) % count);
}

/** Tells several bots apart. A number would read as pips. @param {Scene} scene @param {number} seat */
function botLetter({ seats }, seat) {
  const bots = seats.filter(({ kind, opponent }) => kind === "bot" && !opponent);
  return bots.length > 1 ? letter(bots.indexOf(seats[seat])) : "";
}

/** @param {Scene} scene @param {number} seat */
export function playerName(scene, seat) {
  const { kind, name, opponent } = scene.seats[seat];
  if (isYou(scene, seat)) return tp("player", "You");
  if (opponent) return opponent.name;
  if (kind !== "bot") return name ?? t("Empty seat");
  const which = botLetter(scene, seat);
  return which ? t("Bot {letter}", { letter: which }) : tp("player", "Computer");
}

/** @param {Scene} scene @param {number} side */
export function sideName(scene, side) {
  const names = scene.seats.flatMap((each, seat) =>
    each.side === side ? playerName(scene, seat) : [],
  );
  if (!scene.rules.teams) return names[0];
  if (isYou(scene, scene.view.seat))
    return side === ownSide(scene) ? tp("side", "Us") : tp("side", "Them");
  return new Intl.ListFormat(document.documentElement.lang).format(names);
}

/** @param {string} id */
function portrait(id) {
  const { href } = new URL(`../../portraits/${id}.svg`, import.meta.url);
  return Object.assign(make("img"), { src: href, alt: "" });
}

/** @param {Scene} scene @param {number} seat */
export function avatar(scene, seat) {
  const { kind, name, opponent } = scene.seats[seat];
  const initial = kind === "bot" ? botLetter(scene, seat) : [...(name ?? "")][0]?.toUpperCase();
  const own = isYou(scene, seat);
  const face = (!own && initial) || icon(kind === "bot" ? "bot" : "person");
  // The robot stays beside a portrait, for plates with no room for the word.
  const badge = opponent
    ? make("span", "avatar portrait", portrait(opponent.id), icon("bot"))
    : make("span", "avatar", face);
  badge.dataset.colour = String(sideOf(scene, seat) % 10);
  badge.ariaHidden = "true";
  return badge;
}
