// An opponent's table talk, in a bubble by its plate.

import { animate } from "../board/animation.js";
import { playerName } from "../board/players.js";
import { find, findAll, make } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { momentOf } from "./talk_moments.js";

const READING_TIME = 4500;
const GAP = 7;
const NARROWEST = 120;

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
  const mouth = from.left + 28;
  const taken = findAll(table, ".board, .seat, .corners > *").map((each) =>
    each.getBoundingClientRect(),
  );
  const toScores = find(table, ".scoreboard").getBoundingClientRect().left - from.right - 2 * GAP;
  return ["above", "beside"].some((side) => {
    const above = side === "above";
    bubble.dataset.side = side;
    bubble.style.setProperty("--room", `${above ? innerWidth : Math.max(toScores, NARROWEST)}px`);
    const { offsetWidth: width, offsetHeight: height } = bubble;
    const centred = Math.min(from.left + (from.width - width) / 2, mouth - 20);
    const x = above ? Math.max(GAP, Math.min(centred, innerWidth - width - GAP)) : from.right + GAP;
    const y = above ? from.top - height - GAP : from.top + (from.height - height) / 2;
    Object.assign(bubble.style, { left: `${x}px`, top: `${y}px` });
    bubble.style.setProperty("--tail", `${mouth - x}px`);
    const covers = (/** @type {DOMRect} */ { left, right, top, bottom }) =>
      x < right && x + width > left && y < bottom && y + height > top;
    return y >= 0 && x + width <= innerWidth && !taken.some(covers);
  });
}
