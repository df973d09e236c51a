// A replay's controls: its buttons, its keys, and its address, which is the link to the move.

import { setUpPanels } from "../board/panels.js";
import { Widget } from "../board/widget.js";
import { find, findAll, hit } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { Replayer } from "./replay.js";

// Browsers refuse a stream of changes to the address.
const SETTLE = 150;
/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last", m: "fault" };

/** @param {import("./timeline.js").Timeline} timeline @param {number} firstSeat Whose view to begin with. */
export function showReplay(timeline, firstSeat) {
  const widget = new Widget(find(document, ".table"), { key: "replay" });
  const replayer = new Replayer(widget, timeline, timeline.read(location.hash, firstSeat));
  const seats = /** @type {HTMLSelectElement} */ (find(document, ".viewpoint select"));
  const hands = find(document, ".viewpoint button");
  const reportSwitch = find(document, ".report-switch");

  /** Where each button leads. @type {Record<string, () => number>} */
  const STEPS = {
    back: () => replayer.step - 1,
    forward: () => replayer.step + 1,
    "round-back": () => timeline.starts.findLast((start) => start < replayer.step) ?? 0,
    "round-forward": () => timeline.starts[replayer.cursor.index + 1] ?? timeline.last,
    first: () => 0,
    last: () => timeline.last,
    fault: () => replayer.nextFault,
  };

  /** @param {string} way */
  function leads(way) {
    const step = STEPS[way]();
    return step >= 0 && step <= timeline.last && step !== replayer.step;
  }

  /** @param {string} way */
  function take(way) {
    showReport(false);
    if (leads(way)) replayer.goTo(STEPS[way]());
  }

  /** On a small screen the report covers the table. @param {boolean} shown */
  function showReport(shown) {
    reportSwitch.ariaExpanded = String(shown);
    widget.root.inert = shown && reportSwitch.offsetParent !== null;
  }

  // The tiles of a replay are for looking at, so the widget must not hear these.
  for (const kind of ["click", "pointerdown"]) {
    widget.root.addEventListener(
      kind,
      (event) => hit(event, ".held, .boneyard") && event.stopPropagation(),
      true,
    );
  }

  document.addEventListener("click", (event) => {
    const way = hit(event, "[data-go]")?.dataset.go;
    if (way) take(way);
    if (hit(event, ".report li > a")) showReport(false);
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") showReport(false);
    const way = KEYS[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    const busy = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (!way || busy || hit(event, "dialog, select")) return;
    event.preventDefault();
    take(event.shiftKey && `round-${way}` in STEPS ? `round-${way}` : way);
  });
  // Not `location`: the last move's address may have been written over the link's by now.
  addEventListener("hashchange", ({ newURL }) =>
    replayer.go(timeline.read(new URL(newURL).hash, replayer.cursor.seat)),
  );
  addEventListener("resize", () => showReport(reportSwitch.ariaExpanded === "true"));
  seats.onchange = () => replayer.go({ seat: seats.selectedIndex });
  hands.onclick = () => replayer.go({ open: !replayer.cursor.open });
  reportSwitch.onclick = () => showReport(reportSwitch.ariaExpanded !== "true");
  find(widget.root, ".dock").prepend(find(document, ".viewpoint"));
  // Open hands need more room than the rim has, so the plates lie on the cloth.
  find(widget.root, ".surface").prepend(find(widget.root, ".seats"));

  const refreshPanels = setUpPanels(widget, () => timeline.sheet());
  let settling = 0;
  replayer.addEventListener("shown", () => {
    const { cursor, names } = replayer;
    if (!seats.length) seats.append(...names.map((name) => new Option(t("As {name}", { name }))));
    seats.selectedIndex = widget.view.seat ?? cursor.seat;
    hands.ariaPressed = String(cursor.open);
    const { hand, hand_sizes: sizes, seat } = widget.view;
    const unknown = sizes[seat ?? 0] - hand.length;
    widget.hand.element.dataset.note = unknown
      ? tn("{n} tile not known", "{n} tiles not known", unknown)
      : "";
    for (const button of findAll(document, "[data-go]")) {
      button.ariaDisabled = String(!leads(button.dataset.go ?? ""));
    }
    refreshPanels();
    clearTimeout(settling);
    settling = setTimeout(() => {
      history.replaceState(null, "", timeline.link(replayer.cursor));
      for (const link of document.querySelectorAll("a.language")) {
        if (link instanceof HTMLAnchorElement) link.hash = location.hash;
      }
    }, SETTLE);
  });

  replayer.go({});
  return replayer;
}
