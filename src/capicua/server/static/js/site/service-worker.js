// Shows a page of our own when the server cannot be reached. Nothing else is ever served from
// the cache, so no game and no script can go stale.

const CACHE = "offline";
const PAGE = "/offline";
const PARTS = [
  "/static/css/lib/base.css",
  "/static/css/site/offline.css",
  "/static/icons/icon.svg",
];

/**
 * The part of a worker's events that is used here: the DOM's types know nothing of workers.
 * @typedef {object} WorkerEvent
 * @property {Request} request
 * @property {(work: Promise<unknown>) => void} waitUntil
 * @property {(response: Promise<Response>) => void} respondWith
 */

/** @param {string} name @param {(event: WorkerEvent) => void} listener */
function on(name, listener) {
  addEventListener(name, /** @type {EventListener} */ (/** @type {unknown} */ (listener)));
}

async function store() {
  await (await caches.open(CACHE)).addAll([PAGE, ...PARTS]);
}

/** @param {Request} request @param {string} fallback */
function fetchOr(request, fallback) {
  return fetch(request).catch(
    async () => (await caches.match(fallback, { ignoreVary: true })) ?? Response.error(),
  );
}

on("install", (event) => event.waitUntil(store()));

on("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.mode === "navigate" && request.method === "GET") {
    const response = fetchOr(request, PAGE);
    event.respondWith(response);
    // The stored page follows a change of language.
    if (url.searchParams.has("lang")) event.waitUntil(response.then(store).catch(() => {}));
  } else if (PARTS.includes(url.pathname)) {
    event.respondWith(fetchOr(request, url.pathname));
  }
});
