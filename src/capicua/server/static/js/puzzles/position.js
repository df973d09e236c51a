// The puzzle on the table: the position, the moves that led to it, and a play pointed out.

import { choicesFor, predict } from "../board/actions.js";
import { setUpPanels } from "../board/panels.js";
import { Widget } from "../board/widget.js";
import { find, findAll, hit, make, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Question, View } from "../lib/wire.js" */

/** The arrows belong to the hand. @type {Record<string, number | undefined>} */
const KEYS = { ",": -1, ".": 1 };
const HAND_EVENTS = ["click", "pointerdown", "pointerover", "pointerleave", "focusin", "focusout"];

export class Position {
  /** @type {Question | null} */
  #question = null;
  /** How many moves before the decision the table stands. */
  #back = 0;
  /** What is shown at the decision: the view, with a tile laid or a play pointed out. @type {Partial<Scene>} */
  #present = {};

  /** @param {(action: string) => void} onAction */
  constructor(onAction) {
    const widget = new Widget(find(document, ".table"), { key: "puzzle", onAction });
    this.widget = widget;
    this.refreshPanels = setUpPanels(widget, () => []);
    for (const button of findAll(document, "[data-step]")) {
      button.onclick = () => this.#step(Number(button.dataset.step));
    }
    addEventListener("keydown", (event) => {
      const way = KEYS[event.key];
      if (way && !event.ctrlKey && !event.metaKey && !hit(event, "dialog")) this.#step(way);
    });
    // While the hand cannot be played from, the widget would say that it is another's turn, and
    // would take away the ghost that is being pointed out.
    for (const kind of HAND_EVENTS) {
      const intercept = (/** @type {Event} */ event) => {
        const control = hit(event, ".hand, .boneyard");
        if (!control || widget.arranging || widget.scene?.view.legal_actions.length) return;
        event.stopPropagation();
        if (kind === "click") this.#tap(hit(event, ".held")?.dataset.held ?? "", onAction);
      };
      widget.root.addEventListener(kind, intercept, true);
    }
  }

  /** It leads back to the decision, or to each of the tile's plays in turn.
   * @param {string} tile @param {(action: string) => void} onAction */
  #tap(tile, onAction) {
    if (this.#back) return this.#step(this.#back);
    const plays = choicesFor(this.scene.view, tile);
    if (plays.length) onAction(plays[(plays.indexOf(this.#present.hint ?? "") + 1) % plays.length]);
  }

  /** At the decision. @returns {Scene} */
  get scene() {
    if (!this.#question) throw new Error("There is no puzzle yet");
    const { view, rules, seats } = this.#question;
    const named = seats.map((seat) => ({
      ...seat,
      kind: /** @type {const} */ ("human"),
      bot: null,
    }));
    return { view, rules, seats: named, showVoids: true, compass: !this.#question.origin };
  }

  /** One widget serves every game, as starting the engine for each new page would be slow. @param {Question} question */
  set(question) {
    const { widget } = this;
    this.#question = question;
    document.documentElement.dataset.layout = question.rules.layout;
    Object.assign(widget, { set: question.tiles, scene: null, arranging: false });
    widget.notices.clear();
    this.#show({}, true);
    const { tiles } = widget.hand;
    const sorted = tiles.toSorted((a, b) => b.localeCompare(a, "en", { numeric: true }));
    if (tiles.join() !== sorted.join()) widget.hand.sort();
    drawRules(question);
  }

  /** Lay the player's answer, before it is judged. @param {string} action */
  lay(action) {
    const view = predict(this.scene.view, action);
    return this.#show({ view, predicted: true }, this.#back > 0);
  }

  /** The position again, with that play's ghost and nothing more to do. @param {string} action */
  point(action) {
    const view = { ...this.scene.view, legal_actions: [] };
    return this.#show({ view, hint: action }, this.#back > 0);
  }

  /** @param {Partial<Scene>} present @param {boolean} still */
  #show(present, still) {
    this.#present = present;
    this.#back = 0;
    return this.#draw(still);
  }

  /** @param {number} way */
  #step(way) {
    const most = this.#question?.earlier.length ?? 0;
    const back = Math.min(Math.max(this.#back - way, 0), most);
    if (back === this.#back) return;
    this.#back = back;
    this.#draw(Math.abs(way) > 1);
  }

  /** @param {boolean} still */
  #draw(still) {
    const { scene, widget } = this;
    const earlier = this.#question?.earlier ?? [];
    const at = earlier.length - this.#back;
    const [back, forward] = findAll(document, "[data-step]");
    back.ariaDisabled = String(at === 0);
    forward.ariaDisabled = String(this.#back === 0);
    widget.root.classList.toggle("looking-back", this.#back > 0);
    widget.input.chosen = null;
    widget.hand.select(null);
    const shown = this.#back ? { view: viewAt(scene.view, earlier[at], at) } : this.#present;
    const drawn = widget.show({ ...scene, ...shown }, { still });
    if (this.#back) {
      const where = t("Move {move} of {moves}", { move: at, moves: earlier.length });
      setText(find(widget.root, ".prompt-heading"), at ? where : t("The tiles are dealt."));
    }
    this.refreshPanels();
    return drawn;
  }
}

/** @param {View} last @param {Question["earlier"][number]} earlier @param {number} at @returns {View} */
function viewAt({ layout, moves }, { view, laid }, at) {
  return { ...view, layout: layout.slice(0, laid), moves: moves.slice(0, at) };
}

/** @param {Question} question */
function drawRules({ game, rules, rules_card: rows }) {
  setText(find(document, "#rules-title"), game);
  find(document, "#rules dl").replaceChildren(
    ...rows.map(([title, text]) => make("div", "", make("dt", "", title), make("dd", "", text))),
  );
  for (const link of findAll(document, "#rules .more"))
    link.hidden = link.dataset.game !== rules.variant;
}
