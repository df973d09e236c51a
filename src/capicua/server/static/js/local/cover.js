// On a shared device: lies over the hand between turns, and tells the next player what they missed.

import { moveList } from "../board/lists.js";
import { playerName, sideName } from "../board/players.js";
import { find, findAll, make, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Table } from "../lib/wire.js" */

export class Cover {
  /** The seat whose tiles are on show. @type {number | null} */
  #holder = null;

  /** @param {import("../play/table_page.js").TablePage} page @param {(seat: number) => void} uncover */
  constructor({ widget, playback }, uncover) {
    this.widget = widget;
    this.element = find(document, ".cover");
    this.button = find(this.element, "button");
    find(widget.root, ".dock").append(this.element);
    this.button.onclick = () => {
      const { turn } = playback.table.view;
      if (turn !== null) uncover(turn);
    };
    playback.addEventListener("drawing", (event) =>
      this.#draw(playback.table, /** @type {CustomEvent<Scene>} */ (event).detail),
    );
  }

  /** @param {Table} table @param {Scene} scene About to be shown. */
  #draw(table, scene) {
    const { turn } = scene.view;
    const covered = table.seat === null && turn !== null;
    this.element.hidden = !covered;
    this.widget.root.classList.toggle("covered", covered);
    if (this.#holder !== null && table.seat !== this.#holder) this.#clearTraces();
    this.#holder = table.seat;
    if (!covered) return;
    const name = playerName(scene, turn);
    const waiting = Boolean(scene.seats[turn].bot);
    const heading = waiting ? t("{name}’s turn", { name }) : t("Pass to {name}", { name });
    setText(find(this.element, "h2"), heading);
    setText(this.button, t("Show {name}’s tiles", { name }));
    // It keeps its room, so that the table does not jump.
    this.button.style.visibility = waiting ? "hidden" : "";
    find(this.element, ".cover-moves").replaceChildren(...missed(table, scene, turn, waiting));
    if (waiting) return;
    this.widget.notices.announce(`${heading}.`);
    this.button.focus({ preventScroll: true });
  }

  /** What was said or counted for the last player tells of their hand. */
  #clearTraces() {
    this.widget.notices.clear();
    for (const body of findAll(document, "#tracker .panel-body")) body.replaceChildren();
  }
}

/**
 * All since that seat last moved.
 * @param {Table} table @param {Scene} scene @param {number} seat @param {boolean} latestOnly
 */
function missed({ sheet }, scene, seat, latestOnly) {
  const { view } = scene;
  const since = view.moves.findLastIndex((move) => move.seat === seat) + 1;
  const moves = latestOnly ? view.moves.slice(-1) : view.moves.slice(since);
  const lastRound = !since && !latestOnly && sheet.at(-1);
  const scored = lastRound
    ? lastRound.points.flatMap((n, side) => (n ? `${sideName(scene, side)} +${n}` : []))
    : [];
  const points = scored.join(", ") || t("no points");
  return [
    ...(moves.length ? moveList({ ...scene, view: { ...view, moves } }) : []),
    ...(view.moves.length || latestOnly ? [] : [make("p", "", t("The tiles are dealt."))]),
    ...(lastRound ? [make("p", "", t("Last round: {points}.", { points }))] : []),
  ];
}
