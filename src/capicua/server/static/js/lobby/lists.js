// The lobby on the hub: it refreshes by itself, and one tap takes a seat.

import { Commitments } from "../fairness/commitments.js";
import { find, hit, make, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ask, player, reason } from "../lib/net/api.js";
import { goToMatch } from "./paused_game.js";
import { keepFresh } from "./refresh.js";

const REFRESH_EVERY = 3000;
const START = new Intl.DateTimeFormat(document.documentElement.lang, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

const lobby = find(document, "#lobby");
const problem = find(lobby, "#lobby-problem");
let lost = false;
let joining = false;

const refresh = keepFresh("/online/lobby", REFRESH_EVERY, (reached) => {
  showLocalTimes();
  if (lost === !reached) return;
  lost = !reached;
  const warning = t("The server is out of reach, so this list may be out of date.");
  if (lost) say(warning);
  else if (problem.textContent === warning) say("");
});

/** The server writes UTC. */
function showLocalTimes() {
  for (const time of document.querySelectorAll("time"))
    setText(time, START.format(new Date(time.dateTime)));
}

/** @param {string} text */
function say(text) {
  problem.replaceChildren(...(text ? [make("p", "notice error", text)] : []));
}

/** @param {string} code */
async function join(code) {
  const name = /** @type {HTMLInputElement} */ (find(document, "#chooser [name=name]"));
  // Only a name typed here counts: the one that the page came with may have been changed since.
  await player(lobby.dataset.reader, name.value === name.defaultValue ? "" : name.value.trim());
  const commitments = new Commitments(await ask("GET", `/tables/${code}`));
  await ask("POST", `/lobby/${code}/join`, { entropy: commitments.contribute(1) });
  commitments.update(1, { taken: true });
  goToMatch(code);
}

showLocalTimes();
lobby.addEventListener("click", async (event) => {
  const code = hit(event, "[data-join]")?.dataset.join;
  if (!code || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (joining) return;
  joining = true;
  try {
    await join(code);
  } catch (error) {
    joining = false;
    say(reason(error));
    problem.scrollIntoView({ block: "nearest" });
    refresh();
  }
});
