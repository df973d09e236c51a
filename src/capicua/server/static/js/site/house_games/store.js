// The house games on this device. docs/choosing.md has the format.

import { t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";

const KEY = "house-games";
const VERSION = 1;
const LINK_FORMAT = "1";
const MOST = 50;

/** `rules` is the query that `Choice.rules_query` wrote. @typedef {{name: string, rules: string}} HouseGame */

const changes = new EventTarget();

/** Also when another tab makes the change. @param {() => void} listener */
export function whenChanged(listener) {
  changes.addEventListener("change", listener);
  addEventListener("storage", ({ key }) => (!key || key.endsWith(`.${KEY}`)) && listener());
}

function stored() {
  try {
    return JSON.parse(recall(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** Newest first. @returns {HouseGame[]} */
export function houseGames() {
  const { version, games } = stored();
  if (version !== VERSION || !Array.isArray(games)) return [];
  return games.filter((game) => typeof game?.name === "string" && typeof game.rules === "string");
}

/** As `typed_name` in Python has it, so that a name comes back from the form unchanged. @param {string} typed */
export function cleanName(typed) {
  const line = typed.replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, " ").normalize();
  const name = line.replace(/\s+/g, " ").trim();
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(name) ? name : "";
}

/** Names that differ only by capitals are one name. @param {string} name */
export function findGame(name) {
  return houseGames().find((game) => game.name.toLowerCase() === name.toLowerCase());
}

/**
 * It replaces any game of that name, and the one that is `renamed`.
 * @param {HouseGame} game @returns {string} Why it could not be saved, if so.
 */
export function saveGame(game, renamed = "") {
  if (!game.name) return t("Give it a name first.");
  const replaced = [findGame(game.name)?.name, renamed];
  const others = houseGames().filter(({ name }) => !replaced.includes(name));
  if (others.length >= MOST) return t("You have {n} house games. Delete one first.", { n: MOST });
  return write([game, ...others]);
}

/** @param {string} name @returns {string} Why it could not be deleted, if so. */
export function deleteGame(name) {
  return write(houseGames().filter((game) => game.name !== name));
}

/** @param {HouseGame[]} games */
function write(games) {
  if (stored().version > VERSION)
    return t("A newer Capicúa has saved games here. Reload the page, and try again.");
  const before = recall(KEY) ?? "{}";
  if (!remember(KEY, JSON.stringify({ version: VERSION, games }))) {
    // Or the page would go on listing a game that the next one will not have.
    remember(KEY, before);
    return t("This browser is not keeping anything. Copy the link instead.");
  }
  changes.dispatchEvent(new Event("change"));
  return "";
}

/** The query that opens a form on it. @param {HouseGame} game */
export function linkQuery({ name, rules }) {
  return `${new URLSearchParams({ house: name })}&${rules}&v=${LINK_FORMAT}`;
}
