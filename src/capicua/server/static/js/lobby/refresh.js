// Keeps the parts of a page that are marked `data-refreshed` up to date, while it is in sight.

import { find, findAll } from "../lib/dom.js";
import { drawPieces } from "../lib/loose_tiles.js";
import { morph } from "../lib/morph.js";

const PATIENCE = 10_000;

/**
 * Gives a function that refreshes at once.
 * @param {string} path Of the fresh parts. @param {number} every In milliseconds.
 * @param {(reached: boolean) => void} onAnswer
 */
export function keepFresh(path, every, onAnswer = () => {}) {
  let shown = "";
  let asked = 0;
  let timer = 0;

  async function refresh() {
    clearTimeout(timer);
    if (document.hidden) return;
    const mine = ++asked;
    const html = await fetch(path, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE) })
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "");
    if (mine !== asked) return;
    timer = setTimeout(refresh, every);
    if (html && html !== shown) draw(html);
    shown = html;
    onAnswer(Boolean(html));
  }

  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  timer = setTimeout(refresh, every);
  return refresh;
}

/** @param {string} html */
function draw(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  for (const part of findAll(document, "[data-refreshed]")) {
    morph(part, find(fresh, `#${part.id}`));
    drawPieces(part);
  }
}
