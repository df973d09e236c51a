// The projector's view. A list that does not fit turns its own pages.

import { find, findAll, setText } from "../lib/dom.js";
import { keepAwake } from "../pad/awake.js";
import { follow, live } from "./live.js";

const PAGE_MS = 8000;
// Rows grow to fill a short list's screen, and never shrink below what the back of a hall can read.
const FEWEST_ROWS = 9;
const MOST_ROWS = 14;

let turn = 0;
let timer = 0;
let stage = live.dataset.stage;

/** One list at a time has the whole width, so that no name is cut short. */
function showPages() {
  const panels = findAll(live, "[data-paged]");
  const pages = panels.flatMap((panel) => {
    const rows = findAll(panel, "[data-row]");
    const count = Math.ceil(rows.length / MOST_ROWS) || 1;
    const size = Math.max(FEWEST_ROWS, Math.ceil(rows.length / count));
    return Array.from({ length: count }, (_, page) => ({ panel, rows, size, page, count }));
  });
  if (!pages.length) return;
  turn = (turn + pages.length) % pages.length;
  const { panel, rows, size, page, count } = pages[turn];
  for (const each of panels) each.hidden = each !== panel;
  for (const [at, row] of rows.entries()) row.hidden = Math.floor(at / size) !== page;
  document.body.style.setProperty("--rows", String(size));
  setText(find(panel, "[data-page]"), count > 1 ? `${page + 1} / ${count}` : "");
}

/** @param {number} by */
function turnPage(by) {
  turn += by;
  showPages();
  clearTimeout(timer);
  timer = setTimeout(() => turnPage(1), PAGE_MS);
}

live.addEventListener("refreshed", () => {
  // A new round, or the end of one, starts from the top.
  if (stage === live.dataset.stage) showPages();
  else turnPage(-turn);
  stage = live.dataset.stage;
});
document.addEventListener("keydown", ({ key }) => {
  if (["ArrowRight", "PageDown"].includes(key)) turnPage(1);
  if (["ArrowLeft", "PageUp"].includes(key)) turnPage(-1);
});
find(document, "#full-screen").addEventListener("click", () => {
  document.documentElement.requestFullscreen?.().catch(() => {});
});
keepAwake(true);
turnPage(0);
follow();
