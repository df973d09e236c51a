// The winning chance through the match. It is also the slider that moves through it.

import { playerName } from "../board/players.js";
import { find, make, makeSvg, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { gradeBadge, isFault, percent } from "./words.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Review } from "../lib/wire.js" */
/** @import { Cursor } from "./types.js" */

export class Chart {
  /** @type {{step: number, chance: number}[]} */
  #points = [];
  #key = "";

  /**
   * @param {HTMLElement} root @param {import("./timeline.js").Timeline} timeline
   * @param {(step: number) => void} go
   */
  constructor(root, timeline, go) {
    this.root = root;
    this.timeline = timeline;
    this.slider = /** @type {HTMLInputElement} */ (find(root, "input"));
    this.slider.max = String(timeline.last);
    this.slider.oninput = () => go(this.slider.valueAsNumber);
  }

  /** @param {Scene} scene @param {Cursor} cursor @param {Review} review @param {string} where */
  draw(scene, cursor, review, where) {
    const key = `${cursor.seat}/${review.rounds.length}`;
    if (key !== this.#key) this.#plot(scene, cursor.seat, review);
    this.#key = key;
    const step = this.timeline.stepOf(cursor);
    const now = review.rounds[cursor.index] && this.#at(step);
    const name = playerName(scene, cursor.seat);
    const chance = now ? t("{name}: {chance} to win", { name, chance: percent(now.chance) }) : "";
    const done = { done: review.rounds.length, total: review.total };
    const working = review.status === "working" ? t("Reviewing… {done} of {total}", done) : "";
    setText(find(this.root, ".chart-title"), [working, chance].filter(Boolean).join(" · "));
    this.slider.value = String(step);
    this.slider.ariaValueText = `${where}. ${chance}`;
    find(this.root, ".chart-cursor").style.left = `${this.#x(step)}%`;
  }

  #at(/** @type {number} */ step) {
    return this.#points.findLast((point) => point.step <= step);
  }

  #x(/** @type {number} */ step) {
    return (100 * step) / Math.max(this.timeline.last, 1);
  }

  /** @param {Scene} scene @param {number} seat @param {Review} review */
  #plot(scene, seat, review) {
    const { starts, last } = this.timeline;
    this.#points = this.timeline.chances(review, scene, seat);
    const line = this.#points.map(({ step, chance }) => `${this.#x(step)},${100 - 100 * chance}`);
    const end = this.#x(this.#points.at(-1)?.step ?? 0);
    const bands = starts.flatMap((start, index) => {
      const width = this.#x((starts[index + 1] ?? last) - start);
      return index % 2 ? [`M${this.#x(start)} 0h${width}v100h${-width}z`] : [];
    });
    const even = 100 - 100 / scene.view.scores.length;
    const picture = makeSvg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      makeSvg("path", { class: "chart-rounds", d: bands.join("") }),
      makeSvg("polygon", { class: "chart-area", points: `0,100 ${line.join(" ")} ${end},100` }),
      makeSvg("path", { class: "chart-even", d: `M0 ${even}h100` }),
      makeSvg("polyline", { class: "chart-line", points: line.join(" ") }),
    );
    const marks = review.rounds.flatMap(({ decisions }, index) =>
      decisions
        .filter((each) => each.seat === seat && isFault(each) && each.grade !== "inaccuracy")
        .map(({ at, grade, chance, chance_lost: lost }) => {
          const mark = make("span", "chart-mark", gradeBadge(grade));
          mark.style.left = `${this.#x(starts[index] + at + 1)}%`;
          mark.style.top = `${100 - 100 * (chance - lost)}%`;
          return mark;
        }),
    );
    find(this.root, ".chart-plot").replaceChildren(picture, ...marks);
  }
}
