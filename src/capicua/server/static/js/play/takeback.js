// The key that takes back a move against the computer.

import { find } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { reason } from "../lib/net/api.js";

/**
 * @param {import("../board/widget.js").Widget} widget @param {import("./playback.js").Playback} playback
 * @param {(seq: number) => Promise<void>} send
 */
export function setUpTakeback(widget, playback, send) {
  const key = find(widget.root, ".take-back");
  /** It is on the page only where a takeback would cost a ladder's rung. */
  const warning = document.querySelector("dialog#take-back");
  /** The action last asked for: a second tap must not ask again. */
  let asked = -1;

  async function takeBack(warned = false) {
    const { takeback, taken_back: marked } = playback.table;
    const seq = takeback?.seq;
    // Until a move is answered, the table names the one before it.
    if (seq === asked || widget.scene?.predicted) return;
    if (seq == null)
      return widget.notices.tell(t("Only a choice of the round in play can be taken back."));
    if (warning instanceof HTMLDialogElement && !marked && !warned) return warning.showModal();
    asked = seq;
    try {
      await send(seq);
    } catch (error) {
      asked = -1;
      widget.notices.tell(reason(error));
    }
  }

  key.onclick = () => takeBack();
  if (warning) find(warning, ".take-anyway").onclick = () => takeBack(true);
  playback.addEventListener("drawing", (event) => {
    /** @type {import("../board/types.js").Scene} */
    const { view } = /** @type {CustomEvent} */ (event).detail;
    const { takeback } = playback.table;
    key.hidden = !takeback;
    key.ariaDisabled = String(takeback?.seq == null || Boolean(view.result));
  });
}
