/** Changes the world. The server keeps it in a cookie, so the next page starts in the right one. */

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
export function whenLoaded(sheet) {
  return new Promise((resolve) => {
    sheet.onload = () => resolve(true);
    sheet.onerror = () => resolve(false);
  });
}

/** @type {HTMLLinkElement[]} */
let wanted = [];
let saving = Promise.resolve(true);

/** One at a time, so that the last choice is the one kept. @param {string} world */
function save(world) {
  saving = saving
    .then(() =>
      fetch("/world", { method: "POST", body: new URLSearchParams({ world }), keepalive: true }),
    )
    .then(
      ({ ok }) => ok,
      () => false,
    );
  return saving;
}

/**
 * Show a world once its sheets have come, so that the table is never unstyled.
 * @param {string} id
 * @returns {Promise<boolean>} false if it could not be loaded or kept
 */
export async function setWorld(id) {
  const sheets = worldSheets(id).map((href) => Object.assign(sheetFor(href), { media: "not all" }));
  wanted = sheets;
  currentSheet().after(...sheets);
  const loaded = (await Promise.all(sheets.map(whenLoaded))).every(Boolean);
  const ready = loaded && (wanted !== sheets || (await save(id)));
  if (!ready || wanted !== sheets) {
    for (const sheet of sheets) sheet.remove();
    return ready;
  }
  for (const old of document.querySelectorAll("link[data-world]")) old.remove();
  for (const sheet of sheets) {
    sheet.media = "all";
    sheet.dataset.world = id;
  }
  sheets[0].id = "world";
  document.dispatchEvent(new Event("worldchange"));
  return true;
}

// Going back restores a page as it was left, perhaps in a world since changed.
window.addEventListener("pageshow", ({ persisted }) => {
  const chosen = document.cookie.match(/(?:^|; )world=([a-z0-9-]+)/)?.[1];
  if (persisted && chosen && chosen !== currentWorld()) setWorld(chosen);
});
