// The page brings the messages of its language along; English needs none.

/** @type {Record<string, string[] | undefined>} */
const messages = JSON.parse(globalThis.document?.getElementById("messages")?.textContent ?? "{}");

/** @typedef {Record<string, string | number>} Values */

/**
 * `text` in the reader's language, with each `{name}` filled in.
 * @param {string} text
 * @param {Values} [values]
 */
export function t(text, values = {}) {
  return fill(messages[text]?.[0] ?? withoutContext(text), values);
}

/**
 * The form that suits `n`, which is also the value of `{n}`.
 * @param {string} one
 * @param {string} many
 * @param {number} n
 * @param {Values} [values]
 */
export function tn(one, many, n, values = {}) {
  const forms = messages[one] ?? [withoutContext(one), many];
  return fill(forms[n === 1 ? 0 : forms.length - 1], { n, ...values });
}

/**
 * Marks text that is kept in a table now and translated later.
 * @param {string} text
 */
export function N_(text) {
  return text;
}

/** "1:05". @param {number} seconds */
export function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {string} text */
function withoutContext(text) {
  return text.replace(/^[a-z]+\|/, "");
}

/**
 * @param {string} template
 * @param {Values} values
 */
function fill(template, values) {
  return template.replace(/\{(\w+)\}/g, (placeholder, name) => String(values[name] ?? placeholder));
}
