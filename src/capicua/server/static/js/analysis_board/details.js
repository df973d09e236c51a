// The dialog for what is not a tile: scores, the round, passes and markers.

import { find, findAll, hit, setText } from "../lib/dom.js";

/** @import { Board } from "../lib/wire.js" */

/** @param {import("./session.js").Session} session */
export function setUpDetails(session) {
  const dialog = find(document, "#details");
  dialog.addEventListener("click", (event) => {
    const { edit: kind, seat, pip } = hit(event, "button[data-edit]")?.dataset ?? {};
    if (kind) session.change({ kind, seat: Number(seat), number: Number(pip ?? 0) });
  });
  dialog.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const { edit: kind = "", seat = 0 } = target.dataset;
    session.change({ kind, seat: Number(seat), text: target.value });
  });
}

/** @param {Board} board */
export function drawDetails({ start, view, problem }) {
  const dialog = find(document, "#details");
  for (const control of findAll(dialog, "[data-edit]")) {
    const { edit, pip } = control.dataset;
    const seat = Number(control.dataset.seat);
    if (!(control instanceof HTMLInputElement)) {
      const on =
        edit === "mark" ? start.marked.includes(seat) : start.passed[seat].includes(Number(pip));
      control.ariaPressed = String(on);
    } else if (control !== document.activeElement) {
      const number = edit === "ties" ? start.ties : view.round;
      control.value = String(edit === "score" ? view.scores[seat] : number);
    }
  }
  setText(find(dialog, ".warning"), problem ?? "");
}
