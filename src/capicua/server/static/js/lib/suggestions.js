// The games that the browser's languages suggest. The table is SUGGESTED, in i18n/regions.py.

import { language } from "./i18n.js";

const MOST = 4;
// What fits in the closed list on a phone.
const LONGEST_TITLE = 16;

/**
 * Each language's best game comes before any language's second.
 * @param {Record<string, string[]>} table @param {readonly string[]} tags
 */
export function suggestedGames(table, tags) {
  const lists = tags.map((tag, place) => {
    const [spoken, ...rest] = tag.toLowerCase().split("-");
    // Browsers add English to any list, so it says something only at the head of one.
    if (spoken === "en" && place) return [];
    const keys = [...rest.map((part) => `${spoken}-${part}`), spoken];
    return keys.flatMap((key) => (Object.hasOwn(table, key) ? table[key] : []));
  });
  return [...new Set([...lists.flatMap((games) => games.slice(0, 1)), ...lists.flat()])].slice(
    0,
    MOST,
  );
}

/** @param {HTMLElement} holder An element with the attributes of the macro `suggestions`. */
export function suggestedBy(holder) {
  return suggestedGames(JSON.parse(holder.dataset.suggested ?? "{}"), navigator.languages);
}

/**
 * Moves the suggested games to the top of a form's list. A copy there would trap the arrow keys.
 * @param {Element} form
 */
export function suggestIn(form) {
  const select = form.querySelector("select[name=game]");
  if (!(select instanceof HTMLSelectElement)) return;
  const { value } = select;
  const options = suggestedBy(select).flatMap((game) =>
    [...select.options].filter((option) => option.value === game),
  );
  if (!options.length) return;
  const group = select.ownerDocument.createElement("optgroup");
  group.label = select.dataset.suggestedTitle ?? "";
  group.dataset.field = "suggested";
  group.append(...options);
  select.prepend(group);
  for (const family of select.querySelectorAll("optgroup:not(:has(option))")) family.remove();
  options.forEach(addOwnName);
  select.value = value;
}

/** For a reader whose language the page is not in. @param {HTMLOptionElement} option */
function addOwnName(option) {
  const spoken = navigator.languages.map((tag) => tag.split("-")[0]);
  /** @type {[string, string][]} */
  const names = JSON.parse(option.dataset.names ?? "[]");
  const own = names.find(([, tag]) => tag !== language && tag !== "en" && spoken.includes(tag));
  const title = own && `${option.text} · ${own[0]}`;
  if (title && title.length <= LONGEST_TITLE) option.text = title;
}
