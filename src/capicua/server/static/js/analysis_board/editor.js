// Setting a position up. A tile that is tapped goes to the target: the line, or one of the hands.

import { readAction, tileOf } from "../board/actions.js";
import { avatar } from "../board/players.js";
import { noneOf } from "../board/say/ends.js";
import { find, findAll, hit, make, setText } from "../lib/dom.js";
import { t, tp } from "../lib/i18n.js";
import { play } from "../lib/sound.js";
import { drawDetails, setUpDetails } from "./details.js";
import { Palette } from "./palette.js";
import { button, refill, sceneOf } from "./scene.js";

/** @import { Widget } from "../board/widget.js" */
/** @import { Board } from "../lib/wire.js" */
/** @import { Look } from "./palette.js" */
/** @import { Session } from "./session.js" */

export class Editor {
  /** The seat whose hand gets the next tile; `null` for the line. @type {number | null} */
  #target = null;
  #laid = -1;

  /** @param {Widget} widget @param {Session} session */
  constructor(widget, session) {
    this.widget = widget;
    this.session = session;
    this.root = find(document, ".editor");
    this.palette = new Palette(find(this.root, ".palette"), widget.set, (tile) => this.#tap(tile));
    setUpDetails(session);
    this.root.addEventListener("click", (event) => {
      const { target } = hit(event, "[data-target]")?.dataset ?? {};
      if (target) this.#aim(target === "line" ? null : Number(target));
      if (hit(event, "[data-undo]")) session.undo();
    });
    find(document, ".hand-tools").addEventListener("click", (event) => {
      const { edit: kind, by } = hit(event, "[data-edit]")?.dataset ?? {};
      if (kind) session.change({ kind, seat: this.#near, number: Number(by ?? 0) });
    });
    // Here the hand is edited and not played, so the widget must not hear these.
    widget.root.addEventListener(
      "pointerdown",
      (event) => session.board.editing && hit(event, ".held") && event.stopPropagation(),
      true,
    );
    widget.root.addEventListener("click", (event) => this.#tapTable(event), true);
  }

  get #near() {
    return this.#target ?? this.session.board.start.turn;
  }

  /** An end was chosen for a tile of the line. @param {string} action */
  lay(action) {
    this.session.change({ kind: "lay", text: action });
  }

  draw() {
    const { widget, root } = this;
    const { board } = this.session;
    const { start, names, view } = board;
    const [target, near] = [this.#target, this.#near];
    const scene = sceneOf(board, near);
    widget.show(scene, { still: true });
    widget.root.dataset.target = target === null ? "line" : "hand";

    const tab = (/** @type {string} */ name, /** @type {(Node | string)[]} */ ...children) => {
      const key = button("key", { target: name }, ...children);
      key.ariaPressed = String(name === String(target ?? "line"));
      return key;
    };
    refill(find(root, ".targets"), [
      tab("line", tp("board", "Line")),
      ...names.map((name, seat) => tab(String(seat), avatar(scene, seat), make("span", "", name))),
    ]);
    const wanted =
      target === null
        ? t("Tap the line’s tiles, in the order that they join.")
        : t("Tap the tiles that {name} holds.", { name: names[target] });
    setText(find(root, ".instruction"), board.problem ?? wanted);
    find(root, ".instruction").classList.toggle("warning", Boolean(board.problem));
    this.palette.draw((tile) => this.#look(board, tile));
    const last = view.layout.at(-1);
    if (last && target === null && view.layout.length !== this.#laid)
      this.palette.showSuit(view.matadors?.takes[last.outer] ?? last.outer);
    this.#laid = view.layout.length;

    const tools = find(document, ".hand-tools");
    const passed = view.voids[near];
    setText(find(tools, "b"), names[near]);
    setText(
      find(tools, "small"),
      passed.length ? t("No {numbers}", { numbers: noneOf(passed) }) : "",
    );
    setText(find(tools, "output"), String(view.hand_sizes[near]));
    find(tools, "[data-edit=turn]").ariaPressed = String(near === start.turn);
    find(root, "[data-undo]").ariaDisabled = String(!this.session.canUndo);
    for (const held of findAll(widget.root, ".held")) {
      held.ariaDisabled = null;
      held.ariaLabel = t("Remove {tile}", { tile: held.dataset.held ?? "" });
    }
    drawDetails(board);
  }

  /** @param {Board} board @param {string} tile @returns {Look} */
  #look({ hands, names, view, start }, tile) {
    const seat = hands.findIndex((hand) => hand.includes(tile));
    if (view.layout.some((laid) => laid.tile === tile)) {
      const mine = this.#target === null;
      return { dim: !mine, mine, badge: "✓", where: t("on the table") };
    }
    const fits = this.#target !== null || start.plays.some((each) => tileOf(each) === tile);
    if (seat < 0) return { dim: !fits };
    const mine = seat === this.#target;
    const where = t("held by {name}", { name: names[seat] });
    return { dim: !mine, mine, badge: [...names[seat]][0], where };
  }

  /** @param {number | null} target */
  #aim(target) {
    this.#target = target;
    this.session.dispatchEvent(new Event("change"));
  }

  /** @param {string} tile */
  #tap(tile) {
    const seat = this.#target;
    play("select");
    this.session.change(({ start, view }) => {
      if (seat !== null) return { kind: "hold", seat, text: tile };
      if (view.layout.some((laid) => laid.tile === tile)) return { kind: "lift", text: tile };
      const places = start.plays.filter((each) => tileOf(each) === tile);
      if (places.length < 2) return { kind: "lay", text: places[0] ?? tile };
      this.widget.board.offer(places, true);
      const choose = places.some((each) => readAction(each).outer !== null)
        ? t("Which way round?")
        : t("Choose an end for {tile}.", { tile });
      setText(find(this.root, ".instruction"), choose);
      findAll(this.widget.root, ".target")[0]?.focus({ preventScroll: true });
      return null;
    });
  }

  /** @param {MouseEvent} event */
  #tapTable(event) {
    if (!this.session.board.editing) return;
    const tile = hit(event, ".held")?.dataset.held;
    const seat = hit(event, ".seat")?.dataset.seat;
    if (tile) {
      event.stopPropagation();
      this.session.change({ kind: "hold", seat: this.#near, text: tile });
    } else if (seat) this.#aim(Number(seat));
    else if (hit(event, ".hand")) this.#aim(this.#near);
    else if (hit(event, ".board") && !hit(event, "button") && this.#target !== null)
      this.#aim(null);
  }
}
