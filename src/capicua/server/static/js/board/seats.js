// The other players: who they are, how many tiles they hold, and whose turn it is.

import { find, make, setText } from "../lib/dom.js";
import { t, tn, tp } from "../lib/i18n.js";
import { recall } from "../lib/storage.js";
import { pop, turnOver } from "./animation.js";
import { standing } from "./pieces.js";
import { avatar, ownSide, playerName, sideOf } from "./players.js";
import { voidsOf } from "./say/ends.js";

/** @import { Scene } from "./types.js" */

// A larger hand shows this many backs, and its count.
const MOST_BACKS = 10;

/** Which way the player likes the turn to pass: "left", "right", or as in the game. */
export const turnPreference = () =>
  ["left", "right"].find((way) => way === recall("turn")) ?? "game";

/** @param {Scene} scene */
function turnsRight({ view, compass }) {
  const way = compass ? "game" : turnPreference();
  return way === "game" ? view.to_the_right : way === "right";
}

export class Seats {
  /** @type {Map<number, HTMLElement>} */
  #plates = new Map();
  #key = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.far = find(root, ".seats");
    this.near = find(root, ".near-seat");
    /** @type {Record<string, string>} */
    this.levels = JSON.parse(this.far.dataset.levels ?? "{}");
  }

  plate(/** @type {number} */ seat) {
    return this.#plates.get(seat);
  }

  /** @param {Scene} scene @param {boolean} tracking Whether to show what each has passed on. */
  draw(scene, tracking) {
    const { view } = scene;
    const key = JSON.stringify([scene.seats, view.seat, turnsRight(scene)]);
    if (key !== this.#key) this.#seat(scene);
    this.#key = key;
    for (const [seat, plate] of this.#plates) {
      const size = view.hand_sizes[seat];
      const voids = tracking && size && !view.result ? voidsOf(view, seat) : "";
      plate.ariaCurrent = seat === view.turn ? "true" : null;
      plate.classList.toggle("nearly-out", size === 1);
      setText(find(plate, ".seat-count"), String(size));
      const open = scene.hands?.[seat].filter(Boolean) ?? [];
      setText(find(plate, ".seat-spoken"), [tn("{n} tile", "{n} tiles", size), ...open].join(", "));
      setText(find(plate, ".seat-voids"), voids ? t("No {numbers}", { numbers: voids }) : "");
      const score = find(plate, ".seat-score");
      const points = view.scores.length > 2 ? String(view.scores[sideOf(scene, seat)]) : "";
      if (score.textContent && score.textContent !== points) pop(score);
      setText(score, points);
      drawTiles(find(plate, ".seat-tiles"), size, (scene.hands ?? view.result?.hands)?.[seat]);
    }
  }

  /** From left to right, round from the player, who sits nearest; so a partner is opposite. @param {Scene} scene */
  #seat(scene) {
    const { seats, view } = scene;
    const step = turnsRight(scene) ? seats.length - 1 : 1;
    const order = seats.map((_, index) => (index * step + (view.seat ?? 0)) % seats.length);
    const shown = order.filter((seat) => seat !== view.seat);
    this.#plates = new Map(shown.map((seat) => [seat, this.#plate(scene, seat)]));
    const plates = [...this.#plates.values()];
    this.near.replaceChildren(...plates.splice(0, view.seat === null ? 1 : 0));
    this.far.replaceChildren(...plates);
    this.far.dataset.count = plates.length > 3 ? "many" : String(plates.length);
  }

  /** @param {Scene} scene @param {number} seat */
  #plate(scene, seat) {
    const { kind, bot, opponent, timeouts, forfeited } = scene.seats[seat];
    const partner = sideOf(scene, seat) === ownSide(scene);
    const roles = [
      forfeited && tp("seat", "Left"),
      partner && t("Partner"),
      opponent && tp("player", "Computer"),
      bot ? (this.levels[bot] ?? bot) : !forfeited && timeouts && tp("seat", "Away"),
    ];
    const words = roles
      .filter(Boolean)
      .map((role, index) => make("span", "", index ? ` · ${role}` : String(role)));
    const count = make("span", "seat-count");
    count.ariaHidden = "true";
    const score = make("span", "seat-score");
    score.title = t("Score");
    const plate = make(
      "li",
      "seat",
      avatar(scene, seat),
      make(
        "span",
        "seat-title",
        make("span", "seat-name", playerName(scene, seat)),
        make("span", "seat-role", ...words),
      ),
      make(
        "span",
        "seat-hand",
        make("span", "seat-tiles"),
        count,
        make("span", "seat-spoken visually-hidden"),
      ),
      score,
      make("span", "seat-voids"),
    );
    plate.classList.toggle("partner", partner);
    plate.classList.toggle("bot", kind === "bot");
    find(plate, ".seat-name").title = playerName(scene, seat);
    plate.dataset.seat = String(seat);
    return plate;
  }
}

/** @param {HTMLElement} row @param {number} size @param {(string | null)[] | undefined} faces */
function drawTiles(row, size, faces) {
  const key = faces?.join() ?? String(size);
  if (row.dataset.key === key) return;
  const turning = faces && !row.classList.contains("face-up");
  row.dataset.key = key;
  row.classList.toggle("face-up", Boolean(faces));
  const tiles = faces ?? Array(Math.min(size, MOST_BACKS)).fill(null);
  row.replaceChildren(...tiles.map((tile) => standing(tile)));
  if (turning) turnOver(row.children);
}
