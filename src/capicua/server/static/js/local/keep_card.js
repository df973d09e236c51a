// The card with the switch for offline play. It loads the rest only for those who use it.

import { version } from "../lib/app.js";
import { find, setText } from "../lib/dom.js";
import { recall } from "../lib/storage.js";

const card = find(document, "#keep");
const toggle = /** @type {HTMLInputElement} */ (find(card, "input"));
const loadSwitch = async () => (await import("./keep_switch.js")).setUpSwitch(card);

if (!navigator.serviceWorker) {
  const state = find(card, "p");
  find(card, "label").hidden = true;
  setText(state, (isSecureContext ? state.dataset.refused : state.dataset.insecure) ?? "");
} else if (version || recall("offline")) loadSwitch();
else {
  toggle.onchange = async () => {
    try {
      await loadSwitch();
      toggle.dispatchEvent(new Event("change"));
    } catch {
      toggle.checked = false;
    }
  };
}
