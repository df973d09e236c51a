// An online tournament's page leads to the reader's table if that is open. live.js does so when it opens.

import { find } from "../lib/dom.js";
import { goToTable } from "../lib/tournament_call.js";

const live = find(document, "#live");

function follow() {
  const code = live.querySelector("[data-own-table]")?.getAttribute("data-own-table");
  if (code) goToTable(code);
}

live.addEventListener("refreshed", follow);
follow();
