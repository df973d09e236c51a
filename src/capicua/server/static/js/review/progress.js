// Asks for the review, and follows it round by round until it is done.

import { t } from "../i18n.js";
import { ask, Refusal, reason } from "../online/api.js";
import { find, setText } from "../table/dom.js";

/** @import { Replay, Review } from "./types.js" */

const POLL = 700;
const POLL_WHEN_CUT_OFF = 3000;

/** @param {HTMLElement} box @param {Replay} replay @param {(review: Review) => void} take */
export function followReview(box, { code, rounds }, take) {
  const [bar, again] = [
    /** @type {HTMLProgressElement} */ (find(box, "progress")),
    find(box, "button"),
  ];
  /** @param {string} text @param {"working" | "stuck" | "note"} state */
  const say = (text, state) => {
    setText(find(box, "p"), text);
    box.hidden = !text;
    bar.hidden = state !== "working";
    again.hidden = state !== "stuck";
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
      if (status !== "working") return say(t("The review could not be finished."), "stuck");
      say(t("Reviewing…"), "working");
      Object.assign(bar, { max: total, value: review.rounds.length });
      setTimeout(look, POLL);
    } catch (error) {
      const passing = error instanceof Refusal && (!error.status || error.status >= 500);
      say(reason(error), passing ? "note" : "stuck");
      if (passing) setTimeout(look, POLL_WHEN_CUT_OFF, asking);
    }
  }

  again.onclick = () => look(true);
  if (rounds[0].ending) look(true);
  else say(left, "note");
}
