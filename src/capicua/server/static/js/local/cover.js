// On a shared device: lies over the hand between turns, and tells the next player what they missed.

import { tileOf } from "../board/actions.js";
import { halves } from "../board/pieces.js";
import { avatar, playerName, sideName } from "../board/players.js";
import { withSign } from "../board/say/awards.js";
import { describeMove, describeStart, wordLabel } from "../board/say/turns.js";
import { find, findAll, make, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { createTile } from "../lib/tile.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Move, Table } from "../lib/wire.js" */

// The button comes up under the last player's finger, and a stray tap would show the next hand.
const LOCKED_MS = 1200;
// Beyond this many, a move is shown without its sentence.
const MOST_SENTENCES = 3;

export class Cover {
  /** The seat whose tiles are on show. @type {number | null} */
  #holder = null;

  /** @param {import("../play/table_page.js").TablePage} page @param {(seat: number) => void} uncover */
  constructor({ widget, playback }, uncover) {
    this.widget = widget;
    this.element = find(document, ".cover");
    this.button = /** @type {HTMLButtonElement} */ (find(this.element, "button"));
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
    // The widget moves the focus to a tile only if nothing else has it.
    if (!covered) this.button.blur();
    this.element.hidden = !covered;
    this.widget.root.classList.toggle("covered", covered);
    if (this.#holder !== null && table.seat !== this.#holder) this.#handOver(table, this.#holder);
    this.#holder = table.seat;
    if (!covered) return;
    const name = playerName(scene, turn);
    const waiting = Boolean(scene.seats[turn].bot);
    const heading = waiting ? t("{name}’s turn", { name }) : t("Pass to {name}", { name });
    setText(find(this.element, "h2"), heading);
    setText(this.button, t("Show {name}’s tiles", { name }));
    // It keeps its room, so that the table does not jump.
    this.button.style.visibility = waiting ? "hidden" : "";
    find(this.element, ".cover-moves").replaceChildren(
      ...(waiting ? [moveList(scene, scene.view.moves.slice(-1))] : missed(table, scene, turn)),
    );
    if (waiting) return;
    this.widget.notices.announce(`${heading}.`);
    this.button.focus({ preventScroll: true });
  }

  /** @param {Table} table @param {number} seat Whose turn is over. */
  #handOver({ seats, status }, seat) {
    // What was said or counted for that player tells of their hand.
    const { notices } = this.widget;
    notices.clear();
    for (const body of findAll(document, "#tracker .panel-body")) body.replaceChildren();
    const { name, forfeited } = seats[seat];
    if (forfeited && status === "playing")
      notices.tell(
        `${t("{name} resigned.", { name: name ?? "" })} ${t("A bot took over the seat.")}`,
      );
    this.button.disabled = true;
    setTimeout(() => {
      this.button.disabled = false;
      if (document.activeElement === document.body) this.button.focus({ preventScroll: true });
    }, LOCKED_MS);
  }
}

/** All since that seat last moved. @param {Table} table @param {Scene} scene @param {number} seat */
function missed({ sheet }, scene, seat) {
  const { moves } = scene.view;
  const since = moves.findLastIndex((move) => move.seat === seat) + 1;
  const news = moves.length
    ? moveList(scene, moves.slice(since))
    : make("p", "", `${t("The tiles are dealt.")} ${describeStart(scene)}`.trim());
  const lastRound = since ? undefined : sheet.at(-1);
  if (!lastRound) return [news];
  const scored = lastRound.points.flatMap((n, side) =>
    n ? `${sideName(scene, side)} ${withSign(n)}` : [],
  );
  const points = scored.join(", ") || t("no points");
  return [make("p", "", t("Last round: {points}.", { points })), news];
}

/** @param {Scene} scene @param {Move[]} moves */
function moveList(scene, moves) {
  const items = moves
    .filter(({ action }) => action !== "stop")
    .map((move) => {
      const tile = tileOf(move.action);
      const [high, low] = tile ? halves(tile) : [];
      const picture = tile ? createTile(high, low) : make("i", "", wordLabel(move.action));
      picture.ariaHidden = "true";
      const points = move.awards.reduce((sum, award) => sum + award.points, 0);
      const sentence = make("span", "cover-sentence", describeMove(scene, move));
      const scored = points ? make("b", "", withSign(points)) : null;
      return make("li", "", avatar(scene, move.seat), sentence, picture, scored);
    });
  return make("ol", items.length > MOST_SENTENCES ? "many" : "", ...items);
}
