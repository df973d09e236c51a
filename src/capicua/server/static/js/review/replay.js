// Shows one place in the match: on the table, on the card, on the chart and in the report.

import { playerName } from "../board/players.js";
import { find, findAll } from "../lib/dom.js";
import { t, tp } from "../lib/i18n.js";
import { ask, player, reason } from "../lib/net/api.js";
import { Chart } from "./chart.js";
import { drawMoveCard, spokenMoveCard } from "./move_card.js";
import { NextMove } from "./next_move.js";
import { faultsReport, movesReport, playersReport, resultReport } from "./report.js";
import { isFault } from "./words.js";

/** @import { Offer, Scene } from "../board/types.js" */
/** @import { Decision, Place, Review, Steps, Trouble } from "./types.js" */

export class Replayer extends EventTarget {
  /** @type {Review} */
  review = { status: "none", total: 0, rounds: [], players: [] };
  /** @type {Place | null} */
  #shown = null;
  #reported = "";
  /** @type {Trouble | null} */
  #trouble = null;
  /** The table asked for at each move, so that a second tap leads to the same one. @type {Map<string, Promise<{code: string}>>} */
  #tables = new Map();
  /** The action pointed out on the table. @type {string | undefined} */
  #hint;

  /**
   * Sends a "shown" event when a place has been drawn.
   * @param {import("../board/widget.js").Widget} widget
   * @param {import("./timeline.js").Timeline} timeline @param {Place} place
   */
  constructor(widget, timeline, place) {
    super();
    this.widget = widget;
    this.timeline = timeline;
    this.place = place;
    this.chart = new Chart(find(document, ".chart"), timeline, (step) => this.goTo(step));
    this.nextMove = new NextMove(timeline.replay.code, () => this.go(this.place));
    // After Back, trying again is a new attempt.
    addEventListener("pageshow", () => this.#tables.clear());
  }

  get step() {
    return this.timeline.stepOf(this.place);
  }

  /** @param {number} step */
  goTo(step) {
    this.go(this.timeline.placeAt(step));
  }

  /** The seat's next fault, starting over at the end; -1 if it has none. */
  get nextFault() {
    const steps = this.review.rounds.flatMap(({ decisions }, index) =>
      decisions
        .filter((each) => each.seat === this.place.seat && isFault(each))
        .map(({ at }) => this.timeline.stepOf({ index, move: at + 1 })),
    );
    return steps.find((step) => step > this.step) ?? steps[0] ?? -1;
  }

  /** @param {Partial<Place>} change */
  async go(change) {
    this.place = { ...this.place, best: false, ...change };
    const { place, timeline } = this;
    try {
      const round = await timeline.steps(place.index);
      if (place === this.place) this.#draw(round, place);
    } catch (error) {
      if (place === this.place) this.place = this.#shown ?? place;
      this.widget.notices.tell(reason(error));
    }
    if (place.index + 1 < timeline.starts.length) timeline.steps(place.index + 1);
  }

  /** @param {Review} review */
  take(review) {
    const same =
      review.status === this.review.status && review.rounds.length === this.review.rounds.length;
    this.review = review;
    if (!same) this.go(this.place);
  }

  /** @param {Trouble | null} trouble */
  warn(trouble) {
    const same = trouble?.text === this.#trouble?.text;
    this.#trouble = trouble;
    if (same) return;
    if (trouble) this.widget.notices.announce(trouble.text);
    this.go(this.place);
  }

  /** Whether the place on show is where the record breaks off. */
  get #atBreak() {
    return this.timeline.breaksOff && this.step === this.timeline.last;
  }

  /** @param {Steps} round @param {Place} place */
  #draw(round, place) {
    const { timeline, widget, review } = this;
    const { index, move } = place;
    const { replay } = timeline;
    const { number, actions } = replay.rounds[index];
    const judged = review.rounds[index];
    const decision = judged?.decisions.find(({ at }) => at === move - 1);
    const scene = timeline.scene(round, place);
    // As the mover saw it.
    const earlier = { ...place, move: Math.max(move - 1, 0), seat: decision?.seat ?? place.seat };
    const before = timeline.scene(round, earlier);
    const where = move
      ? t("Round {round}, move {move} of {moves}", { round: number, move, moves: actions })
      : t("Round {number}", { number });
    if (this.#atBreak) this.nextMove.want();
    const moment = {
      scene,
      before,
      replay,
      round: replay.rounds[index],
      players: review.status === "done" ? review.players : [],
      judged,
      decision,
      where,
      trouble: this.#trouble?.text ?? "",
      advice: this.#atBreak ? this.nextMove.notes(scene) : [],
    };
    const { advice } = this.nextMove;
    const hint =
      this.#atBreak && advice?.seat === place.seat ? advice.options[0].action : undefined;

    const was = this.#shown;
    this.#shown = place;
    if (JSON.stringify(was) !== JSON.stringify(place) || hint !== this.#hint) {
      this.#hint = hint;
      const alike = was?.index === index && was.seat === place.seat && !was.best && !place.best;
      const steps = alike ? move - was.move : 0;
      const shown = place.best ? { ...before, hint: decision?.best } : { ...scene, hint };
      widget.show(shown, { still: Math.abs(steps) !== 1 });
      if (was) widget.notices.announce(spokenMoveCard(moment, steps === 1));
    }
    drawMoveCard(
      find(document, ".verdict"),
      moment,
      decision ? this.#offers(decision) : this.#retries(),
    );
    this.chart.draw(scene, place, review, where);
    this.#report(scene, round);
    this.dispatchEvent(new Event("shown"));
  }

  /** @returns {Offer[]} */
  #retries() {
    const { nextMove } = this;
    const advise = () => {
      nextMove.ask();
      this.go(this.place);
    };
    const run = this.#atBreak && nextMove.mayRetry ? advise : this.#trouble?.retry;
    return run ? [{ label: t("Ask again"), run }] : [];
  }

  /** @param {Decision} decision @returns {Offer[]} */
  #offers(decision) {
    const { best } = this.place;
    if (decision.grade === "best") return [];
    const show = {
      label: best ? t("Show as played") : t("Show the best"),
      run: () => this.go({ best: !best }),
    };
    const again = {
      label: tp("review", "Try again"),
      run: () => this.#tryAgain(decision),
      primary: true,
    };
    return [show, again];
  }

  /** @param {Decision} decision */
  async #tryAgain({ round, at }) {
    const key = `${round}/${at}`;
    const path = `/replays/${this.timeline.replay.code}/tables`;
    const table = this.#tables.get(key) ?? player().then(() => ask("POST", path, { round, at }));
    this.#tables.set(key, table);
    this.widget.notices.tell(t("Opening a table…"));
    try {
      location.assign(`/t/${(await table).code}`);
    } catch (error) {
      this.#tables.delete(key);
      this.widget.notices.tell(reason(error));
    }
  }

  /** @param {Scene} scene @param {Steps} round */
  #report(scene, round) {
    const { review, place, timeline } = this;
    /** @type {import("./report.js").Link} */
    const link = (index, move) => timeline.link({ ...place, index, move });
    const links = () => findAll(document, ".report li > a");
    const key = JSON.stringify([review.status, review.rounds.length, link(place.index, 0)]);
    if (key !== this.#reported) {
      const focused = document.activeElement?.closest(".report li > a")?.getAttribute("href");
      const fill = (/** @type {string} */ part, /** @type {Node[]} */ nodes) =>
        find(document, `.report-${part}`).replaceChildren(...nodes);
      fill("result", resultReport(scene, timeline.replay));
      fill("players", playersReport(scene, review));
      fill("faults", faultsReport(scene, review, place.seat, link));
      fill("moves", movesReport(scene, round, review, place.index, link));
      links()
        .find((each) => each.getAttribute("href") === focused)
        ?.focus();
    }
    this.#reported = key;
    for (const each of links()) {
      each.ariaCurrent = each.getAttribute("href") === timeline.link(place) ? "true" : null;
    }
  }

  /** By seat. */
  get names() {
    const { scene } = this.widget;
    return scene ? scene.seats.map((_, seat) => playerName(scene, seat)) : [];
  }
}
