// Asks for the review, and follows it round by round until it is done.

import { find, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ask, Refusal, reason } from "../lib/net/api.js";

/** @import { Replay, Review } from "../lib/wire.js" */
/** @import { Problem } from "./types.js" */

const POLL = 700;
const POLL_WHEN_CUT_OFF = 3000;

/**
 * @param {HTMLElement} box @param {Replay} replay @param {(review: Review) => void} take
 * @param {(problem: Problem | null) => void} warn Told of a refusal, to show it where every screen has room. */
export function followReview(box, { code, rounds }, take, warn) {
  const bar = /** @type {HTMLProgressElement} */ (find(box, "progress"));
  /** @param {string} text @param {"working" | "note"} state */
  const say = (text, state) => {
    setText(find(box, "p"), text);
    box.hidden = !text;
    bar.hidden = state !== "working";
    warn(null);
  };
  /** @param {string} text @param {boolean} stuck Whether it waits for the reader to ask again. */
  const refuse = (text, stuck) => {
    box.hidden = true;
    warn({ text, retry: stuck ? again : null });
  };
  const again = () => {
    say(t("Reviewing…"), "working");
    look(true);
  };
  const left = rounds.every(({ ending }) => ending)
    ? ""
    : t("A round that is not over is not reviewed here.");

  async function look(asking = false) {
    try {
      /** @type {Review} */
      const review = await ask(asking ? "POST" : "GET", `/replays/${code}/review`);
      // A match that goes on may have finished more rounds since the page was opened.
      const total = Math.min(review.total, rounds.length);
      const status = review.rounds.length >= total ? "done" : review.status;
      take({ ...review, status, total, rounds: review.rounds.slice(0, total) });
      if (status === "done") return say(left, "note");
      if (status !== "working") return refuse(t("The review could not be finished."), true);
      say(t("Reviewing…"), "working");
      Object.assign(bar, { max: total, value: review.rounds.length });
      setTimeout(look, POLL);
    } catch (error) {
      const passing = error instanceof Refusal && (!error.status || error.status >= 500);
      refuse(reason(error), !passing);
      if (passing) setTimeout(look, POLL_WHEN_CUT_OFF, asking);
    }
  }

  if (rounds[0].ending) look(true);
  else say(left, "note");
}
