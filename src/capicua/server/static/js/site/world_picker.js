/** The dialog that chooses the world, the pips and the sound. */

import { make } from "../lib/dom.js";
import * as sound from "../lib/sound_settings.js";
import { createBack, createTile, pipStyle, setPipStyle } from "../lib/tile.js";
import { currentWorld, setWorld, sheetFor, whenLoaded, worldSheets } from "./worlds.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("world-picker"));
const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));
const failure = /** @type {HTMLElement} */ (dialog.querySelector(".picker-failure"));

/** Loaded with the dialog, as only a table needs it otherwise. @type {typeof import("../lib/sound.js") | null} */
let player = null;

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {string} name */
const ownSheet = (name) => new URL(`../../css/${name}.css`, import.meta.url).href;

/** @param {ParentNode} parent @param {string} href */
const addSheet = (parent, href) => whenLoaded(parent.appendChild(sheetFor(href)));

/**
 * A small table from the world's own files, in a shadow root to keep worlds apart.
 * @param {HTMLElement} host
 * @returns {Promise<boolean>} false if it could not be loaded
 */
async function preview(host) {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  if (root.childElementCount) return true;
  // What shows of the world until its files come.
  host.style.backgroundColor = host.closest("label")?.querySelector("input")?.dataset.color ?? "";
  const sheets = [
    ...["lib/tile", "lib/scene", "site/world_preview"].map(ownSheet),
    ...worldSheets(host.dataset.preview ?? ""),
  ];
  const loaded = (await Promise.all(sheets.map((href) => addSheet(root, href)))).every(Boolean);
  if (loaded)
    root.append(
      make("span", "vista"),
      make("span", "surface", createTile(3, 5), createTile(5, 5), createBack()),
    );
  else root.replaceChildren();
  return loaded;
}

/** Previews cost nothing until they are seen, and one that failed is tried again. */
async function showPreviews() {
  const hosts = [...dialog.querySelectorAll("span")].filter((host) => host.dataset.preview);
  if (!(await Promise.all(hosts.map(preview))).every(Boolean)) failure.hidden = false;
}

function showChoices() {
  field("world").value = currentWorld();
  field("pips").value = pipStyle();
  field("sound").checked = !sound.isMuted();
  field("volume").value = String(sound.volume());
  field("vibrate").checked = sound.vibrates();
}

/** @type {Record<string, (input: HTMLInputElement) => unknown>} */
const CHANGES = {
  async world({ value, dataset }) {
    failure.hidden = await setWorld(value);
    if (!failure.hidden) return showChoices();
    if (value !== currentWorld()) return;
    showPreviews();
    // The toolbar takes the world's colour only where the scene fills the page.
    const toolbar = document.querySelector(":root:has(.scene) meta[name=theme-color]");
    toolbar?.setAttribute("content", dataset.color ?? "");
    player?.play("place");
    player?.play("turn", { delay: 0.2, quiet: true });
  },
  pips: ({ value }) => setPipStyle(value),
  sound({ checked }) {
    sound.setMuted(!checked);
    player?.play("place", { quiet: true });
  },
  volume({ valueAsNumber }) {
    sound.setVolume(valueAsNumber);
    player?.play("place", { quiet: true });
  },
  vibrate({ checked }) {
    sound.setVibrates(checked);
    player?.play("place");
  },
};

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement) CHANGES[target.name](target);
});
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog) dialog.close();
});
if (!("vibrate" in navigator)) field("vibrate").closest("label")?.setAttribute("hidden", "");

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof Element && target.closest("[data-open-worlds]"))) return;
  dialog.querySelector("[data-sample]")?.replaceChildren(createTile(9, 5));
  failure.hidden = true;
  showChoices();
  showPreviews();
  dialog.showModal();
  // Without a connection the choices still work, in silence.
  player = await import("../lib/sound.js").catch(() => null);
});
