/** Changes the world. The server keeps it in a cookie, so the next page starts in the right one. */

import { version } from "../lib/app.js";
import { recall, remember } from "../lib/storage.js";

const currentSheet = () => /** @type {HTMLLinkElement} */ (document.getElementById("world"));

/** The id of the world on show. */
export const currentWorld = () => currentSheet().dataset.world ?? "";

/** A table with a ladder's opponent stands in that opponent's world. */
const tableWorld = () => document.documentElement.dataset.tableWorld;

/** Its colours, then its pictures. @param {string} id */
export const worldSheets = (id) =>
  ["world", "pictures"].map((name) => new URL(`../${id}/${name}.css`, currentSheet().href).href);

/** @param {string} href */
export const sheetFor = (href) =>
  Object.assign(document.createElement("link"), { rel: "stylesheet", href });

/** @param {HTMLLinkElement} sheet @returns {Promise<boolean>} false if it could not be loaded */
export function whenLoaded(sheet) {
  return new Promise((resolve) => {
    sheet.onload = () => resolve(true);
    sheet.onerror = () => resolve(false);
  });
}

/** @type {HTMLLinkElement[]} */
let wanted = [];
let saving = Promise.resolve(true);

/** One at a time, so that the last choice is the one kept. @param {string} world */
function save(world) {
  if (version) return true;
  saving = saving
    .then(() =>
      fetch("/world", { method: "POST", body: new URLSearchParams({ world }), keepalive: true }),
    )
    .then(
      ({ ok }) => ok,
      () => false,
    );
  return saving;
}

/**
 * Show a world once its sheets have come, so that the table is never unstyled.
 * @param {string} id @param {boolean} [keep] Whether it is the player's choice for other pages too.
 * @returns {Promise<boolean>} false if it could not be loaded or kept
 */
export async function setWorld(id, keep = true) {
  const sheets = worldSheets(id).map((href) => Object.assign(sheetFor(href), { media: "not all" }));
  wanted = sheets;
  currentSheet().after(...sheets);
  const loaded = (await Promise.all(sheets.map(whenLoaded))).every(Boolean);
  const ready = loaded && (wanted !== sheets || !keep || (await save(id)));
  if (!ready || wanted !== sheets) {
    for (const sheet of sheets) sheet.remove();
    return ready;
  }
  for (const old of document.querySelectorAll("link[data-world]")) old.remove();
  for (const sheet of sheets) {
    sheet.media = "all";
    sheet.dataset.world = id;
  }
  sheets[0].id = "world";
  if (keep) remember("world", id);
  document.dispatchEvent(new Event("worldchange"));
  return true;
}

// Back restores a page as it was left, and the server has not heard of a change made offline.
window.addEventListener("pageshow", () => {
  const chosen = recall("world");
  if (chosen && chosen !== currentWorld() && !tableWorld()) setWorld(chosen);
});

// A local table learns its opponent only from the engine.
document.addEventListener("pagefill", () => {
  const world = tableWorld();
  if (world && world !== currentWorld()) setWorld(world, false);
});
