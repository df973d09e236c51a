// The dialog in which a round's end is entered. Its markup, local/pad/keypad.html, says which
// hands each ending needs, and the engine says what the numbers come to.

import { find, findAll, hit, make, setText } from "../lib/dom.js";
import { recall, recallForTab, remember, rememberForTab } from "../lib/storage.js";
import { press, sum, termsOf, tidy } from "./amounts.js";

/** @import { Entry } from "./outbox.js" */
/**
 * @typedef {object} Listener
 * @property {(entry: Entry) => Promise<string>} preview
 * @property {(entry: Entry) => void} save
 */

const PREVIEW_PAUSE_MS = 120;

export class CountDialog {
  #round = 0;
  /** The seat left with 0-0, and whether it was alone. @type {{seat: number, lone: boolean} | null} */
  #blank = null;
  /** The field that the keys type into. @type {HTMLInputElement | undefined} */
  #current;
  #timer = 0;
  /** What the dialog was opened on. A draft is offered again only for the same. */
  #opening = "";

  /** @param {string} code The sheet's. @param {Listener} listener */
  constructor(code, listener) {
    this.draftKey = `draft.${code}`;
    this.listener = listener;
    this.dialog = /** @type {HTMLDialogElement} */ (find(document, "#count"));
    this.form = /** @type {HTMLFormElement} */ (find(this.dialog, "form"));
    this.preview = find(this.form, ".preview");
    /** What 0-0 may weigh. @type {{weight: number, lone: boolean}[]} */
    this.blanks = JSON.parse(this.form.dataset.blanks ?? "[]");
    this.form.addEventListener("input", ({ target }) => {
      this.#changed(/** @type {HTMLInputElement} */ (target));
    });
    this.form.addEventListener("focusin", ({ target }) => {
      const field = this.#shown().find((each) => each === target);
      if (field && field !== this.#current) this.#moveTo(field);
    });
    // A key leaves the caret in its field.
    this.form.addEventListener("mousedown", (event) => {
      if (hit(event, "[data-key]")) event.preventDefault();
    });
    this.form.addEventListener("click", (event) => {
      const key = hit(event, "[data-key]")?.dataset.key;
      if (key) this.#press(key, event.detail > 0);
      else if (hit(event, ".amount")) this.#current?.select();
    });
    // A count that was left half done is kept, but a correction that was left is given up.
    this.dialog.addEventListener("close", () => {
      if (this.#correcting) rememberForTab(this.draftKey, "");
    });
    // Enter saves only from the last hand, though Save may have enough sooner.
    this.form.addEventListener("keydown", (event) => {
      const next = this.#mode === "pips" && event.target === this.#current && this.#nextEmpty();
      if (event.key !== "Enter" || !next) return;
      event.preventDefault();
      this.#moveTo(next);
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
  }

  /** @param {string} opening JSON: the round, and its end if it has one. @param {string} title */
  open(opening, title) {
    const draft = JSON.parse(recallForTab(this.draftKey) || "{}");
    this.#opening = opening;
    setText(find(this.dialog, "h2"), title);
    this.#fill(draft.opening === opening ? draft.entry : JSON.parse(opening));
    this.dialog.showModal();
    this.#layOut();
  }

  /** Whether it is open to end a round that has ended meanwhile. @param {number} ended How many have. */
  isOvertaken(ended) {
    return this.dialog.open && !this.#correcting && this.#round <= ended;
  }

  get #correcting() {
    return "do" in JSON.parse(this.#opening);
  }

  /** Ask again what the numbers come to. */
  update() {
    if (!this.dialog.open) return;
    const [entry, lacking] = [this.#entry(), this.#lacking()];
    rememberForTab(this.draftKey, JSON.stringify({ opening: this.#opening, entry }));
    for (const field of this.#shown()) this.#showSum(field);
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.preview.ariaBusy = lacking ? null : "true";
    if (lacking) {
      this.preview.replaceChildren(make("p", "muted", this.preview.dataset[lacking] ?? ""));
      return;
    }
    const timer = setTimeout(async () => {
      // Without an answer the numbers can still be saved.
      const html = await this.listener.preview(entry).catch(() => "");
      if (timer !== this.#timer) return;
      const { body } = new DOMParser().parseFromString(html, "text/html");
      this.preview.replaceChildren(...body.children);
      this.preview.ariaBusy = null;
      // A long answer takes its room from the fields.
      this.#current?.parentElement?.scrollIntoView({ block: "nearest" });
    }, PREVIEW_PAUSE_MS);
    this.#timer = timer;
  }

  /** @param {string} name */
  #inputs(name) {
    return /** @type {HTMLInputElement[]} */ (findAll(this.form, `[name=${name}]`));
  }

  /** @param {string} name */
  #checked(name) {
    return this.#inputs(name).find((input) => input.checked);
  }

  get #mode() {
    return this.#checked("mode")?.value ?? "pips";
  }

  /** The seat that went out, if one is chosen. */
  get #out() {
    const ending = this.#checked("ending");
    return ending?.dataset.side ? Number(ending.value) : null;
  }

  /** The kind of ending that is chosen, if one is. */
  get #ending() {
    return this.#checked("ending") && (this.#out === null ? "blocked" : "out");
  }

  /** The side that won a block, or "tied", if the scorer has said so in place of the pips. */
  get #won() {
    return this.#ending === "blocked" ? this.#checked("won")?.value : undefined;
  }

  /** The fields that this ending needs. */
  #shown() {
    if (this.#mode === "points") return this.#inputs("points");
    if (this.#won) return [];
    const source = this.#inputs("ending").length ? this.#checked("ending") : this.form;
    const seats = source?.dataset.hands?.split(" ") ?? [];
    return this.#inputs("pips").filter((field) => seats.includes(field.dataset.at ?? ""));
  }

  /** @param {HTMLInputElement} field */
  #holdsBlank(field) {
    return field.name === "pips" && Number(field.dataset.at) === this.#blank?.seat;
  }

  #empty() {
    return this.#shown().filter((field) => !field.value && !this.#holdsBlank(field));
  }

  #nextEmpty() {
    const after = Number(this.#current?.dataset.at);
    return this.#empty().find((field) => Number(field.dataset.at) > after);
  }

  /** What is still to be entered, as the name of the preview's hint for it. */
  #lacking() {
    const [ending, fields, empty] = [this.#checked("ending"), this.#shown(), this.#empty()];
    if (this.#mode === "points")
      return empty.length < fields.length || ending?.value === "blocked" ? "" : "points";
    if (!ending && this.#inputs("ending").length) return "who";
    // Where nobody is asked who went out, it is the one whose field is empty.
    if (!ending) return empty.length > 1 ? "hands" : "";
    // Where it comes to the same, a pair's pips may be entered as one total.
    const mayTotal = this.form.dataset.totals?.split(" ").includes(this.#ending ?? "");
    const sides = fields.filter((field) => !empty.includes(field)).map((f) => f.dataset.side);
    if (empty.every((field) => mayTotal && sides.includes(field.dataset.side))) return "";
    return mayTotal ? "pairs" : "hands";
  }

  /** @returns {Entry} */
  #entry() {
    const [out, shown] = [this.#out, this.#shown()];
    const ending = { do: "end", round: this.#round, out, blocked: this.#ending === "blocked" };
    if (this.#mode === "points") return { ...ending, points: shown.map((f) => sum(termsOf(f))) };
    const blank = shown.some((field) => this.#holdsBlank(field)) ? this.#blank : null;
    return {
      ...ending,
      pips: this.#inputs("pips").map((field) => (shown.includes(field) ? termsOf(field) : [])),
      blank: blank?.seat,
      lone: blank?.lone,
      won: this.#won && this.#won !== "tied" ? Number(this.#won) : null,
      tied: this.#won === "tied",
      finish: out === null ? null : this.#checked("finish")?.value,
      bonus: out === null ? null : this.#checked("bonus")?.value,
      last: out === null ? 0 : Number(this.#checked("last")?.value ?? 0),
    };
  }

  /** @param {Record<string, any>} end */
  #fill({ round, out, blocked, pips, points, blank, lone, bonus, last, finish, won, tied }) {
    const mayChoose = !find(this.form, "[role=radiogroup]").hidden;
    const usual = (mayChoose && recall("pad-mode")) || "pips";
    const mode = points ? "points" : pips ? "pips" : usual;
    const choices = {
      mode,
      ending: blocked ? "blocked" : out,
      bonus,
      last: last ?? 0,
      finish: finish ?? "point",
      won: tied ? "tied" : won,
    };
    for (const [name, value] of Object.entries(choices))
      for (const input of this.#inputs(name)) input.checked = input.value === String(value);
    for (const [at, field] of this.#inputs("pips").entries())
      field.value = pips?.[at].join("+") ?? "";
    for (const [at, field] of this.#inputs("points").entries()) field.value = points?.[at] || "";
    this.#round = round;
    this.#blank = typeof blank === "number" ? { seat: blank, lone: Boolean(lone) } : null;
  }

  #layOut(focus = true) {
    const shown = this.#shown();
    for (const field of this.#inputs("pips"))
      field.parentElement?.toggleAttribute("hidden", !shown.includes(field));
    for (const group of findAll(this.form, "[data-mode]"))
      group.hidden = group.dataset.mode !== this.#mode || !shown.length;
    for (const group of findAll(this.form, "[data-if]"))
      group.hidden = this.#mode !== "pips" || this.#ending !== group.dataset.if;
    for (const key of findAll(this.form, "[data-key]"))
      key.toggleAttribute("disabled", !shown.length);
    const side = this.#mode === "points" ? Number(this.#checked("ending")?.dataset.side ?? 0) : 0;
    this.#moveTo(shown[side], focus);
    this.update();
  }

  /** @param {HTMLInputElement | undefined} field */
  #moveTo(field, focus = true) {
    this.#current?.parentElement?.classList.remove("current");
    this.#current = field;
    field?.parentElement?.classList.add("current");
    field?.parentElement?.scrollIntoView({ block: "nearest" });
    if (focus) field?.focus();
    field?.setSelectionRange(0, field.value.length);
  }

  /** @param {HTMLInputElement} field */
  #showSum(field) {
    const blank = this.blanks
      .filter(({ lone }) => this.#holdsBlank(field) && lone === this.#blank?.lone)
      .map(({ weight }) => weight);
    const terms = [...termsOf(field), ...blank];
    const text = `${blank.length ? "+ 0-0 " : ""}= ${sum(terms)}`;
    setText(
      find(field.parentElement ?? field, "small"),
      terms[1] === undefined && !blank.length ? "" : text,
    );
  }

  /** @param {HTMLInputElement} input */
  #changed(input) {
    if (input.name === "mode") remember("pad-mode", input.value);
    // One tile went out, so it earns one bonus, and a block has one winner.
    if (input.type === "checkbox")
      for (const box of this.#inputs(input.name)) box.checked &&= box === input;
    // The arrow keys must be able to go on to the next choice.
    if (["mode", "ending", "won"].includes(input.name))
      return this.#layOut(!input.matches(":focus-visible"));
    if (input.dataset.at) tidy(input);
    this.update();
  }

  /** @param {string} key @param {boolean} byPointer */
  #press(key, byPointer) {
    const [field, shown] = [this.#current, this.#shown()];
    if (!field) return;
    if (key === "next") this.#moveTo(shown[(shown.indexOf(field) + 1) % shown.length], byPointer);
    else if (key === "blank") this.#nextBlank(field);
    else press(field, key);
    this.update();
  }

  /** Each tap gives 0-0 its next weight in this hand, and the last takes it out. @param {HTMLInputElement} field */
  #nextBlank(field) {
    const at = this.blanks.findIndex(({ lone }) => lone === this.#blank?.lone);
    const next = this.blanks[this.#holdsBlank(field) ? at + 1 : 0];
    this.#blank = next ? { seat: Number(field.dataset.at), lone: next.lone } : null;
  }

  #submit() {
    if (this.#lacking()) {
      this.#moveTo(this.#nextEmpty() ?? this.#empty()[0]);
      this.preview.animate({ backgroundColor: ["#efb846", "transparent"] }, 700);
      return;
    }
    rememberForTab(this.draftKey, "");
    this.dialog.close();
    this.listener.save(this.#entry());
  }
}
