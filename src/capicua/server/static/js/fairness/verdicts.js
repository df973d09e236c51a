// Shows what became of the deals' checks.

import { find, make } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Verdict } from "./verify.js" */

/** @param {Verdict | "sealed" | undefined} verdict */
export function badgeFor(verdict) {
  const badge = verdict && find(document, `.deal-badges [data-verdict="${verdict}"]`);
  return badge ? /** @type {HTMLElement} */ (badge.cloneNode(true)) : null;
}

/** In a table's panel, latest first. @param {number[]} rounds @param {(round: number) => HTMLElement | null} badge */
export function listVerdicts(rounds, badge) {
  const rows = rounds.map((round) =>
    make("li", "", make("b", "", t("Round {round}.", { round })), badge(round)),
  );
  const list = find(document, "#deals .verdicts");
  list.replaceChildren(...rows.reverse());
  // A fault stays in sight for the rest of the match.
  find(document, ".deal-alarm").hidden = !list.querySelector(".deal-badge-fault");
}
