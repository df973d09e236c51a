// Analysing: the table at the move on show, the panels, and the buttons and keys that step.

import { avatar } from "../board/players.js";
import { detail } from "../board/say/turns.js";
import { find, findAll, hit, make, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { actionName } from "../review/words.js";
import { Palette } from "./palette.js";
import { knows, refill, sceneOf } from "./scene.js";
import { Searches } from "./searches.js";
import { exactPanel, playsPanel, tilesPanel } from "./values.js";
import { variationsPanel } from "./variations.js";

/** @import { Widget } from "../board/widget.js" */
/** @import { Session } from "./session.js" */

const MANY_TILES = 40;
const SMALL_SCREEN = 760;
const FAR = 10_000;
/** @type {Record<string, number>} */
const STEPS = { first: -FAR, back: -1, forward: 1, last: FAR };
/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last" };
/** @type {Record<string, number | undefined>} */
const LINE_KEYS = { ArrowUp: -1, ArrowDown: 1 };

export class Analysis {
  /** The board that the table shows. @type {import("../lib/wire.js").Board | null} */
  #shown = null;
  /** Whether the other hands lie face up; `null` until the player has chosen. @type {boolean | null} */
  #open = null;

  /** @param {Widget} widget @param {Session} session */
  constructor(widget, session) {
    this.widget = widget;
    this.session = session;
    this.root = find(document, ".analysis");
    this.searches = new Searches(() => session.board.editing || this.#drawPanels());
    this.drawing = /** @type {HTMLDialogElement} */ (find(document, "#drawing"));
    this.draws = new Palette(find(this.drawing, ".palette"), widget.set, (tile) =>
      this.#drew(tile),
    );
    this.root.addEventListener("click", (event) => this.#click(event));
    this.drawing.addEventListener("click", (event) => {
      const way = hit(event, "[data-draws]")?.dataset.draws;
      const { draws } = session.board;
      if (way) this.#drew(way === "any" ? draws[Math.floor(Math.random() * draws.length)] : "");
    });
    find(document, ".viewpoint button").onclick = () => {
      this.#open = !this.#handsOpen;
      this.draw();
    };
    addEventListener("keydown", (event) => this.#key(event));
    addEventListener("online", () => session.board.editing || this.#retry());
  }

  /** Many open tiles would leave a small screen no room for the table. */
  get #handsOpen() {
    const { hand_size: size, players } = this.session.board.rules;
    return this.#open ?? (size * players <= MANY_TILES || innerHeight > SMALL_SCREEN);
  }

  /** Take an action of the position on show. @param {string} action */
  act(action) {
    const { position, draws } = this.session.board;
    if (action !== "draw" || draws.length === 1) {
      const text = action === "draw" ? `draw ${draws[0]}` : action;
      // A tap that was meant for an earlier position is not carried over to this one.
      this.session.change((now) => (now.position === position ? { kind: "play", text } : null));
      return;
    }
    this.draws.draw((tile) => ({ dim: !draws.includes(tile) }));
    this.drawing.showModal();
  }

  /** The editor has the table. */
  leave() {
    this.#shown = null;
    this.searches.rest();
  }

  draw() {
    const { widget, root } = this;
    const { board } = this.session;
    const { view, near, names, lines, line, at } = board;
    const scene = { ...sceneOf(board, near), hands: this.#handsOpen ? board.hands : undefined };
    const before = this.#shown;
    this.#shown = board;
    widget.show(scene, { still: !before || Math.abs(at - before.at) !== 1 });
    const mover = view.turn ?? near;
    const point = find(document, ".viewpoint");
    const title = view.turn === near ? t("{name}’s turn", { name: names[near] }) : names[near];
    find(point, "p").replaceChildren(
      avatar(scene, near),
      make("b", "", title),
      make("small", "", detail(scene)),
    );
    find(point, "button").ariaPressed = String(this.#handsOpen);
    for (const key of findAll(root, "[data-go]")) {
      const end = STEPS[key.dataset.go ?? ""] < 0 ? 0 : lines[line].length;
      key.ariaDisabled = String(at === end);
    }
    find(root, "[data-opens=play-on]").toggleAttribute("disabled", view.turn === null);
    /** @type {HTMLSelectElement} */ (find(document, "#play-on select")).selectedIndex = knows(
      board,
      mover,
    )
      ? mover
      : near;
    setText(find(root, "button[data-tab=moves] small"), lines[1] ? `(${lines.length})` : "");
    setText(find(root, ".warning"), board.problem ?? "");
    this.searches.forgetFailures();
    this.#drawPanels();
    if (before?.position !== board.position) find(root, ".values").scrollTop = 0;
    root.querySelector(".move[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  #drawPanels() {
    const { widget, root, searches } = this;
    const { board } = this.session;
    const { scene } = widget;
    if (!scene) return;
    const { tab } = root.dataset;
    const { turn } = board.view;
    const kind = tab === "exact" ? "exact" : "advice";
    const found = searches.found(kind, board.position);
    if (turn === null || (kind === "advice" && tab !== "tiles" && !knows(board, turn)))
      searches.rest();
    else searches.want(kind, board.position);
    const nodes =
      tab === "exact"
        ? exactPanel(scene, found)
        : tab === "tiles"
          ? tilesPanel(scene, found)
          : playsPanel(scene, board, found);
    refill(find(root, ".values"), nodes);
    refill(find(root, ".variations"), variationsPanel(scene, board));
    for (const key of findAll(root, "[data-tab]"))
      key.ariaPressed = String(key.dataset.tab === tab);

    const best = (found?.exact?.values ?? found?.advice?.options)?.[0]?.action;
    if (best === scene.hint) return;
    scene.hint = best;
    widget.redraw();
    if (best && turn !== null) {
      const values = { name: board.names[turn], move: actionName(scene, best) };
      widget.notices.announce(t("Best for {name} now: {move}.", values));
    }
  }

  #retry() {
    this.searches.forgetFailures();
    this.#drawPanels();
  }

  /** @param {string} tile Empty if it is not known. */
  #drew(tile) {
    this.drawing.close();
    this.session.change({ kind: "play", text: `draw ${tile}`.trim() });
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const { play, go, tab, line, at, retry } = hit(event, "button")?.dataset ?? {};
    if (play) this.act(play);
    else if (go) this.session.step(STEPS[go]);
    else if (at) this.session.change({ kind: "go", seat: Number(line), number: Number(at) });
    else if (retry !== undefined) this.#retry();
    else if (tab) {
      this.root.dataset.tab = tab;
      this.#drawPanels();
      find(this.root, ".values").scrollTop = 0;
      this.root.querySelector(".move[aria-current]")?.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { session } = this;
    const busy = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (session.board.editing || busy || document.querySelector("dialog[open]")) return;
    const [way, by] = [KEYS[event.key], LINE_KEYS[event.key]];
    if (way) session.step(STEPS[way]);
    else if (by) session.change({ kind: "switch", number: by });
    else return;
    event.preventDefault();
    // The widget would give an idle focus to a tile, where the arrows have another job.
    if (document.activeElement === document.body) find(this.root, ".transport").focus();
  }
}
