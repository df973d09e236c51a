// Answers from the stored app, for those who have kept it (see local/keep.js). Anyone else gets
// only a page of our own when the server cannot be reached, so no game and no script goes stale.

const ROOT = new URL(".", location.href).href;
const EXPORTED = location.search === "?exported";
const APP = `capicua ${ROOT}`;
const NOTICE_CACHE = "offline";
const NOTICE = "/offline";
const NOTICE_PARTS = [
  "/static/css/lib/base.css",
  "/static/css/site/offline.css",
  "/static/icons/icon.svg",
];
// A signal too weak to bring a page in this time is as good as none.
const WAIT_FOR_SERVER = 4000;
// What a proxy answers for a server that is down.
const SERVER_DOWN = [502, 504];

/**
 * The parts of a service worker that are used here: the DOM's types know nothing of workers.
 * @typedef {object} WorkerEvent
 * @property {Request} request
 * @property {(work: Promise<unknown>) => void} waitUntil
 * @property {(response: Promise<Response>) => void} respondWith
 * @typedef {object} Scope
 * @property {(name: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 * @property {() => Promise<void>} skipWaiting
 * @property {{claim(): Promise<void>}} clients
 */
const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));

async function storeNotice() {
  if (!EXPORTED) await (await caches.open(NOTICE_CACHE)).addAll([NOTICE, ...NOTICE_PARTS]);
}

/** @param {string} path */
async function noticePart(path) {
  const part = await caches.match(path, { cacheName: NOTICE_CACHE, ignoreVary: true });
  return part ?? Response.error();
}

/** The page in the current version of the stored app, if there is one. @param {URL} url */
async function storedPage({ origin, pathname, searchParams }) {
  const current = await (await caches.match(`${ROOT}current`, { cacheName: APP }))?.json();
  if (!current) return undefined;
  const keys = EXPORTED
    ? [pathname.replace(/\/$/, "/index.html"), `${pathname}.html`]
    : [searchParams.get("lang"), current.language].map((code) => `${pathname}?lang=${code}`);
  const cacheName = `${APP} ${current.version}`;
  const found = await Promise.all(keys.map((key) => caches.match(origin + key, { cacheName })));
  return found.find(Boolean);
}

/** @param {Request} request */
async function page(request) {
  const url = new URL(request.url);
  const stored = await storedPage(url).catch(() => undefined);
  if (stored && !stored.headers.has("X-Fallback")) return stored;
  const served = fetch(request);
  if (!stored) {
    const notice = new URL(NOTICE + url.search, url);
    return served.catch(async () => (await storedPage(notice)) ?? noticePart(NOTICE));
  }
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, WAIT_FOR_SERVER, stored));
  const usable = served.then((answer) => (SERVER_DOWN.includes(answer.status) ? stored : answer));
  return Promise.race([usable.catch(() => stored), late]);
}

// Any version of this script serves any version of the app, so a new one need not wait.
scope.addEventListener("install", (event) =>
  event.waitUntil(storeNotice().then(() => scope.skipWaiting())),
);
scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));

scope.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.url.startsWith(`${ROOT}app/`)) {
    // The path names the version, so whichever cache has the file has the right one.
    event.respondWith(caches.match(request.url).then((stored) => stored ?? fetch(request)));
  } else if (request.mode === "navigate" || url.pathname.endsWith(".webmanifest")) {
    const response = page(request);
    event.respondWith(response);
    // The notice follows a change of language.
    if (request.mode === "navigate" && url.searchParams.has("lang"))
      event.waitUntil(response.then(storeNotice).catch(() => {}));
  } else if (NOTICE_PARTS.includes(url.pathname)) {
    event.respondWith(fetch(request).catch(() => noticePart(url.pathname)));
  }
});
