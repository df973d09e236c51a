// On a duplicate tournament's page: adds to the next round's shuffle, and checks the deals played.

import { find } from "../lib/dom.js";
import { isFault, SharedRound } from "./shared_round.js";

async function update() {
  const { code = "", rounds, entered } = find(document, "#shuffle").dataset;
  if (entered !== undefined) await new SharedRound(code, Number(rounds) + 1).contribute();
  for (let number = 1; number <= Number(rounds); number++) {
    const round = new SharedRound(code, number);
    await round.checkPlayed();
    if (Object.values(round.notes.verdicts).some(isFault)) {
      find(document, "#failed-deal").hidden = false;
    }
  }
}

find(document, "#live").addEventListener("refreshed", update);
update();
