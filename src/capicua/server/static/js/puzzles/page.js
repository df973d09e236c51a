// The puzzle page: set a puzzle, take the answer, show the verdict, and go on. Each puzzle is an
// entry in the tab's history, which keeps its verdict for Back and for a reload.

import "../local/frame.js";
import { find, hit, make } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { reason } from "../lib/net/api.js";
import { setUpSharing } from "../lib/share.js";
import { play } from "../lib/sound.js";
import { setUpChoices } from "./choices.js";
import { isTemporary, send, sendWaiting } from "./outbox.js";
import { key, markPlay, showPanel, showRating } from "./panel.js";
import { Position } from "./position.js";
import { movesSoFar, questionCard } from "./question_card.js";
import { fetchOffer, hasStoredApp, readerOf } from "./source.js";
import { counted, verdictCard, verdictHeading, why } from "./verdict_card.js";

/** @import { PuzzleOffer, Question } from "../lib/wire.js" */
/** @import { Answer, Outcome, Wanted } from "./types.js" */
/** The puzzle on show. @typedef {{question: Question, reader?: string, answer?: Answer, outcome?: Outcome}} Attempt */

const RESEND_MS = 5000;
const CHOICE = ["theme", "game"];

const position = new Position(onAction);
/** @type {Attempt | null} */
let attempt = null;
/** Counts the puzzles asked for, so that a late one does not replace a later. */
let asked = 0;
/** What "Try again" does. It is also run when the connection comes back. @type {(() => void) | null} */
let retry = null;

/** @param {string[]} names @returns {Wanted} */
function partsOf(names, query = location.search) {
  const parts = [...new URLSearchParams(query)];
  return Object.fromEntries(parts.filter(([name, value]) => names.includes(name) && value));
}

/** @param {Wanted} wanted */
function addressOf(wanted) {
  const address = new URL(location.pathname, location.href);
  address.search = String(new URLSearchParams(wanted));
  return address.href;
}

/** @param {Wanted} wanted @param {boolean} onward Whether it is a new entry in the history. */
async function open(wanted, onward) {
  const ticket = ++asked;
  const main = find(document, "main");
  main.ariaBusy = "true";
  try {
    const delivered = await sendWaiting();
    const offer = await fetchOffer(wanted);
    if (ticket === asked) set(offer, wanted, onward, delivered);
  } catch (error) {
    if (ticket === asked) failToOpen(error, wanted, onward);
  }
  if (ticket === asked) main.ariaBusy = null;
}

const openAddress = () => open(partsOf(["id", "day", ...CHOICE]), false);

/** @param {PuzzleOffer} offer @param {Wanted} wanted @param {boolean} onward @param {Outcome[]} delivered */
function set(offer, wanted, onward, delivered) {
  const { question } = offer;
  const named = /** @type {Wanted} */ (
    question?.day ? { day: question.day } : question ? { id: question.id } : {}
  );
  /** @type {Outcome | undefined} */
  const outcome = [...(onward ? [] : [history.state]), ...delivered].find(
    (each) => each?.answer && each.answer.id === question?.id && each.answer.day === question?.day,
  );
  const address = addressOf({ ...wanted, ...named, ...partsOf(["lang"]) });
  history[onward ? "pushState" : "replaceState"](outcome, "", address);
  retry = null;
  showRating(offer.rating);
  if (!question) return showNone(t("Nothing left here"), offer.none_left, ["any", "leave"]);

  attempt = { question, reader: readerOf(offer), answer: outcome?.answer };
  setLinks(question, addressOf(named));
  position.set(question);
  showQuestion(question);
  if (outcome) showVerdict(attempt, outcome);
  // Later puzzles have moved it on.
  if (outcome && outcome.verdict.rating !== offer.rating) showRating(offer.rating);
  if (onward) find(document, "#puzzle-heading").focus();
}

/** @param {Question} question @param {string} address */
function setLinks({ origin, day }, address) {
  find(document, "#menu [data-opens=share]").hidden = Boolean(origin);
  Object.assign(find(document, "#share input"), { value: address });
  find(document, "#share [role=status]").textContent = "";
  Object.assign(key("daily"), { search: `day=${day}` });
}

/** @param {Question} question */
function showQuestion(question) {
  const card = questionCard(question, position.scene);
  showPanel({
    state: "question",
    game: question.game,
    heading: t("Find the best play"),
    card: [...card, movesSoFar(position.scene)],
    said: [question.game, ...card.map((part) => part.textContent)].join(" "),
    keys: question.tried ? ["reveal", onwardKey(question)] : ["reveal"],
  });
}

/** @param {Question} question */
const onwardKey = ({ day }) => (day ? "daily" : "next");

/** @param {string} heading @param {string} text @param {string[]} keys */
function showNone(heading, text, keys) {
  attempt = null;
  showPanel({ state: "none", game: "", heading, card: [make("p", "", text)], said: text, keys });
}

/** @param {unknown} error @param {Wanted} wanted @param {boolean} onward */
function failToOpen(error, wanted, onward) {
  const temporary = isTemporary(error);
  if (temporary && onward && hasStoredApp()) return location.assign(addressOf(wanted));
  if (onward && attempt) return position.widget.notices.tell(reason(error));
  retry = temporary ? () => open(wanted, onward) : null;
  showNone(t("No puzzle to show"), reason(error), [temporary ? "retry" : "any", "leave"]);
}

/** Once there is a verdict, a tap on a tile only shows that play. @param {string} action */
function onAction(action) {
  if (!attempt) return;
  if (attempt.outcome) return showPlay(action);
  if (attempt.answer) return;
  const { question, reader } = attempt;
  const { id, day, tried: again } = question;
  attempt.answer = { id, day, action, reader, again, own: Boolean(question.origin) };
  showPanel({ state: "sending", heading: t("Checking…"), keys: [] });
  submit(attempt, attempt.answer, position.lay(action));
}

/** @param {Attempt} own @param {Answer} answer @param {Promise<void>} laid */
async function submit(own, answer, laid) {
  retry = null;
  try {
    const outcome = await send(answer);
    if (own === attempt) history.replaceState(outcome, "");
    await laid;
    if (own !== attempt) return;
    showVerdict(own, outcome);
    if (answer.action) play(outcome.verdict.solved ? "score" : "refuse", { count: 3 });
    key(onwardKey(own.question)).focus({ preventScroll: true });
  } catch (error) {
    if (own !== attempt) return;
    if (!isTemporary(error)) return showNone(t("Not counted"), reason(error), ["any", "leave"]);
    const again = () => submit(own, answer, laid);
    retry = again;
    setTimeout(() => retry === again && again(), RESEND_MS);
    const kept = t("Your answer is kept, and will be sent as soon as it can be.");
    const card = [make("p", "", kept), make("p", "puzzle-note", reason(error))];
    showPanel({ state: "sending", heading: t("Not sent yet"), card, said: kept, keys: ["retry"] });
  }
}

/** @param {Attempt} own @param {Outcome} outcome */
function showVerdict(own, outcome) {
  const { verdict } = outcome;
  const { scene } = position;
  const fresh = position.widget.scene?.predicted;
  own.outcome = outcome;
  showPanel({
    state: verdict.solved ? "solved" : "missed",
    heading: verdictHeading(verdict),
    card: verdictCard(outcome, own.question, scene),
    said: why(verdict, scene).join(" "),
    keys: [onwardKey(own.question)],
  });
  showRating(verdict.rating, counted(outcome) ? verdict.change : null);
  if (verdict.solved && fresh) markPlay(verdict.played);
  else showPlay(verdict.solved ? verdict.played : verdict.plays[0].action);
}

/** @param {string} action */
function showPlay(action) {
  position.point(action);
  const { equal_plays: equal } = position.scene.view;
  markPlay(Object.keys(equal).find((listed) => equal[listed].includes(action)) ?? action);
}

key("reveal").onclick = () => onAction("");
key("retry").onclick = () =>
  hasStoredApp() && !attempt?.question.origin ? location.reload() : retry?.();
key("next").onclick = () => open(partsOf(CHOICE), true);
key("any").onclick = () => open({}, true);
find(document, ".puzzle-card").onclick = (event) => {
  const action = hit(event, "[data-play]")?.dataset.play;
  if (action) showPlay(action);
};
addEventListener("online", () => retry?.());
addEventListener("popstate", () => {
  attempt = null;
  openAddress();
});
setUpChoices(
  () => partsOf(CHOICE),
  (query) => open(partsOf(CHOICE, query), true),
);
setUpSharing();
openAddress();
