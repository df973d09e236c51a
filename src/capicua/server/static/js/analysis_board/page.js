// The analysis board's page: it joins the table, the editor and the analysis, and keeps its links current.

import { setUpPanels } from "../board/panels.js";
import { standing } from "../board/pieces.js";
import { Widget } from "../board/widget.js";
import { find, findAll, hit, make, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ask, player, reason } from "../lib/net/api.js";
import { setUpSharing } from "../lib/share.js";
import { Analysis } from "./analysis.js";
import { Editor } from "./editor.js";
import { Session } from "./session.js";

const widget = new Widget(find(document, ".table"), {
  key: "analysis",
  onAction: (action) => (session.board.editing ? editor.lay(action) : analysis.act(action)),
});
const session = new Session(JSON.parse(find(document, "#board-json").textContent ?? ""), refuse);
const editor = new Editor(widget, session);
const analysis = new Analysis(widget, session);
const refreshPanels = setUpPanels(widget, () => []);
const firstRules = JSON.stringify(session.board.rules);

/** A dialog hides the table's notices, so it has a place of its own. @param {string} why */
function refuse(why) {
  const inDialog = document.querySelector("dialog[open] .warning");
  if (inDialog) setText(inDialog, why);
  else widget.notices.tell(why);
}

function draw() {
  const { editing, link, rules } = session.board;
  // The set, the rules card and the dialogs were drawn for one game.
  if (JSON.stringify(rules) !== firstRules) return location.replace(session.address);
  const mode = editing ? "editing" : "analysing";
  const leftFocus =
    document.body.dataset.mode !== mode && document.activeElement?.closest(".study");
  document.body.dataset.mode = mode;
  widget.notices.clearRefusal();
  find(document, ".scoreboard").dataset.opens = editing ? "details" : "rules";
  if (editing) {
    analysis.leave();
    editor.draw();
  } else analysis.draw();
  drawUnknownTiles();
  refreshPanels();
  if (leftFocus) find(document, editing ? ".targets .key" : ".values").focus();

  for (const anchor of findAll(document, "a[data-path]")) {
    anchor.setAttribute("href", `${anchor.dataset.path}?${link}`);
  }
  for (const anchor of findAll(document, "a.language")) {
    const language = new URLSearchParams(anchor.getAttribute("href") ?? "").get("lang");
    anchor.setAttribute("href", `?${link}&lang=${language}`);
  }
  /** @type {HTMLInputElement} */ (find(document, "#share input")).value =
    location.origin + session.address;
  setText(find(document, "#share [role=status]"), "");
}

/** The widget draws only the tiles that it is told of. */
function drawUnknownTiles() {
  const { hand, hand_sizes: sizes, seat } = widget.view;
  const backs = Array.from({ length: sizes[seat ?? 0] - hand.length }, () => standing());
  const { element } = widget.hand;
  element.querySelector(".unknown")?.remove();
  if (!backs.length) return;
  const row = element.appendChild(make("span", "unknown", ...backs));
  row.role = "img";
  row.ariaLabel = t("Tiles not known: {n}", { n: backs.length });
}

/** @param {HTMLFormElement} form */
async function playOn(form) {
  const fields = new FormData(form);
  const start = find(form, ".key-primary");
  if (start.ariaDisabled) return;
  start.ariaDisabled = "true";
  try {
    await player();
    const table = await ask("POST", "/board/tables", {
      link: session.board.position,
      seat: Number(fields.get("seat")),
      level: fields.get("level"),
    });
    session.writeAddress();
    location.assign(`/t/${table.code}`);
  } catch (error) {
    start.ariaDisabled = null;
    refuse(reason(error));
  }
}

document.addEventListener("click", (event) => {
  const kind = hit(event, "[data-change]")?.dataset.change;
  if (kind) session.change({ kind });
  if (!hit(event, "[data-set-up]")) return;
  if (session.board.at) /** @type {HTMLDialogElement} */ (find(document, "#set-up")).showModal();
  else session.change({ kind: "edit" });
});
const form = /** @type {HTMLFormElement} */ (find(document, "#play-on form"));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  playOn(form);
});
addEventListener("pageshow", () => find(form, ".key-primary").removeAttribute("aria-disabled"));

find(widget.root, ".dock").prepend(find(document, ".viewpoint"), find(document, ".hand-tools"));
find(widget.root, ".scoreboard").before(find(document, ".game-key"));
// Open hands need more room than the rim has, so the plates lie on the cloth.
find(widget.root, ".surface").prepend(find(widget.root, ".seats"));
setUpSharing();
session.addEventListener("change", draw);
draw();
