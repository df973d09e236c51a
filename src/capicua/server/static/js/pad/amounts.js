// The keypad's number fields. Each holds a sum as it was typed, such as "12+7+5".

const MOST_DIGITS = 6;

/** @param {HTMLInputElement} field */
export const termsOf = (field) => field.value.split("+").filter(Boolean).map(Number);

/** @param {number[]} terms */
export const sum = (terms) => terms.reduce((total, term) => total + term, 0);

/** Whatever parts two numbers is a plus, so a tile can be typed as 6-4. @param {HTMLInputElement} field */
export function tidy(field) {
  const terms = field.value.replace(/^\D+/, "").split(/\D+/);
  const text = terms.map((term) => term.replace(/^0+\B/, "").slice(0, MOST_DIGITS)).join("+");
  if (text !== field.value) field.value = text;
  field.scrollLeft = field.scrollWidth;
}

/** A digit replaces what is selected, and a plus adds to it. @param {HTMLInputElement} field @param {string} key */
export function press(field, key) {
  const { value } = field;
  const [start, end] = [field.selectionStart ?? value.length, field.selectionEnd ?? value.length];
  if (key === "+") field.value += key;
  else if (key === "erase")
    field.setRangeText("", start < end ? start : Math.max(start - 1, 0), end, "end");
  else field.setRangeText(key, start, end, "end");
  tidy(field);
}
