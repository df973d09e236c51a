// Passing messages: a refusal, points won, a word called out, and what a screen reader hears.

import { find, make } from "../lib/dom.js";
import { animate } from "./animation.js";
import { sideName } from "./players.js";
import { withSign } from "./say/awards.js";

const READING_TIME = 4000;
const GLANCE = 1800;
const KEPT_ANNOUNCEMENTS = 6;
const RISE = [
  { opacity: 0, transform: "translateY(10px) scale(0.85)" },
  { opacity: 1, transform: "none" },
];

export class Notices {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.toasts = find(root, ".toasts");
    this.announcer = find(root, ".announcer");
  }

  /** @param {string} text */
  announce(text) {
    if (!text) return;
    this.announcer.append(make("p", "", text));
    if (this.announcer.childElementCount > KEPT_ANNOUNCEMENTS) this.announcer.firstChild?.remove();
  }

  /** Say why something cannot be done. @param {string} text */
  tell(text) {
    this.clearRefusal();
    briefly(this.toasts, make("p", "toast refusal", text), READING_TIME);
    this.announce(text);
  }

  /** Say what has just been done for the player. @param {string} text */
  note(text) {
    if (this.toasts.querySelector(".note")?.textContent === text) return;
    this.toasts.querySelector(".note")?.remove();
    briefly(this.toasts, make("p", "toast note", text), GLANCE);
    this.announce(text);
  }

  /** Say how the round has started, for long enough to outlast the deal. @param {string} text */
  explain(text) {
    if (!text) return;
    briefly(this.toasts, make("p", "toast start", text), READING_TIME + GLANCE);
    this.announce(text);
  }

  /** It lies over the cloth, so it goes as soon as the player picks a tile. */
  clearStart() {
    this.toasts.querySelector(".start")?.remove();
  }

  clearRefusal() {
    this.toasts.querySelector(".refusal")?.remove();
  }

  /** Forget all that was said to one player. */
  clear() {
    this.announcer.replaceChildren();
    this.toasts.querySelector(".refusal")?.remove();
  }

  /** @param {import("./types.js").Scene} scene @param {import("./say/awards.js").WordedAward[]} awards */
  award(scene, awards) {
    this.toasts.replaceChildren();
    for (const award of awards) {
      const why = make(
        "span",
        "",
        `${sideName(scene, award.side)} · ${award.label}`,
        make("small", "", award.arithmetic),
      );
      briefly(
        this.toasts,
        make("p", "toast award", make("b", "", withSign(award.points)), why),
        2400,
      );
    }
  }

  /** A speech bubble. @param {HTMLElement} speaker @param {string} text */
  call(speaker, text) {
    speaker.querySelector(".bubble")?.remove();
    briefly(speaker, make("span", "bubble", text), 1600);
  }
}

/** Hidden from screen readers, which hear the announcer. @param {HTMLElement} parent @param {HTMLElement} element @param {number} ms */
function briefly(parent, element, ms) {
  element.ariaHidden = "true";
  animate(parent.appendChild(element), RISE, 200);
  setTimeout(async () => {
    await animate(element, [{ opacity: 1 }, { opacity: 0 }], 200);
    element.remove();
  }, ms);
}
