// An answer is kept in the browser until it has been judged, and answers go in the order given. So
// a lost signal loses none, and a later one from another tab cannot get ahead of a miss.

import { Refusal } from "../lib/net/api.js";
import { forget, recall, remember } from "../lib/storage.js";
import { canJudge, judge } from "./source.js";

/** @import { Answer, Outcome } from "./types.js" */

const KEY = "puzzle.answers";
const TEMPORARY = [0, 429, 502, 503, 504];

/** @param {unknown} error */
export const isTemporary = (error) => error instanceof Refusal && TEMPORARY.includes(error.status);

/** @param {Answer} one @param {Answer} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @returns {Answer[]} */
function waiting() {
  try {
    return JSON.parse(recall(KEY) ?? "[]").filter((/** @type {Answer} */ each) => each.id);
  } catch {
    return [];
  }
}

/** @param {Answer} answer */
function drop(answer) {
  const left = waiting().filter((each) => !same(each, answer));
  if (left.length) remember(KEY, JSON.stringify(left));
  else forget(KEY);
}

/** @param {Answer} answer @returns {Promise<Outcome>} */
async function deliver(answer) {
  try {
    const verdict = await judge(answer);
    drop(answer);
    return { answer, verdict };
  } catch (error) {
    if (!isTemporary(error)) drop(answer);
    throw error;
  }
}

/** Send what is waiting, as far as `until`. Only a temporary refusal is thrown. @param {Answer} [until] */
export async function sendWaiting(until) {
  const outcomes = [];
  for (const answer of waiting().filter(canJudge)) {
    if (until && same(answer, until)) break;
    try {
      outcomes.push(await deliver(answer));
    } catch (error) {
      if (isTemporary(error)) throw error;
    }
  }
  return outcomes;
}

/** @param {Answer} answer */
export async function send(answer) {
  const before = waiting();
  if (!before.some((each) => same(each, answer)))
    remember(KEY, JSON.stringify([...before, answer]));
  await sendWaiting(answer);
  return deliver(answer);
}
