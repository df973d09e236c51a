/** Small preferences. Where the browser refuses storage, they last as long as the page. */

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`capicua.${key}`);
  } catch {
    return null;
  }
}

/** Whether it will outlast the page. @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`capicua.${key}`, value);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(`capicua.${key}`);
  } catch {
    // Then it was never stored.
  }
}

/** What this tab keeps between its pages; `null` where storage is refused. @param {string} key */
export function recallForTab(key) {
  try {
    return sessionStorage.getItem(`capicua.${key}`);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
export function rememberForTab(key, value) {
  try {
    sessionStorage.setItem(`capicua.${key}`, value);
  } catch {
    // Every caller can do without.
  }
}
