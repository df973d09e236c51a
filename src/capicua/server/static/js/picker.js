/** The dialog that chooses the world, the pips and the sound. */

import * as sound from "./sound.js";
import { createBack, createTile, pipStyle, setPipStyle } from "./tile.js";
import { arrival, currentWorld, setWorld, sheetFor, worldSheets } from "./worlds.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("world-picker"));
const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));
const failure = /** @type {HTMLElement} */ (dialog.querySelector(".picker-failure"));

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {string} name */
const ownSheet = (name) => new URL(`../css/${name}.css`, import.meta.url).href;

/** @param {ParentNode} parent @param {string} href */
const addSheet = (parent, href) => arrival(parent.appendChild(sheetFor(href)));

/** @param {string} className @param {Element[]} children */
function box(className, ...children) {
  const element = Object.assign(document.createElement("span"), { className });
  element.append(...children);
  return element;
}

/** A small table from the world's own files, in a shadow root to keep worlds apart. @param {HTMLElement} host */
async function preview(host) {
  const root = host.attachShadow({ mode: "open" });
  const sheets = [
    ...["tile", "scene", "preview"].map(ownSheet),
    ...worldSheets(host.dataset.preview ?? ""),
  ];
  await Promise.all(sheets.map((href) => addSheet(root, href)));
  root.append(box("vista"), box("surface", createTile(3, 5), createTile(5, 5), createBack()));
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
    // The toolbar takes the world's colour only where the scene fills the page.
    const toolbar = document.querySelector(":root:has(.scene) meta[name=theme-color]");
    toolbar?.setAttribute("content", dataset.color ?? "");
    sound.play("place");
    sound.play("turn", { delay: 0.2, quiet: true });
  },
  pips: ({ value }) => setPipStyle(value),
  sound({ checked }) {
    sound.setMuted(!checked);
    sound.play("place", { quiet: true });
  },
  volume({ valueAsNumber }) {
    sound.setVolume(valueAsNumber);
    sound.play("place", { quiet: true });
  },
  vibrate({ checked }) {
    sound.setVibrates(checked);
    sound.play("place");
  },
};

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement) CHANGES[target.name](target);
});
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog) dialog.close();
});
for (const host of dialog.querySelectorAll("span")) {
  if (host.dataset.preview) preview(host);
  if (host.dataset.sample) host.append(createTile(9, 5));
}
if (!("vibrate" in navigator)) field("vibrate").closest("label")?.setAttribute("hidden", "");
const styled = addSheet(document.head, ownSheet("picker"));

export async function openPicker() {
  await styled;
  showChoices();
  if (!dialog.open) dialog.showModal();
}
