// The page brings the messages of its language along; English needs none.

const source = globalThis.document?.getElementById("messages");
/** @type {Record<string, string[] | undefined>} */
const messages = JSON.parse(source?.textContent ?? "{}");
/** The plural form of each number below 200, a digit each. From 100 on they repeat by hundreds. */
const pluralForms = source?.dataset.pluralForms ?? "";
/** The code that the server and the engine know it by. The page's `lang` may add a region. */
export const language = globalThis.document?.documentElement?.dataset.language ?? "en";
const english = new Intl.PluralRules("en");
/** As in gettext, the key of a message with a context is the context, this, and the text. */
const CONTEXT_END = "\u0004";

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
  const size = Math.abs(n);
  const translated = messages[one]?.[Number(pluralForms[size < 100 ? size : 100 + (size % 100)])];
  return fill(translated ?? (english.select(n) === "one" ? one : many), { n, ...values });
}

/**
 * Like `t`, for an English text that has several meanings.
 * @param {string} context
 * @param {string} text
 * @param {Values} [values]
 */
export function tp(context, text, values = {}) {
  return t(NP_(context, text), values);
}

/**
 * Marks text that is kept in a table now and translated later.
 * @param {string} text
 */
export function N_(text) {
  return text;
}

/**
 * The key of a message with a context. Like `N_`, it marks the message for later.
 * @param {string} context
 * @param {string} text
 */
export function NP_(context, text) {
  return context + CONTEXT_END + text;
}

/** "1:05". @param {number} seconds */
export function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {string} text */
function withoutContext(text) {
  return text.slice(text.indexOf(CONTEXT_END) + 1);
}

/**
 * `template` with each `{name}` filled in.
 * @param {string} template
 * @param {Values} values
 */
export function fill(template, values) {
  return template.replace(/\{(\w+)\}/g, (placeholder, name) => String(values[name] ?? placeholder));
}
