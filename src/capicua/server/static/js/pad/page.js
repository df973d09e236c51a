// The page of a score sheet. Its address has the sheet's code, or the fields that start one. All
// of its words and sums come from the engine.

import { find, findAll, hit, setText } from "../lib/dom.js";
import { drawPieces } from "../lib/loose_tiles.js";
import { morph } from "../lib/morph.js";
import { reason } from "../lib/net/api.js";
import { recall, remember } from "../lib/storage.js";
import { showSet } from "../lib/tile.js";
import { askToPersist, callEngine, events, isAllStored } from "../local/engine.js";
import { showFailure } from "../local/frame.js";
import { keepAwake, wasRefused } from "./awake.js";
import { CountDialog } from "./count.js";
import { Outbox } from "./outbox.js";

/** @import { Entry } from "./outbox.js" */

const UNDONE_MS = 3000;

/** @param {string} html */
const parse = (html) => new DOMParser().parseFromString(html, "text/html");
/** @param {string} id */
const dialog = (id) => /** @type {HTMLDialogElement} */ (find(document, `#${id}`));

class SheetPage {
  /** The round whose details are asked for or on show. */
  #round = "";
  /** The button that is to open the keypad once the engine has answered. @type {HTMLElement | null} */
  #counting = null;
  /** For a connection. */
  #waiting = false;

  /** @param {string} code @param {string} html */
  constructor(code, html) {
    this.code = code;
    this.outbox = new Outbox(code, {
      send: (entries) => this.#call("sheet.enter", entries, this.#round),
      answered: (board) => this.#draw(parse(board)),
      refused: tell,
      waiting: (waiting) => this.#setWaiting(waiting),
    });
    this.count = this.#fill(html);
    document.addEventListener("click", (event) => this.#clicked(event));
    document.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLSelectElement && target.value)) return;
      this.#enter(JSON.parse(target.value));
      // Among the keys it must be ready for the same score again, even with no answer.
      if (target.closest(".side")) target.value = "";
    });
    document.addEventListener("submit", (event) => this.#rename(event));
    document.addEventListener(
      "close",
      ({ target }) => {
        if (target === dialog("round")) this.#round = "";
      },
      { capture: true },
    );
    events.addEventListener("changed", (event) => {
      if (/** @type {CustomEvent} */ (event).detail === code) this.outbox.flush();
    });
    addEventListener("pageshow", ({ persisted }) => persisted && this.outbox.flush());
    if (this.outbox.entries.length) this.outbox.flush();
  }

  /** @param {string} name @param {Entry[]} entries @param {string | number} round @returns {Promise<string>} */
  #call(name, entries, round) {
    return callEngine(
      name,
      { entries: JSON.stringify(entries), ...(round && { round }) },
      this.code,
    );
  }

  /** The whole page, with the dialogs that only a change of names alters. @param {string} html */
  #fill(html) {
    const page = parse(html);
    document.title = page.title;
    find(document, "#pad").replaceChildren(...page.body.children);
    showSet(Number(find(document, "#board").dataset.maxPip));
    this.#drawn(true);
    return new CountDialog(this.code, {
      preview: (entry) => this.#call("sheet.preview", [...this.outbox.entries, entry], entry.round),
      save: (entry) => this.#enter(entry),
    });
  }

  /** @param {Document} fresh */
  #draw(fresh) {
    const [board, details] = [find(document, "#board"), dialog("round")];
    const [names, rows] = [board.dataset.names, findAll(board, "tr[data-round]").length];
    morph(board, find(fresh, "#board"));
    if (this.count.isOvertaken(Number(board.dataset.ended))) {
      this.count.dialog.close();
      tell(find(document, "#refused").dataset.overtaken ?? "");
    }
    this.#drawn(findAll(board, "tr[data-round]").length > rows);
    const asked = find(fresh, "#round");
    if (this.#round && asked.childElementCount) {
      morph(details, asked);
      if (!details.open) details.showModal();
    } else details.close();
    this.count.update();
    if (board.dataset.names !== names)
      callEngine("sheet.open", {}, this.code).then((html) => {
        this.count = this.#fill(html);
      }, failed);
  }

  /** @param {boolean} longer Whether the sheet has gained a round. */
  #drawn(longer) {
    const board = find(document, "#board");
    drawPieces(board);
    showLarge(recall("pad-large") === "on");
    for (const entry of this.outbox.entries) showAtOnce(entry);
    keepAwake(!board.matches(".over"));
    if (longer) find(board, ".paper").scrollTo(0, find(board, ".paper").scrollHeight);
  }

  /** @param {Entry} entry */
  async #enter(entry) {
    if (this.#waiting && ["undo", "redo"].includes(entry.do)) return;
    tell("");
    showAtOnce(entry);
    await this.outbox.add(entry);
    if (entry.do === "undo") showUndone();
  }

  /** Whether the sheet on show lacks an entry that may have changed its rounds. */
  get #behind() {
    return this.outbox.entries.some((entry) => entry.do !== "score");
  }

  /** @param {boolean} waiting */
  #setWaiting(waiting) {
    this.#waiting = waiting;
    find(document, "#unsent").hidden = !waiting;
    document.body.classList.toggle("waiting", waiting);
    document.body.classList.toggle("behind", this.#behind);
    if (!waiting) return;
    // Nothing is to open by itself when the connection is back.
    this.#counting = null;
    if (!dialog("round").open) this.#round = "";
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const control = hit(event, "button, tr[data-round]");
    if (!control) return;
    const data = control.dataset;
    const round = control.closest("[data-round]")?.getAttribute("data-round");
    if ("close" in data || "print" in data || data.count || control.closest("[data-closes]")) {
      this.#round = "";
      control.closest("dialog")?.close();
    }
    if (data.entry) this.#enter(JSON.parse(data.entry));
    else if (data.count) this.#openCount(control);
    else if (round && !this.#waiting) {
      this.#round = round;
      this.outbox.flush();
    } else if ("large" in data) showLarge(control.ariaPressed !== "true");
    else if ("menu" in data) openMenu();
    else if ("print" in data) print();
    else if ("record" in data) this.#download().catch(failed);
  }

  /** @param {HTMLElement} button */
  async #openCount(button) {
    if (this.#waiting && this.#behind) return;
    this.#counting = button;
    // Until an entry such as Undo is answered, the button may name the wrong round.
    if (this.#behind) await this.outbox.flush();
    const { count, title = "" } = button.dataset;
    if (count && this.#counting?.isConnected && !this.count.dialog.open)
      this.count.open(count, title);
  }

  /** @param {SubmitEvent} event */
  #rename(event) {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.id !== "rename") return;
    event.preventDefault();
    dialog("menu").close();
    this.#enter({ do: "rename", names: new FormData(form).getAll("name") });
  }

  async #download() {
    dialog("menu").close();
    await this.outbox.flush();
    const { name, text } = await callEngine("sheet.record", {}, this.code);
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  }
}

/** A tapped score shows before the engine has judged it. @param {Entry} entry */
function showAtOnce({ do: kind, round, side, points }) {
  if (kind !== "score" || round) return;
  const total = find(document, `[data-score="${side}"]`);
  setText(total, String(Number(total.textContent) + points));
}

function showUndone() {
  const notice = find(document, "#undone");
  setText(notice, find(document, "#board").dataset.undone ?? "");
  if (notice.textContent) notice.animate({ opacity: [1, 1, 0], offset: [0, 0.9, 1] }, UNDONE_MS);
}

/** @param {boolean} on */
function showLarge(on) {
  remember("pad-large", on ? "on" : "off");
  document.body.classList.toggle("large-scores", on);
  find(document, "[data-large]").ariaPressed = String(on);
}

async function openMenu() {
  dialog("menu").showModal();
  const note = find(document, ".awake");
  setText(note, note.dataset[(await wasRefused()) ? "no" : "yes"] ?? "");
}

/** @param {string} refusal */
function tell(refusal) {
  setText(find(document, "#refused"), refusal);
  find(document, "#refused").hidden = !refusal;
}

/** @param {unknown} error */
const failed = (error) => tell(reason(error));

/** Afterwards the address names the sheet, so that a reload finds it again. */
async function startSheet() {
  const today = new Date();
  today.setMinutes(today.getMinutes() - today.getTimezoneOffset());
  const values = { query: location.search.slice(1), date: today.toISOString().slice(0, 10) };
  const { code, form } = await callEngine("sheet.start", values);
  if (form) return location.replace(form);
  history.replaceState(null, "", `?sheet=${code}`);
  askToPersist();
  return code;
}

events.addEventListener("stored", () => {
  find(document, "#unsaved").hidden = isAllStored();
});

try {
  const code = new URLSearchParams(location.search).get("sheet") ?? (await startSheet());
  if (code !== undefined) new SheetPage(code, await callEngine("sheet.open", {}, code));
} catch (error) {
  showFailure(error);
}
