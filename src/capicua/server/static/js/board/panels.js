// The dialogs beside the game: menu, rules, score sheet, moves and tracker.

import { find, findAll, hit } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { setSpeed, speed } from "./animation.js";
import { moveList, scoreSheet } from "./lists.js";
import { turnPreference } from "./seats.js";
import { trackerPanel } from "./tracker.js";

/** @import { Scene } from "./types.js" */

/**
 * A button with `data-opens` opens the dialog with that id.
 * @param {import("./widget.js").Widget} widget @param {() => import("../lib/wire.js").SheetLine[]} sheet
 * @returns {() => void} Brings any open dialog up to date.
 */
export function setUpPanels(widget, sheet) {
  /** @type {Record<string, ((scene: Scene) => Node[]) | undefined>} */
  const contents = {
    moves: moveList,
    tracker: (scene) => trackerPanel(widget.set, scene),
    sheet: (scene) => scoreSheet(scene, sheet()),
  };
  const refresh = () => {
    for (const dialog of findAll(document, "dialog[open]")) {
      const nodes = widget.scene && contents[dialog.id]?.(widget.scene);
      if (nodes) find(dialog, ".panel-body").replaceChildren(...nodes);
    }
  };

  document.addEventListener(
    "click",
    (event) => {
      const opens = document.getElementById(hit(event, "[data-opens]")?.dataset.opens ?? "");
      const within = hit(event, "dialog.panel");
      const leaves = hit(event, "[data-closes], #menu :is([data-opens], [data-open-worlds])");
      if (within instanceof HTMLDialogElement && (leaves || onBackdrop(within, event)))
        within.close();
      if (opens instanceof HTMLDialogElement) {
        opens.showModal();
        refresh();
      }
    },
    { capture: true },
  );

  for (const input of document.querySelectorAll("input")) {
    if (input.name === "speed") {
      input.checked = input.value === speed();
      input.onchange = () => setSpeed(input.value);
    } else if (input.name === "turn") {
      input.checked = input.value === turnPreference();
      input.onchange = () => {
        remember("turn", input.value);
        widget.redraw();
      };
    } else if (input.name === "tracker") {
      input.checked = recall("tracker") === "on";
      input.onchange = () => {
        remember("tracker", input.checked ? "on" : "off");
        widget.redraw();
      };
    }
  }
  return refresh;
}

/** @param {HTMLElement} dialog @param {MouseEvent} event */
function onBackdrop(dialog, { target, clientX: x, clientY: y }) {
  const { left, top, right, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}
