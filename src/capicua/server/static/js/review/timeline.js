// The match as one line of positions: each round's deal, then the table after each action.

import { sideOf } from "../board/players.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Replay, ReplayRound, Steps } from "../lib/wire.js" */
/** @import { Cursor } from "./types.js" */

const within = (/** @type {number} */ value, /** @type {number} */ most) =>
  Math.min(Math.max(Math.trunc(value) || 0, 0), most);

/**
 * Scores as the table is to print them: "?" or "12+?" for a side that may have more.
 * @param {number[]} sure @param {number[]} unsure The sides.
 */
function printed(sure, unsure) {
  const shown = sure.map((n, side) => (unsure.includes(side) ? (n ? `${n}+?` : "?") : n));
  return /** @type {number[]} */ (shown);
}

/** The sides whose match score is not known at that move. @param {ReplayRound} round @param {number} move */
function unsureAt({ actions, scores, unsure_before: before, unsure_points: gainers }, move) {
  if (move < actions) return before;
  return scores ? [] : [...before, ...gainers];
}

export class Timeline {
  /** @type {Map<number, Promise<Steps>>} */
  #fetched = new Map();
  /** Where each round begins. @type {number[]} */
  starts = [];

  /** @param {Replay} replay @param {(number: number) => Promise<Steps>} loadRound */
  constructor(replay, loadRound) {
    this.loadRound = loadRound;
    this.replay = replay;
    this.rules = replay.rules;
    /** @type {Scene["seats"]} */
    this.seats = replay.seats.map((seat) => ({ ...seat, kind: seat.bot ? "bot" : "human" }));
    this.last = -1;
    for (const { actions } of replay.rounds) {
      this.starts.push(this.last + 1);
      this.last += actions + 1;
    }
  }

  /** @param {{index: number, move: number}} cursor */
  stepOf({ index, move }) {
    return this.starts[index] + move;
  }

  /** @param {number} wanted */
  cursorAt(wanted) {
    const step = within(wanted, this.last);
    const index = this.starts.findLastIndex((start) => start <= step);
    return { index, move: step - this.starts[index] };
  }

  /** @param {Cursor} cursor */
  link({ index, move, seat, open }) {
    const { number } = this.replay.rounds[index];
    return `#round=${number}&move=${move}&seat=${seat}${open ? "&hands=open" : ""}`;
  }

  /** Whether the record breaks off in the middle of a round that is still to be played on. */
  get breaksOff() {
    return !this.replay.rounds.at(-1)?.ending && !this.replay.winners;
  }

  /** The nearest position to what a link asks for. @param {string} hash @param {number} seat @returns {Cursor} */
  read(hash, seat) {
    const { rounds } = this.replay;
    // Whoever brings an unfinished round wants to know what to play next.
    if (!hash && this.breaksOff)
      return { ...this.cursorAt(this.last), seat, open: false, best: false };
    const asked = new URLSearchParams(hash.slice(1));
    const wanted = Number(asked.get("round"));
    const latest = rounds.findLastIndex(({ number }) => number <= wanted);
    const index = Math.max(latest, 0);
    return {
      index,
      move: within(Number(asked.get("move")), rounds[index].actions),
      seat: within(Number(asked.get("seat") ?? seat), this.seats.length - 1),
      open: asked.get("hands") === "open",
      best: false,
    };
  }

  /** @param {number} index */
  steps(index) {
    const steps = this.#fetched.get(index) ?? this.loadRound(this.replay.rounds[index].number);
    this.#fetched.set(index, steps);
    steps.catch(() => this.#fetched.delete(index));
    return steps;
  }

  /** @param {Steps} round @param {Cursor} cursor @returns {Scene} */
  scene({ layout, moves, steps }, { index, move, seat, open }) {
    const { view, laid, hands } = steps[move];
    const hand = hands[seat].filter((tile) => tile !== null);
    const before = steps[move - 1]?.hands[seat] ?? hand;
    // The widget needs only the tile that has just been drawn, and only if it is known.
    const drawn = hand.filter((tile) => !before.includes(tile));
    return {
      rules: this.rules,
      seats: this.seats,
      named: true,
      takenBack: this.replay.taken_back,
      hands: open ? hands : undefined,
      view: {
        ...view,
        seat,
        hand,
        turn: this.replay.winners && this.stepOf({ index, move }) === this.last ? null : view.turn,
        scores: printed(view.scores, unsureAt(this.replay.rounds[index], move)),
        drawn: drawn.length === 1 ? drawn : [],
        layout: layout.slice(0, laid),
        moves: moves.slice(0, move),
      },
    };
  }

  /** The score sheet, as far as the record tells it. */
  sheet() {
    const played = this.replay.rounds.flatMap((round) => {
      const { number, ending, actions } = round;
      const points = printed(round.sure_points, round.unsure_points);
      const scores = printed(round.sure_scores, unsureAt(round, actions));
      return ending ? [{ round: number, winner: null, ending, points, scores }] : [];
    });
    const noted = this.replay.points_rounds.map(({ number, points, sure_scores: scores }) => {
      return { round: number, winner: null, ending: "points", points, scores };
    });
    return [...played, ...noted].sort((a, b) => a.round - b.round);
  }

  /**
   * The winning chance as `seat` could see it, at its turns and between rounds.
   * @param {import("../lib/wire.js").Review} review @param {Scene} scene @param {number} seat
   */
  chances(review, scene, seat) {
    const side = sideOf(scene, seat);
    return review.rounds.flatMap(({ before, after, moments, decisions }, index) => {
      const start = this.starts[index];
      const own = moments.filter((moment) => moment.seat === seat);
      const points = own.flatMap(({ at, chance }) => {
        const lost = decisions.find((each) => each.at === at)?.chance_lost ?? 0;
        return [
          { step: start + at, chance },
          { step: start + at + 1, chance: Math.max(chance - lost, 0) },
        ];
      });
      if (before) points.unshift({ step: start, chance: before[side] });
      if (after)
        points.push({ step: start + this.replay.rounds[index].actions, chance: after[side] });
      return points;
    });
  }
}
