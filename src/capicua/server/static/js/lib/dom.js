// Making and finding elements. Text always goes in as text, never as markup.

const LEAVING_MS = 3000;

const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {(Node | string | null | false)[]} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter((child) => child !== null && child !== false));
  return element;
}

/** @param {string} tag @param {Record<string, string>} attributes @param {Node[]} children */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} name A symbol in icons/table.svg. */
export function icon(name) {
  const { href } = new URL(`../../icons/table.svg#${name}`, import.meta.url);
  return makeSvg("svg", { class: "glyph", "aria-hidden": "true" }, makeSvg("use", { href }));
}

/** @param {ParentNode} root @param {string} selector @returns {HTMLElement} */
export function find(root, selector) {
  const element = root.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @param {ParentNode} root @param {string} selector @returns {HTMLElement[]} */
export function findAll(root, selector) {
  return [...root.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/** @param {Event} event @param {string} selector */
export function hit(event, selector) {
  const found = event.target instanceof Element ? event.target.closest(selector) : null;
  return found instanceof HTMLElement ? found : null;
}

/** A button to show. @typedef {{label: string, run: () => void, primary?: boolean, word?: string}} Offer */

/** @param {Offer} offer */
export function offerButton({ label, run, primary, word }) {
  const button = make("button", primary ? "key key-primary" : "key", label);
  button.type = "button";
  if (word) button.dataset.word = word;
  button.addEventListener("click", () => {
    if (button.ariaDisabled) return;
    const request = /** @type {unknown} */ (run());
    if (!(request instanceof Promise)) return;
    // On a slow network people tap again. An answer leads to another page, which takes time too.
    button.ariaDisabled = "true";
    request.finally(() => setTimeout(() => button.removeAttribute("aria-disabled"), LEAVING_MS));
  });
  return button;
}

/** Leaves the page alone when nothing changed. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** As `replaceChildren`, but an unchanged child stays and is not painted again. @param {Element} parent @param {Element[]} children */
export function patch(parent, children) {
  const old = [...parent.children];
  const kept = children.map((child) => old.find((each) => each.isEqualNode(child)) ?? child);
  for (const each of old) if (!kept.includes(each)) each.remove();
  kept.forEach((child, index) => {
    if (child !== parent.children[index])
      parent.insertBefore(child, parent.children[index] ?? null);
  });
}
