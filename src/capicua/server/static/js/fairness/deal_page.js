// The page of a duplicate deal: checks the hands that it shows.

import { find } from "../lib/dom.js";
import { SharedRound } from "./shared_round.js";
import { badgeFor } from "./verdicts.js";

const { code, round, deal, dealt } = JSON.parse(find(document, "#deal-json").textContent ?? "");
if (dealt.length > 0) {
  const verdict = await new SharedRound(code, round).checkShown(deal, dealt);
  find(document, "#verdict").append(badgeFor(verdict) ?? "");
}
