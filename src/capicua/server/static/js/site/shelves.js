// The list of every game: the reader's own come first, and a phone folds the families.

import { find, findAll } from "../lib/dom.js";
import { recallForTab, rememberForTab } from "../lib/storage.js";
import { suggestedBy } from "../lib/suggestions.js";

const shelf = find(document, ".shelf.suggested");
const entries = suggestedBy(shelf).map((game) => find(document, `.shelves [data-game="${game}"]`));
find(shelf, "ul").append(...entries.map((entry) => entry.cloneNode(true)));
shelf.hidden = !entries.length;

// Back finds the families as they were left.
const isWide = matchMedia("(min-width: 600px)").matches;
for (const [at, family] of findAll(document, ".shelves details").entries()) {
  const key = `family-${at}`;
  family.toggleAttribute("open", (recallForTab(key) ?? String(isWide)) === "true");
  find(family, "summary").addEventListener("click", () =>
    rememberForTab(key, String(!family.hasAttribute("open"))),
  );
}
