// The matches on this device, as entries of a list. Their markup is local/templates/cards.html.

import { find, findAll, setText } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { drawPieces } from "../lib/loose_tiles.js";
import { readCards } from "./store.js";

/** @import { Card } from "./store.js" */

const SHOWN_AT_HOME = 2;

/** @param {Card} card */
export function matchEntry({ code, game, names, level, scores, rounds, finished, daily }) {
  const parts = /** @type {HTMLTemplateElement} */ (find(document, "#local-cards")).content;
  const entry = document.importNode(find(parts, "li"), true);
  const link = /** @type {HTMLAnchorElement} */ (find(entry, "a"));
  const to = finished && rounds ? find(parts, ".to-replay") : link;
  link.href = `${to.getAttribute("href")}?match=${code}`;
  const known = findAll(parts, "[data-game]").find((each) => each.dataset.game === game);
  const computer = findAll(parts, "[data-level]").find((each) => each.dataset.level === level);
  if (known) link.prepend(document.importNode(find(known, ".emblem"), true));
  drawPieces(link);
  const players = [...(names.length > 1 ? names : []), ...(computer ? [computer.title] : [])];
  const [company, score] = findAll(link, "small");
  setText(find(link, "strong"), daily ? t("Daily deal") : (known?.title ?? game));
  setText(company, players.join(", "));
  setText(find(link, ".badge"), t("On this device"));
  setText(score, scores.join("–"));
  return entry;
}

/** On the home page, beside the server's. */
export async function showUnfinished() {
  const cards = await readCards("match");
  find(document, ".to-matches").hidden = !cards.length;
  const entries = cards.filter(({ finished }) => !finished).map(matchEntry);
  if (!entries.length) return;
  const section = find(document, ".unfinished");
  const [shown, folded] = findAll(section, "ul");
  // Someone may be waiting at the server's tables, so the first of those stays on top.
  const [first, ...rest] = findAll(section, "li");
  const all = [...(first ? [first] : []), entries[0], ...rest, ...entries.slice(1)];
  shown.replaceChildren(...all.slice(0, SHOWN_AT_HOME));
  folded.replaceChildren(...all.slice(SHOWN_AT_HOME));
  const more = folded.childElementCount;
  setText(find(section, "summary"), tn("{n} more match", "{n} more matches", more));
  find(section, "details").hidden = !more;
  section.hidden = false;
  find(document, ".hero").classList.add("returning");
}
