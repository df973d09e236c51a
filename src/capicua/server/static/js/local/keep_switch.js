// The switch "Keep for offline play", with its progress bar.

import { find, setText } from "../lib/dom.js";
import { N_, t } from "../lib/i18n.js";
import { remember } from "../lib/storage.js";
import { askToPersist } from "./engine.js";
import { forget, keep, keeper } from "./keep.js";

const TEXTS = {
  storing: N_("Storing the game on this device…"),
  ready: N_("Ready. Every game now plays with no connection, and has hints."),
  full: N_("This device has no room for it. Free some space, and try again."),
  paused: N_("Not stored yet: the download was cut short. It goes on when you are back online."),
};

/** @param {HTMLElement} card */
export function setUpSwitch(card) {
  const toggle = /** @type {HTMLInputElement} */ (find(card, "input"));
  const bar = /** @type {HTMLProgressElement} */ (find(card, "progress"));
  const text = find(card, "p");
  const offer = text.textContent ?? "";
  const draw = () => {
    const { state, progress, detail } = keeper;
    toggle.checked = ["storing", "paused", "ready"].includes(state);
    setText(text, state === "off" ? offer : state === "refused" ? detail : t(TEXTS[state]));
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
