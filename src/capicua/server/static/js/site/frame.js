// What every page in the site's frame needs.

import { drawPieces } from "../lib/loose_tiles.js";

drawPieces(document);

// The menu opens without a script. This closes it in the ways that people expect of one.
const languages = document.querySelector("details.language-menu");
if (languages instanceof HTMLDetailsElement) {
  for (const type of ["pointerdown", "focusin"])
    addEventListener(type, ({ target }) => {
      if (!(target instanceof Node && languages.contains(target))) languages.open = false;
    });
  addEventListener("pagehide", () => {
    languages.open = false;
  });
  languages.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    languages.open = false;
    languages.querySelector("summary")?.focus();
  });
}
