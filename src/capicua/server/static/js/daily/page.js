// What only the browser knows of the daily page: the reader's dates, the day's matches on this
// device, and the address to share.

import "../local/frame.js";
import { find, findAll, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { copy } from "../lib/share.js";
import { readCards } from "../local/store.js";
import { today } from "./day.js";

// Kept here, since the page is filled again when the account answers.
let copyStatus = "";

function wordDates() {
  for (const time of document.querySelectorAll("time")) {
    /** @type {Intl.DateTimeFormatOptions} */
    const style = "weekday" in time.dataset ? { weekday: "short" } : { dateStyle: "full" };
    const format = new Intl.DateTimeFormat(document.documentElement.lang, {
      ...style,
      timeZone: "UTC",
    });
    setText(time, format.format(new Date(time.dateTime)));
  }
}

/** A try that was begun is carried on, and not dealt again. @param {string} day */
async function linkMatches(day) {
  const cards = (await readCards("match")).filter((card) => card.daily === day);
  const [deal, replay] = /** @type {HTMLAnchorElement[]} */ (
    findAll(document, "[data-deal], [data-replay]")
  );
  const unfinished = cards.find(({ finished }) => !finished);
  const first = cards.findLast(({ rounds }) => rounds);
  if (unfinished) {
    deal.search = `match=${unfinished.code}`;
    setText(deal, deal.dataset.carryOn ?? "");
  }
  if (first) Object.assign(replay, { search: `match=${first.code}`, hidden: false });
}

/** @param {HTMLElement} card @param {string} day */
function offerSharing(card, day) {
  const result = /** @type {HTMLTextAreaElement} */ (find(card, "textarea"));
  const address = location.origin + location.pathname + (day === today() ? "" : `?day=${day}`);
  const text = `${result.defaultValue}\n${address}`;
  result.value = text;
  const share = find(card, "[data-share]");
  share.hidden = !navigator.share;
  // It rejects when the sheet is dismissed.
  share.onclick = () => navigator.share({ text }).catch(() => {});
  const showStatus = () => setText(find(card, "[role=status]"), copyStatus);
  showStatus();
  find(card, "[data-copy]").onclick = async () => {
    copyStatus = (await copy(result)) ? t("Copied.") : t("The text is selected: copy it.");
    showStatus();
  };
}

function fill() {
  const { day } = find(document, "[data-path]").dataset;
  if (!day) return;
  wordDates();
  find(document, "[data-other-day]").hidden = day === today();
  for (const card of findAll(document, ".sharing")) offerSharing(card, day);
  linkMatches(day);
}

fill();
document.addEventListener("pagefill", fill);
// A tab that was left open overnight.
document.addEventListener("visibilitychange", fill);
