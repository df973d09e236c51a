// Shows one position of the match: on the table, on the card, on the chart and in the report.

import { playerName } from "../board/players.js";
import { find, findAll } from "../lib/dom.js";
import { t, tp } from "../lib/i18n.js";
import { ask, player, reason } from "../lib/net/api.js";
import { Chart } from "./chart.js";
import { drawMoveCard, spokenMoveCard } from "./move_card.js";
import { NextMove } from "./next_move.js";
import { faultsReport, movesReport, playersReport, resultReport } from "./report.js";
import { isFault } from "./words.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Offer } from "../lib/dom.js" */
/** @import { Decision, Review, Steps } from "../lib/wire.js" */
/** @import { Cursor, Problem } from "./types.js" */

export class Replayer extends EventTarget {
  /** @type {Review} */
  review = { status: "none", total: 0, rounds: [], players: [] };
  /** @type {Cursor | null} */
  #shown = null;
  #reported = "";
  /** @type {Problem | null} */
  #problem = null;
  /** The table asked for at each move, so that a second tap leads to the same one. @type {Map<string, Promise<{code: string}>>} */
  #tables = new Map();
  /** The action pointed out on the table. @type {string | undefined} */
  #hint;

  /**
   * Sends a "shown" event when a position has been drawn.
   * @param {import("../board/widget.js").Widget} widget
   * @param {import("./timeline.js").Timeline} timeline @param {Cursor} cursor
   */
  constructor(widget, timeline, cursor) {
    super();
    this.widget = widget;
    this.timeline = timeline;
    this.cursor = cursor;
    this.chart = new Chart(find(document, ".chart"), timeline, (step) => this.goTo(step));
    this.nextMove = new NextMove(timeline.replay.code, () => this.go(this.cursor));
    // After Back, trying again is a new attempt.
    addEventListener("pageshow", () => this.#tables.clear());
  }

  get step() {
    return this.timeline.stepOf(this.cursor);
  }

  /** @param {number} step */
  goTo(step) {
    this.go(this.timeline.cursorAt(step));
  }

  /** The seat's next fault, starting over at the end; -1 if it has none. */
  get nextFault() {
    const steps = this.review.rounds.flatMap(({ decisions }, index) =>
      decisions
        .filter((each) => each.seat === this.cursor.seat && isFault(each))
        .map(({ at }) => this.timeline.stepOf({ index, move: at + 1 })),
    );
    return steps.find((step) => step > this.step) ?? steps[0] ?? -1;
  }

  /** @param {Partial<Cursor>} change */
  async go(change) {
    this.cursor = { ...this.cursor, best: false, ...change };
    const { cursor, timeline } = this;
    try {
      const round = await timeline.steps(cursor.index);
      if (cursor === this.cursor) this.#draw(round, cursor);
    } catch (error) {
      if (cursor === this.cursor) this.cursor = this.#shown ?? cursor;
      this.widget.notices.tell(reason(error));
    }
    if (cursor.index + 1 < timeline.starts.length) timeline.steps(cursor.index + 1);
  }

  /** @param {Review} review */
  take(review) {
    const same =
      review.status === this.review.status && review.rounds.length === this.review.rounds.length;
    this.review = review;
    if (!same) this.go(this.cursor);
  }

  /** @param {Problem | null} problem */
  warn(problem) {
    const same = problem?.text === this.#problem?.text;
    this.#problem = problem;
    if (same) return;
    if (problem) this.widget.notices.announce(problem.text);
    this.go(this.cursor);
  }

  /** Whether the position on show is where the record breaks off. */
  get #atBreak() {
    return this.timeline.breaksOff && this.step === this.timeline.last;
  }

  /** @param {Steps} round @param {Cursor} cursor */
  #draw(round, cursor) {
    const { timeline, widget, review } = this;
    const { index, move } = cursor;
    const { replay } = timeline;
    const { number, actions } = replay.rounds[index];
    const judged = review.rounds[index];
    const decision = judged?.decisions.find(({ at }) => at === move - 1);
    const scene = timeline.scene(round, cursor);
    // As the mover saw it.
    const earlier = { ...cursor, move: Math.max(move - 1, 0), seat: decision?.seat ?? cursor.seat };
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
      problem: this.#problem?.text ?? "",
      advice: this.#atBreak ? this.nextMove.notes(scene) : [],
    };
    const { advice } = this.nextMove;
    const hint =
      this.#atBreak && advice?.seat === cursor.seat ? advice.options[0].action : undefined;

    const was = this.#shown;
    this.#shown = cursor;
    if (JSON.stringify(was) !== JSON.stringify(cursor) || hint !== this.#hint) {
      this.#hint = hint;
      const alike = was?.index === index && was.seat === cursor.seat && !was.best && !cursor.best;
      const steps = alike ? move - was.move : 0;
      const shown = cursor.best ? { ...before, hint: decision?.best } : { ...scene, hint };
      widget.show(shown, { still: Math.abs(steps) !== 1 });
      if (was) widget.notices.announce(spokenMoveCard(moment, steps === 1));
    }
    drawMoveCard(
      find(document, ".verdict"),
      moment,
      decision ? this.#offers(decision) : this.#retries(),
    );
    this.chart.draw(scene, cursor, review, where);
    this.#report(scene, round);
    this.dispatchEvent(new Event("shown"));
  }

  /** @returns {Offer[]} */
  #retries() {
    const { nextMove } = this;
    const advise = () => {
      nextMove.ask();
      this.go(this.cursor);
    };
    const run = this.#atBreak && nextMove.mayRetry ? advise : this.#problem?.retry;
    return run ? [{ label: t("Ask again"), run }] : [];
  }

  /** @param {Decision} decision @returns {Offer[]} */
  #offers(decision) {
    const { best } = this.cursor;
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
    const { review, cursor, timeline } = this;
    /** @type {import("./report.js").Link} */
    const link = (index, move) => timeline.link({ ...cursor, index, move });
    const links = () => findAll(document, ".report li > a");
    const key = JSON.stringify([review.status, review.rounds.length, link(cursor.index, 0)]);
    if (key !== this.#reported) {
      const focused = document.activeElement?.closest(".report li > a")?.getAttribute("href");
      const fill = (/** @type {string} */ part, /** @type {Node[]} */ nodes) =>
        find(document, `.report-${part}`).replaceChildren(...nodes);
      fill("result", resultReport(scene, timeline.replay));
      fill("players", playersReport(scene, review));
      fill("faults", faultsReport(scene, review, cursor.seat, link));
      fill("moves", movesReport(scene, round, review, cursor.index, link));
      links()
        .find((each) => each.getAttribute("href") === focused)
        ?.focus();
    }
    this.#reported = key;
    for (const each of links()) {
      each.ariaCurrent = each.getAttribute("href") === timeline.link(cursor) ? "true" : null;
    }
  }

  /** By seat. */
  get names() {
    const { scene } = this.widget;
    return scene ? scene.seats.map((_, seat) => playerName(scene, seat)) : [];
  }
}
