// In a game against the computer: the hint, and the map of the unseen tiles.

import { find, hit, make } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { reason } from "../lib/net/api.js";
import { closeOptions } from "../review/close_moves.js";
import { unseenTilesPanel } from "../review/unseen_tiles.js";
import { whole } from "../review/whole_tiles.js";
import { actionName, percent } from "../review/words.js";

/** @import { Hint, NetworkHint } from "../lib/wire.js" */
/** @typedef {"options" | "tiles"} Part */
/** @typedef {Partial<Pick<Hint | NetworkHint, Part>>} Answer */
/** @typedef {(part: Part) => Promise<Answer>} Adviser It gives at least that part. */

// A hint that takes longer than this is waiting for the search to be compiled, or for its turn.
const SLOW = 2500;
// Likewise for the computer's move.
const SLOW_MOVE = 8000;

/** @param {import("./table_page.js").TablePage} page @param {Adviser} adviser */
export function startAdvice({ widget, playback }, adviser) {
  const parts = /** @type {HTMLTemplateElement} */ (find(document, "#advice")).content;
  const [button, card] = [find(parts, ".hint"), find(parts, ".advice")];
  const map = find(document, "#whereabouts .panel-body");
  const toMap = make("button", "key tracker-map", find(card, ".advice-map").textContent);
  Object.assign(toMap.dataset, { opens: "whereabouts", closes: "" });
  find(widget.root, ".arrange").before(button);
  find(widget.root, ".surface").append(card);
  find(document, "#tracker").append(toMap);

  /** The answers for the position on show. @type {Promise<Answer> | null} */
  let asked = null;
  let position = "";
  const now = () => `${widget.view.round}/${widget.view.moves.map(({ action }) => action)}`;

  /** @param {Part} part */
  async function hint(part) {
    asked =
      asked?.then(async (known) =>
        known[part] ? known : { ...known, ...(await adviser(part)) },
      ) ?? adviser(part);
    try {
      return await asked;
    } catch (error) {
      asked = null;
      throw error;
    }
  }

  /** @param {Answer["options"]} options The best first; none to put the hint away. */
  function point([best, ...others] = []) {
    const { scene } = widget;
    card.hidden = !best;
    if (!scene) return;
    if (best) {
      const move = actionName(scene, best.action);
      // Only a search knows the chances.
      const figures =
        "chance" in best
          ? [
              ...closeOptions(scene, /** @type {Hint["options"]} */ (others)),
              t("Your chance to win: {chance}.", { chance: percent(best.chance) }),
            ]
          : [];
      // The move stands out where the reason first names it, and is not said twice.
      const why = [`${best.reason}.`, ...figures].join(" ");
      const at = why.indexOf(move);
      const [before, lead, rest] =
        at < 0 ? ["", move, `. ${why}`] : [why.slice(0, at), move, why.slice(at + move.length)];
      find(card, "p").replaceChildren(
        ...whole(before),
        make("b", "", ...whole(lead)),
        ...whole(rest),
      );
      widget.notices.announce(find(card, "p").textContent ?? "");
    }
    widget.scene = { ...scene, hint: best?.action };
    widget.redraw();
  }

  button.onclick = async () => {
    if (!card.hidden) return point();
    if (!widget.view.legal_actions.length)
      return widget.notices.tell(widget.view.refusals.out_of_turn);
    const wanted = now();
    button.ariaBusy = "true";
    const note = t("Thinking (the very first time can take half a minute)");
    const slow = setTimeout(() => widget.notices.tell(note), SLOW);
    try {
      const { options = [] } = await hint("options");
      widget.notices.clearRefusal();
      if (wanted === now() && widget.view.legal_actions.includes(options[0]?.action))
        point(options);
    } catch (error) {
      widget.notices.tell(reason(error));
    } finally {
      clearTimeout(slow);
      button.ariaBusy = null;
    }
  };
  find(card, ".advice-close").onclick = () => {
    point();
    button.focus();
  };

  async function drawMap() {
    if (!map.childElementCount) map.append(make("p", "muted", t("Working it out…")));
    try {
      const { tiles = {} } = await hint("tiles");
      if (widget.scene) map.replaceChildren(...unseenTilesPanel(widget.scene, tiles));
    } catch (error) {
      map.replaceChildren(make("p", "", reason(error)));
    }
  }

  let slowMove = 0;
  function explainSlowMove() {
    const { status, view } = playback.table;
    if (status !== "playing" || view?.turn == null || view.legal_actions.length) return;
    widget.notices.tell(
      t("The computer is still thinking: the server is busy, or has just started."),
    );
  }

  document.addEventListener("click", (event) => {
    if (hit(event, '[data-opens="whereabouts"]')) drawMap();
  });
  playback.addEventListener("shown", () => {
    const { view } = widget;
    button.hidden = toMap.hidden = view.turn === null;
    if (position === now()) return;
    position = now();
    clearTimeout(slowMove);
    slowMove = window.setTimeout(explainSlowMove, SLOW_MOVE);
    asked = null;
    card.hidden = true;
    if (!map.closest("[open]")) map.replaceChildren();
    else if (view.legal_actions.length) drawMap();
  });
}
