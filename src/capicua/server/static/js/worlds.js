/** Changes the world. The server reads the cookie, so the next page starts in the right one. */

const YEAR = 365 * 24 * 60 * 60;

const currentSheet = () => /** @type {HTMLLinkElement} */ (document.getElementById("world"));

/** The id of the world on show. */
export const currentWorld = () => currentSheet().dataset.world ?? "";

/** @param {string} id */
export const worldSheet = (id) => new URL(`../${id}/world.css`, currentSheet().href).href;

/** @type {HTMLLinkElement | undefined} */
let wanted;

/**
 * Show a world once its sheet has come, so that the table is never bare.
 * @param {string} id
 * @returns {Promise<boolean>} false if it could not be loaded
 */
export async function setWorld(id) {
  const sheet = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: worldSheet(id),
    media: "not all",
  });
  sheet.dataset.world = id;
  wanted = sheet;
  const loaded = await new Promise((resolve) => {
    sheet.onload = () => resolve(true);
    sheet.onerror = () => resolve(false);
    currentSheet().after(sheet);
  });
  if (!loaded || wanted !== sheet) {
    sheet.remove();
    return loaded;
  }
  currentSheet().remove();
  Object.assign(sheet, { id: "world", media: "all" });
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
