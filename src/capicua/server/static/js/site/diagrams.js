// Draws each figure's position with the table's own code.

import { createDiagram } from "../board/diagram.js";
import { make } from "../lib/dom.js";
import { tp } from "../lib/i18n.js";
import { showSet } from "../lib/tile.js";

/** @import { Rules, View } from "../lib/wire.js" */

/** @param {View["ends"][number]} end */
function trainName({ owner, marked }) {
  if (owner === null) return tp("train", "Mexican");
  if (owner === 0) return tp("train", "Yours");
  return marked ? tp("train", "Marked") : tp("train", "Private");
}

for (const figure of document.querySelectorAll(".figure-table")) {
  /** @type {{view: View, rules: Rules}} */
  const { view, rules } = JSON.parse(figure.querySelector("script")?.textContent ?? "");
  const marked = view.moves.length ? view.layout.slice(-1).map((laid) => laid.tile) : [];
  // A short line reads best straight. Anything larger needs some height to stay legible.
  const aspect = rules.layout === "line" && view.layout.length <= 5 ? 12 : 1.8;
  figure.replaceChildren(createDiagram(view, rules, { aspect, marked }));
  showSet(rules.max_pip);
  if (rules.layout !== "trains") continue;
  for (const [at, end] of figure.querySelectorAll(".end").entries()) {
    end.after(make("span", "owner", trainName(view.ends[at])));
  }
}
