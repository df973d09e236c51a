// The tiles on the table, the marks at their ends, and the ghosts of a tile about to land.

import { find, findAll, hit, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { endOf } from "./actions.js";
import { aspectFor, extend, extent, landing, shapeOf } from "./layout/arrange.js";
import { boxFrom } from "./layout/geometry.js";
import { spread } from "./layout/ways.js";
import { endMarks, targetButton, trackMarks } from "./marks.js";
import { lying, moveTo } from "./pieces.js";
import { drawRails } from "./tracks.js";
import { Viewport } from "./viewport.js";

/** @import { Arrangement, Shape } from "./layout/arrange.js" */
/** @import { Spot } from "./layout/geometry.js" */
/** @import { Scene } from "./types.js" */

const EMPTY = { spots: [], tips: {} };
// In pixels, between the two ways round of one tile.
const FINGERTIP = 44;
// These can outgrow the screen, so the player may pan and zoom, and a move leaves the camera there.
const SPREADING = ["feet", "spinners"];

export class Board {
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Arrangement} */
  #plan = EMPTY;
  /** @type {Shape} */
  #shape = { kind: "line", aspect: 1 };
  /** @type {Map<string, HTMLElement>} */
  #tiles = new Map();
  /** @type {{action: string, spot: Spot, ghost: HTMLElement}[]} */
  #ghosts = [];
  #choosing = false;
  #unfolded = false;
  #key = "";
  /** @type {HTMLDialogElement | null} */
  #cover = null;

  /** @param {HTMLElement} area The board and its tools. */
  constructor(area) {
    this.frame = find(area, ".board");
    this.refold = find(area, ".refold");
    this.viewport = new Viewport(area, () => this.#scene && this.#resized(this.#scene));
    area.addEventListener("click", (event) => {
      if (!hit(event, ".fold, .refold") || !this.#scene) return;
      this.#unfolded = !this.#unfolded;
      this.draw(this.#scene, true);
    });
  }

  /** @param {Scene} scene @param {boolean} glide */
  draw(scene, glide) {
    const { view } = scene;
    const before = this.#scene?.view;
    const moved = before?.round !== view.round || before.layout.length !== view.layout.length;
    this.#unfolded &&= before?.round === view.round;
    this.#scene = scene;
    this.#arrange(scene);
    this.#drawTiles(scene);
    const tracks = trackMarks(this.#plan, scene);
    patch(find(this.frame, ".board-rails"), [...drawRails(this.#plan, view.ends), ...tracks]);
    patch(find(this.frame, ".board-ends"), endMarks(this.#plan, scene));
    this.refold.hidden = !this.#unfolded;
    this.offer([]);
    this.#aim(glide, moved && (!SPREADING.includes(this.#shape.kind) || this.#due().length > 0));
  }

  /**
   * Show where these plays would land; with `choosing`, as buttons.
   * @param {string[]} actions
   */
  offer(actions, choosing = false) {
    const scene = this.#scene;
    if (!scene || !(actions.length || this.#ghosts.length)) return;
    const { layout, plays } = scene.view;
    const spots = actions.map((action) => landing(this.#plan, layout, plays[action], this.#shape));
    const gap = Math.min(Math.max(FINGERTIP / this.viewport.camera.half, 1.4), 2.6);
    this.#ghosts = (scene.view.matadors ? spread(spots, this.#plan.spots, gap) : spots).map(
      (spot, at) => {
        const ghost = lying(spot);
        ghost.firstElementChild?.classList.add("tile-ghost");
        return { action: actions[at], spot, ghost };
      },
    );
    const covered = actions.map((action) => endOf(scene.view, action)?.letter);
    for (const mark of findAll(this.frame, ".end")) {
      mark.classList.toggle("end-covered", covered.includes(mark.dataset.end));
    }
    const targets = this.#ghosts.map(({ action, spot }) => targetButton(scene, action, spot));
    find(this.frame, ".board-ghosts").replaceChildren(...this.#ghosts.map(({ ghost }) => ghost));
    find(this.frame, ".board-targets").replaceChildren(...(choosing ? targets : []));
    if (choosing || this.#choosing || actions.includes(scene.hint ?? "")) {
      this.#choosing = choosing;
      this.#aim(true, choosing);
    }
  }

  /** The offered play nearest to a point of the screen, which it lights. @param {{x: number, y: number} | null} point */
  nearest(point) {
    const away = this.#ghosts.map(({ spot }) => {
      const { x, y } = this.viewport.place(spot);
      return point ? Math.hypot(x - point.x, y - point.y) : Number.NaN;
    });
    const nearest = this.#ghosts[away.indexOf(Math.min(...away))];
    for (const each of this.#ghosts) each.ghost.classList.toggle("nearest", each === nearest);
    return nearest?.action ?? null;
  }

  /** Keep the last tile in sight whenever `dialog` is open. @param {HTMLDialogElement} dialog */
  keepClearOf(dialog) {
    this.#cover = dialog;
    new ResizeObserver(() => this.#scene && this.#aim(true, true)).observe(dialog);
  }

  /** A laid tile: its element, its numbers as they lie, and its place on screen. @param {string} tile */
  locate(tile) {
    const spot = this.#plan.spots.find((each) => each.tile === tile);
    return spot && { spot, element: this.#tiles.get(tile), place: this.viewport.place(spot) };
  }

  /** @param {Scene} scene */
  #resized(scene) {
    if (JSON.stringify(this.#shapeFor(scene)) === JSON.stringify(this.#shape))
      this.#aim(true, false);
    else this.draw(scene, false);
  }

  /** The window decides the shape, not the frame, which changes with the hand. @param {Scene} scene @returns {Shape} */
  #shapeFor({ view, rules, firstTrain }) {
    // A page that gives the table only a part of the window says what shape that is.
    const given = Number(getComputedStyle(this.frame).getPropertyValue("--aspect"));
    return {
      ...shapeOf(rules),
      aspect: given || aspectFor(innerWidth, innerHeight),
      seat: firstTrain ?? view.seat ?? 0,
      unfolded: this.#unfolded,
    };
  }

  /** @param {Scene} scene */
  #arrange(scene) {
    const { layout } = scene.view;
    this.#shape = this.#shapeFor(scene);
    const key =
      JSON.stringify(this.#shape) +
      layout.map(({ tile, end, outer }) => `${tile}@${end}>${outer} `).join("");
    this.#plan = extend(key.startsWith(this.#key) ? this.#plan : EMPTY, layout, this.#shape);
    this.#key = key;
  }

  /** @param {Scene} scene */
  #drawTiles({ view }) {
    const stale = new Map(this.#tiles);
    const last = view.layout.findLast(({ seat }) => seat !== null);
    for (const spot of this.#plan.spots) {
      let element = this.#tiles.get(spot.tile);
      if (element?.dataset.inner === String(spot.inner)) {
        stale.delete(spot.tile);
        moveTo(element, spot);
      } else {
        element = find(this.frame, ".board-tiles").appendChild(lying(spot));
        Object.assign(element.dataset, { laid: spot.tile, inner: spot.inner });
        this.#tiles.set(spot.tile, element);
      }
      element.hidden = Boolean(spot.folded);
      element.classList.toggle("last", spot.tile === last?.tile);
      element.firstElementChild?.classList.toggle("tile-marked", spot.tile === last?.tile);
    }
    for (const [tile, element] of stale) {
      element.remove();
      if (this.#tiles.get(tile) === element) this.#tiles.delete(tile);
    }
    const tiles = view.layout.map(({ tile }) => tile).join(", ");
    find(this.frame, ".board-tiles").ariaLabel = tiles
      ? t("On the table: {tiles}", { tiles })
      : t("The table is empty");
  }

  #due() {
    const ends = this.#scene?.view.ends ?? [];
    return ends.filter(({ due }) => due).map(({ letter }) => boxFrom(this.#plan.tips[letter]));
  }

  /** @param {boolean} glide @param {boolean} force */
  #aim(glide, force) {
    if (this.#cover?.open) {
      const last = this.locate(this.#scene?.view.layout.at(-1)?.tile ?? "");
      return this.viewport.aimBeside(extent(this.#plan), last?.spot, this.#cover);
    }
    const ghosts = this.#choosing || this.#scene?.hint ? this.#ghosts.map(({ spot }) => spot) : [];
    const pannable = SPREADING.includes(this.#shape.kind) || this.#unfolded;
    const focus = !pannable || this.#scene?.view.result ? [] : ghosts.length ? ghosts : this.#due();
    this.frame.classList.toggle("board-pannable", pannable);
    this.viewport.aim([...extent(this.#plan), ...ghosts], focus, { glide, force });
  }
}
