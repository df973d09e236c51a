// An opponent's table talk, in a bubble by its plate.

import { animate } from "../board/animation.js";
import { playerName } from "../board/players.js";
import { findAll, make } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { momentOf } from "./talk_moments.js";

const READING_TIME = 4500;
const GAP = 7;

/**
 * @param {import("../board/widget.js").Widget} widget @param {import("./playback.js").Playback} playback
 * @param {number} seat @param {Record<string, string[]>} lines By moment.
 */
export function startTalk(widget, playback, seat, lines) {
  const bubble = make("p", "talk");
  bubble.ariaHidden = "true";
  const box = /** @type {HTMLInputElement} */ (document.querySelector("[name=talk]"));
  box.checked = recall("talk") !== "off";
  box.onchange = () => {
    remember("talk", box.checked ? "on" : "off");
    bubble.remove();
  };
  /** How often each moment has come, from a start that differs from match to match. @type {Record<string, number>} */
  const counts = {};
  const first = playback.table.code.charCodeAt(0);
  let said = "";
  let timer = 0;

  function speak() {
    const { scene } = widget;
    const plate = widget.seats.plate(seat);
    const moment = scene && box.checked && momentOf(scene, seat);
    if (!moment || !plate || said === `${scene.view.round}/${moment}`) return;
    said = `${scene.view.round}/${moment}`;
    counts[moment] = (counts[moment] ?? first) + 1;
    bubble.textContent = lines[moment][counts[moment] % lines[moment].length];
    widget.notices.announce(`${playerName(scene, seat)}: ${bubble.textContent}`);
    widget.root.append(bubble);
    if (!place(bubble, plate, widget.root)) return bubble.remove();
    animate(bubble, [{ opacity: 0, scale: 0.85 }, { opacity: 1 }], 200);
    clearTimeout(timer);
    timer = setTimeout(() => bubble.remove(), READING_TIME);
  }

  playback.addEventListener("shown", speak);
  addEventListener("resize", () => bubble.remove());
}

/**
 * Put it above the plate or beside it, wherever it lies over nothing but scenery.
 * @param {HTMLElement} bubble @param {HTMLElement} plate @param {HTMLElement} table
 */
function place(bubble, plate, table) {
  const from = plate.getBoundingClientRect();
  const { width, height } = bubble.getBoundingClientRect();
  const mouth = from.left + 28;
  const centred = from.left + (from.width - width) / 2;
  const within = Math.max(GAP, Math.min(centred, mouth - 20, innerWidth - width - GAP));
  const places = {
    above: [within, from.top - height - GAP],
    beside: [from.right + GAP, from.top + (from.height - height) / 2],
  };
  const taken = findAll(table, ".board, .seat, .corners > *").map((each) =>
    each.getBoundingClientRect(),
  );
  for (const [side, [x, y]] of Object.entries(places)) {
    const covers = (/** @type {DOMRect} */ { left, right, top, bottom }) =>
      x < right && x + width > left && y < bottom && y + height > top;
    if (y < 0 || x + width > innerWidth || taken.some(covers)) continue;
    bubble.dataset.side = side;
    Object.assign(bubble.style, { left: `${x}px`, top: `${y}px` });
    bubble.style.setProperty("--tail", `${mouth - x}px`);
    return true;
  }
  return false;
}
