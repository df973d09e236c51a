/** Changes the world. The server reads the cookie, so the next page starts in the right one. */

const YEAR = 365 * 24 * 60 * 60;

const currentSheet = () => /** @type {HTMLLinkElement} */ (document.getElementById("world"));

/** The id of the world on show. */
export const currentWorld = () => currentSheet().dataset.world ?? "";

/** Its colours, then its pictures. @param {string} id */
export const worldSheets = (id) =>
  ["world", "pictures"].map((name) => new URL(`../${id}/${name}.css`, currentSheet().href).href);

/** @param {string} href */
export const sheetFor = (href) =>
  Object.assign(document.createElement("link"), { rel: "stylesheet", href });

/** @param {HTMLLinkElement} sheet @returns {Promise<boolean>} false if it could not be loaded */
export function arrival(sheet) {
  return new Promise((resolve) => {
    sheet.onload = () => resolve(true);
    sheet.onerror = () => resolve(false);
  });
}

/** @type {HTMLLinkElement[]} */
let wanted = [];

/**
 * Show a world once its sheets have come, so that the table is never bare.
 * @param {string} id
 * @returns {Promise<boolean>} false if it could not be loaded
 */
export async function setWorld(id) {
  const sheets = worldSheets(id).map((href) => Object.assign(sheetFor(href), { media: "not all" }));
  wanted = sheets;
  currentSheet().after(...sheets);
  const loaded = (await Promise.all(sheets.map(arrival))).every(Boolean);
  if (!loaded || wanted !== sheets) {
    for (const sheet of sheets) sheet.remove();
    return loaded;
  }
  for (const old of document.querySelectorAll("link[data-world]")) old.remove();
  for (const sheet of sheets) {
    sheet.media = "all";
    sheet.dataset.world = id;
  }
  sheets[0].id = "world";
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `world=${id}; Path=/; Max-Age=${YEAR}; SameSite=Lax`;
  document.dispatchEvent(new Event("worldchange"));
  return true;
}

// Going back restores a page as it was left, perhaps in a world since changed.
window.addEventListener("pageshow", ({ persisted }) => {
  const chosen = document.cookie.match(/(?:^|; )world=([a-z0-9-]+)/)?.[1];
  if (persisted && chosen && chosen !== currentWorld()) setWorld(chosen);
});

// The picker and its previews cost nothing until someone opens it.
document.addEventListener("click", async ({ target }) => {
  if (target instanceof Element && target.closest("[data-open-worlds]")) {
    (await import("./picker.js")).openPicker();
  }
});
