// Before a tournament's match: the reader sits down by being here, and the others' time runs out.

import { find, setText } from "../../lib/dom.js";
import { minutesAndSeconds } from "../../lib/i18n.js";
import { noteArrival } from "../../lib/tournament_call.js";

const TICK = 250;
const SIT_AGAIN = 3000;

/** @param {string} code @param {() => void} sit */
export function awaitArrivals(code, sit) {
  const sitIfSeen = () => {
    if (!document.hidden && document.querySelector("[data-unasked]")) sit();
  };
  if (document.querySelector("[data-unasked]")) noteArrival(code);
  sitIfSeen();
  document.addEventListener("visibilitychange", sitIfSeen);
  // A lost signal must not cost the match.
  setInterval(sitIfSeen, SIT_AGAIN);

  let said = "";
  let deadline = 0;
  const countDown = () => {
    const timer = find(document, "[data-seconds]");
    const { seconds = "" } = timer.dataset;
    if (seconds !== said) [said, deadline] = [seconds, Date.now() + Number(seconds) * 1000];
    setText(timer, minutesAndSeconds(Math.max(0, Math.floor((deadline - Date.now()) / 1000))));
  };
  countDown();
  setInterval(countDown, TICK);
}
