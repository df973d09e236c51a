// The table widget. It draws a scene and reports the action that the player picks; it knows
// neither the rules nor the server. Its markup is templates/board/widget.html.

import { find, findAll, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { play } from "../lib/sound.js";
import { recall } from "../lib/storage.js";
import { showSet } from "../lib/tile.js";
import { tileOf } from "./actions.js";
import { Board } from "./board.js";
import { drawBoneyard, drawOffers, drawScore, wordOffers } from "./dock.js";
import { deal, perform, rewind, sourceOf, toHand } from "./effects.js";
import { Hand } from "./hand.js";
import { Input } from "./input.js";
import { Notices } from "./notices.js";
import { isYou, ownSide } from "./players.js";
import { awardsOf, carried, describeAward } from "./say/awards.js";
import { briefing, describeMove, describeStart, detail, prompt, question } from "./say/turns.js";
import { Seats } from "./seats.js";
import { drawCounts } from "./tracker.js";

/** @import { Move } from "../lib/wire.js" */
/** @import { Place, Scene } from "./types.js" */

const canArrange = (/** @type {Scene} */ { view, offers }) =>
  view.hand.length > 0 && !view.result && !offers;

export class Widget {
  /** @type {Scene | null} */
  scene = null;
  arranging = false;
  /** Where the player let go of the tile that is being played. @type {Place | undefined} */
  #dropped;
  /** The latest move's animation. */
  #moving = Promise.resolve();
  #onAction;

  /**
   * @param {HTMLElement} root
   * @param {{key?: string, onAction?: (action: string) => void}} [options]
   * `key` names the table, for keeping the order of the hand.
   */
  constructor(root, { key = "", onAction = () => {} } = {}) {
    this.root = root;
    this.#onAction = onAction;
    /** @type {number[][]} */
    const pairs = JSON.parse(find(root, ".counts").dataset.set ?? "");
    /** Every tile that the game is played with. */
    this.set = pairs.map((halves) => halves.join("-"));
    this.board = new Board(find(root, ".board-area"));
    this.hand = new Hand(find(root, ".hand"), key);
    this.seats = new Seats(root);
    this.notices = new Notices(root);
    this.input = new Input(this);
    for (const type of ["pointerdown", "click"])
      find(root, ".dock").addEventListener(type, () => this.notices.clearStart());
    find(root, ".arrange").onclick = () => {
      this.arranging = !this.arranging;
      this.redraw();
    };
  }

  get view() {
    if (!this.scene) throw new Error("The table has nothing to show yet");
    return this.scene.view;
  }

  /**
   * Draw `scene` at once. A step of one move, forward or back, is also acted out, and a new round
   * is dealt; the promise waits for that. `still` leaves all of it out.
   * @param {Scene} scene
   */
  async show(scene, { still = false } = {}) {
    const before = this.scene;
    const { view } = scene;
    const sameRound = before?.view.round === view.round;
    const steps = sameRound ? view.moves.length - before.view.moves.length : Number.NaN;
    const move = view.moves.at(-1);
    const from = steps === 1 && move ? (this.#dropped ?? sourceOf(this, move)) : null;
    const undone = steps === -1 ? tileOf(before?.view.moves.at(-1)?.action ?? "") : null;
    const lay = undone ? this.board.locate(undone)?.place : null;
    const flyBack = scene.rewound && steps < 0 && !still ? rewind(this, view) : null;
    this.#dropped = undefined;
    this.scene = scene;
    if (!before) showSet(scene.rules.max_pip);
    this.redraw(sameRound && !still);
    if (still) return;

    if (flyBack) this.#moving = flyBack();
    else if (!sameRound && view.round && !view.moves.length) {
      this.notices.announce(t("Round {round}.", { round: view.round }));
      if (view.hand.length)
        this.notices.announce(t("Your tiles: {tiles}.", { tiles: this.hand.tiles.join(", ") }));
      this.notices.explain([describeStart(scene), carried(view)].filter(Boolean).join(" "));
      this.#moving = deal(this);
    } else if (move && from) {
      const own = isYou(scene, move.seat) && !scene.seats[move.seat].bot;
      const drew = move.action === "draw" && own && view.drawn.at(-1);
      this.notices.announce(
        drew ? t("You drew {tile}.", { tile: drew }) : describeMove(scene, move),
      );
      this.#moving = perform(this, move, from);
    } else if (undone && lay) this.#moving = toHand(this, undone, lay);
    await this.#moving;

    const settled = steps === 1 || (steps === 0 && before?.predicted);
    if (move && settled) this.#score(scene, move);
    if (scene !== this.scene || !view.legal_actions.length || (steps === -1 && !flyBack)) return;
    if (steps !== 0 || !before?.view.legal_actions.length) this.notices.announce(briefing(scene));
    if (steps === 1 && move?.seat !== view.seat) play("turn", { delay: 0.15 });
  }

  /** Draw the same scene again, as after a change of settings. */
  redraw(glide = true) {
    const { scene, root } = this;
    if (!scene) return;
    const tracking = recall("tracker") === "on";
    root.classList.toggle(
      "own-turn",
      scene.view.turn !== null &&
        scene.view.turn === scene.view.seat &&
        !scene.seats[scene.view.turn].forfeited,
    );
    this.arranging &&= canArrange(scene);
    this.seats.draw(scene, tracking || Boolean(scene.showVoids));
    drawScore(find(root, ".scores"), scene);
    if (scene.takenBack) for (const mark of findAll(document, ".taken-back")) mark.hidden = false;
    const counts = find(root, ".counts");
    counts.hidden = !tracking;
    if (tracking) drawCounts(counts, this.set, scene);
    drawBoneyard(find(root, ".boneyard"), scene);
    this.drawDock();
    this.hand.draw(scene, this.arranging);
    // Last, as the others decide how much room it has.
    this.board.draw(scene, glide);
    if (scene.hint && tileOf(scene.hint)) this.board.offer([scene.hint]);
    this.input.resume();
  }

  drawDock() {
    const { scene, root, arranging } = this;
    if (!scene) return;
    const [heading, below] = arranging
      ? [t("Tap to flip"), t("Drag to reorder")]
      : this.input.chosen
        ? [question(scene, this.input.chosen), t("for {tile}", { tile: this.input.chosen })]
        : [prompt(scene), detail(scene)];
    setText(find(root, ".prompt-heading"), heading);
    setText(find(root, ".prompt-detail"), below);
    const arrange = find(root, ".arrange");
    arrange.hidden = !canArrange(scene);
    arrange.ariaPressed = String(arranging);
    const sort = { label: t("Sort"), run: () => this.hand.sort() };
    const words = wordOffers(scene, (word) => this.act(word));
    root.classList.toggle("concluded", Boolean(scene.offers));
    drawOffers(find(root, ".words"), [...(arranging ? [sort] : words), ...(scene.offers ?? [])]);
    // Long words take their room from the hand.
    this.hand.fit();
  }

  /** @param {string} action @param {Place} [dropped] */
  act(action, dropped) {
    this.#dropped = dropped;
    this.notices.clearRefusal();
    this.#onAction(action);
  }

  /** @param {Scene} scene @param {Move} move */
  #score(scene, move) {
    const awards = awardsOf(move);
    if (!awards.length) return;
    this.notices.award(scene, awards);
    this.notices.announce(awards.map((award) => describeAward(scene, award)).join(" "));
    const [{ points, side }] = awards;
    if (points > 0)
      play("score", { count: Math.min(Math.ceil(points / 5), 5), quiet: side !== ownSide(scene) });
  }
}
