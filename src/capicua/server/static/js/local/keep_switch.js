// The switch "Keep for offline play", with its progress bar.

import { find, setText } from "../lib/dom.js";
import { N_, t } from "../lib/i18n.js";
import { Refusal } from "../lib/net/api.js";
import { remember } from "../lib/storage.js";
import { askToPersist } from "./engine.js";
import { forget, keep, keeper } from "./keep.js";

const TEXTS = {
  storing: N_("Storing the game on this device…"),
  ready: N_("Ready. Every game now plays with no connection, up to the level Hard."),
  full: N_("This device has no room for it. Free some space, and try again."),
  failed: N_("It could not be stored. Check your connection, and try again."),
};

/** @param {HTMLElement} card */
export function setUpSwitch(card) {
  const toggle = /** @type {HTMLInputElement} */ (find(card, "input"));
  const bar = /** @type {HTMLProgressElement} */ (find(card, "progress"));
  const text = find(card, "p");
  const offer = text.textContent ?? "";
  const draw = () => {
    const { state, progress, detail } = keeper;
    const refused = state === "failed" && detail && new Refusal(detail, 0).message;
    toggle.checked = state === "storing" || state === "ready";
    setText(text, refused || (state === "off" ? offer : t(TEXTS[state])));
    card.dataset.state = state;
    bar.hidden = state !== "storing";
    bar.value = progress;
  };
  keeper.addEventListener("change", draw);
  if (keeper.state !== "off") draw();
  toggle.onchange = () => {
    if (!toggle.checked) return forget();
    remember("world", find(document, "#world").dataset.world ?? "");
    askToPersist();
    keep(true);
  };
}
