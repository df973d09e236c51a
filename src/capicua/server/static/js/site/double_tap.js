// A double tap does one thing, on every page. The second tap counts only on something else that
// was already there at the first, or on a control marked `data-repeats`, such as a zoom key.
//
// Not a module: it must be listening before the page can be seen, as the first tap may have been
// on the page before. The block keeps its names out of the global scope.
{
  // From lifting the finger to putting it down again.
  const DOUBLE_TAP_MS = 450;
  // How far a finger strays between two taps, in pixels.
  const DRIFT = 28;
  // Short enough to retry a request that hangs.
  const RESUBMIT_MS = 3000;
  const KEY = "capicua.tap";
  const CONTROLS = "a, button, input, label, select, summary, textarea, [role=button]";
  const PRESSED = "a, button, summary, [role=button], [type=checkbox], label:has([type=checkbox])";

  /** @typedef {{element: Element, box: DOMRect, label: string}} Target */
  /** @typedef {{time: number, x: number, y: number, targets: Target[]}} Tap */

  /** @type {Tap | null} */
  let last = tapOnPageBefore();
  /** The tap that the one in progress repeats. @type {Tap | null} */
  let first = null;
  /** The last key, if it pressed a control. @type {{time: number, label: string} | null} */
  let lastKey = null;
  let submitted = Number.NEGATIVE_INFINITY;

  /** @returns {Tap | null} */
  function tapOnPageBefore() {
    try {
      return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {Tap} tap */
  function keepForNextPage(tap) {
    try {
      sessionStorage.setItem(KEY, JSON.stringify({ ...tap, targets: [] }));
    } catch {
      // Where storage is refused, each page still guards itself.
    }
  }

  /** When the finger moved, however late the page hears of it. @param {Event} event */
  const timeOf = (event) => Date.now() - performance.now() + event.timeStamp;

  /** @param {Element} element */
  const controlAt = (element) => element.closest("label") ?? element.closest(CONTROLS) ?? element;

  /** A button may stay and change its job, as Draw does to Pass. @param {Element} element */
  function labelOf(element) {
    if (!element.matches(CONTROLS)) return "";
    const name = element.getAttribute("data-action") ?? element.getAttribute("aria-label");
    return name ?? element.textContent ?? "";
  }

  /** Text and fields keep their own double tap, which selects. @param {Element} element */
  const actsOnce = (element) => element.matches(PRESSED) && !element.matches("[data-repeats]");

  /** What lies under a tap and around it. @param {MouseEvent} event @returns {Target[]} */
  function targetsNear({ target, clientX: x, clientY: y }) {
    const steps = [-DRIFT, 0, DRIFT];
    const around = steps.flatMap((dx) =>
      steps.map((dy) => document.elementFromPoint(x + dx, y + dy)),
    );
    const found = [target, ...around].filter((each) => each instanceof Element).map(controlAt);
    return [...new Set(found)].map((element) => ({
      element,
      box: element.getBoundingClientRect(),
      label: labelOf(element),
    }));
  }

  /** @param {Tap} tap @param {MouseEvent} event */
  function isDeliberate({ targets }, { target, clientX: x, clientY: y }) {
    const element = target instanceof Element && controlAt(target);
    const before = targets.find((each) => each.element === element);
    if (!before || before.label !== labelOf(before.element)) return false;
    if (before === targets[0]) return !actsOnce(before.element);
    const { left, top, right, bottom } = before.box;
    // A neighbour that has slid under the finger was not there.
    return x >= left && x <= right && y >= top && y <= bottom;
  }

  /** @param {Tap} tap @param {MouseEvent} event */
  function repeats(tap, event) {
    const near = Math.hypot(event.clientX - tap.x, event.clientY - tap.y) <= DRIFT;
    return near && Math.abs(timeOf(event) - tap.time) < DOUBLE_TAP_MS;
  }

  /** @param {MouseEvent} event */
  function filterTap(event) {
    if (event.type === "pointerdown") first = last && repeats(last, event) ? last : null;
    // A key, a screen reader or a script "clicks" with no count of presses.
    else if (!event.detail) return;
    if (first && !isDeliberate(first, event)) {
      event.stopImmediatePropagation();
      if (event.type !== "pointerdown") event.preventDefault();
    } else if (event.type === "click") {
      const { clientX: x, clientY: y } = event;
      last = { time: timeOf(event), x, y, targets: targetsNear(event) };
      keepForNextPage(last);
    }
    if (event.type === "click") first = null;
  }

  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"])) {
    addEventListener(type, filterTap, { capture: true });
  }

  /** The focus moves on by itself, so a second Enter would press the next thing. @param {KeyboardEvent} event */
  function filterKey(event) {
    const { key, target, repeat } = event;
    if (!(["Enter", " "].includes(key) && target instanceof Element && target.matches(PRESSED))) {
      lastKey = null;
      return;
    }
    const [time, label] = [timeOf(event), labelOf(target)];
    const again = lastKey && (repeat || Math.abs(time - lastKey.time) < DOUBLE_TAP_MS);
    if (again && (actsOnce(target) || label !== lastKey?.label)) event.preventDefault();
    else lastKey = { time, label };
  }

  addEventListener("keydown", filterKey, { capture: true });

  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    last = tapOnPageBefore();
    submitted = Number.NEGATIVE_INFINITY;
  });

  // A form stays on show while it is sent, so its button takes a second tap, or a second Enter.
  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
    if (event.timeStamp - submitted < RESUBMIT_MS) event.preventDefault();
    else submitted = event.timeStamp;
  });
}
