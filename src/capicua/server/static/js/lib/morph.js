// Brings part of the page into line with a fresh copy, keeping the nodes that are in both: focus,
// a tap in progress and half-typed text all survive. So does what a script has said in an element
// marked `data-said`.

/** @param {Element} old @param {Element} fresh */
export function morph(old, fresh) {
  if (old.hasAttribute("data-said") && fresh.hasAttribute("data-said")) return;
  copyAttributes(old, fresh);
  const spare = [...old.childNodes];
  const children = [...fresh.childNodes].map((node) => {
    const at = spare.findIndex((candidate) => kind(candidate) === kind(node));
    if (at < 0) return node.cloneNode(true);
    const [kept] = spare.splice(at, 1);
    if (kept instanceof Element && node instanceof Element) morph(kept, node);
    else if (kept.nodeValue !== node.nodeValue) kept.nodeValue = node.nodeValue;
    return kept;
  });
  for (const node of spare) node.remove();
  arrange(old, children);
  copyState(old, fresh);
}

/** An old node is reused for a fresh one of the same kind. @param {Node} node */
function kind(node) {
  const key = node instanceof Element ? (node.getAttribute("data-field") ?? node.id) : "";
  return `${node.nodeName} ${key}`;
}

/** Moving an element would drop its focus, so the white space moves round it instead.
 * @param {Element} parent @param {Node[]} children */
function arrange(parent, children) {
  const elements = children.filter((node) => node instanceof Element);
  for (const [at, element] of elements.entries()) {
    if (parent.children[at] !== element) parent.insertBefore(element, parent.children[at] ?? null);
  }
  for (const [at, node] of children.entries()) {
    if (node instanceof Element || node.previousSibling === children[at - 1]) continue;
    parent.insertBefore(node, at ? children[at - 1].nextSibling : parent.firstChild);
  }
}

/** @param {Element} old @param {Element} fresh */
function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    // The server may open a <details>, but only the reader closes one.
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/** @param {Element} old @param {Element} fresh */
function copyState(old, fresh) {
  if (old instanceof HTMLSelectElement && fresh instanceof HTMLSelectElement) {
    old.value = fresh.value;
  } else if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
    old.checked = fresh.checked;
    if (old !== document.activeElement) old.value = fresh.value;
  }
}
