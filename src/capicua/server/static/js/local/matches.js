// The page that lists every match on this device.

import { find, icon, make } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { matchEntry } from "./cards.js";
import { askToDelete } from "./delete.js";
import { events, tellOtherTabs } from "./engine.js";
import { readCards } from "./store.js";

const day = new Intl.DateTimeFormat(document.documentElement.lang, {
  day: "numeric",
  month: "short",
});

async function draw() {
  const entries = (await readCards("match")).map((card) => {
    const entry = matchEntry(card);
    const button = make("button", "button quiet", icon("close"));
    button.ariaLabel = t("Delete");
    button.onclick = () =>
      askToDelete(card.code, () => {
        tellOtherTabs(card.code);
        draw();
      });
    const badge = find(entry, ".badge");
    badge.textContent = card.finished ? day.format(card.changed) : t("In play");
    badge.classList.toggle("due", !card.finished);
    entry.append(button);
    return entry;
  });
  find(document, ".local-matches").replaceChildren(...entries);
  find(document, ".no-matches").hidden = entries.length > 0;
}

addEventListener("pageshow", draw);
events.addEventListener("changed", draw);
