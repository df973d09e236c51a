// Stores the app for offline play, and brings it up to date. Each version has a cache of its own,
// and site/service-worker.js turns to a new one only when it is whole.

import { exported, root, version } from "../lib/app.js";
import { language } from "../lib/i18n.js";
import { Refusal } from "../lib/net/api.js";
import { remember } from "../lib/storage.js";
import { startWorker } from "./engine.js";
import { writeSnapshot } from "./store.js";

/** @typedef {{version: string, texts: string, sizes: Record<string, number>, types: Record<string, string>}} Index */
/** @typedef {"off" | "storing" | "ready" | "paused" | "full" | "refused"} State */

// Several exports may share a host, and so its caches.
const PREFIX = `capicua ${root}`;
const CURRENT = `${root}current`;
// Of the progress bar. The rest is Python's first start.
const DOWNLOAD_SHARE = 0.8;

/** Sends "change" whenever `state` or `progress` does. */
export const keeper = Object.assign(new EventTarget(), {
  /** @type {State} */
  state: "off",
  progress: 0,
  /** The server's own word on why it refused. */
  detail: "",
});

let running = Promise.resolve();
let cancel = new AbortController();

/** @param {Partial<typeof keeper>} change */
function report(change) {
  Object.assign(keeper, change);
  if (keeper.state === "ready") document.documentElement.dataset.offline = "ready";
  else delete document.documentElement.dataset.offline;
  keeper.dispatchEvent(new Event("change"));
}

/** @param {() => Promise<void>} work One at a time, across tabs too. */
function inTurn(work) {
  running = running.then(() => navigator.locks.request(PREFIX, work));
  return running;
}

/** Store the app, or its new version. @param {boolean} [asked] Whether the player just has. */
export async function keep(asked = false) {
  if (asked) remember("offline", "on");
  const { signal } = cancel;
  const had = await current().catch(() => null);
  if (signal.aborted) return;
  report(had ? { state: "ready" } : { state: "storing", progress: 0 });
  await inTurn(async () => {
    try {
      await update(signal);
      report({ state: "ready" });
    } catch (error) {
      // An update that fails is tried again from the next page.
      if (had || signal.aborted) return;
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      // So is a download that was cut short, as by leaving this one.
      if (!full && !(error instanceof Refusal)) return report({ state: "paused" });
      remember("offline", "off");
      await drop(() => true);
      report(full ? { state: "full" } : { state: "refused", detail: error.message });
    }
  });
}

/** The matches stay. */
export function forget() {
  remember("offline", "off");
  cancel.abort();
  cancel = new AbortController();
  report({ state: "off" });
  return inTurn(async () => {
    await drop(() => true);
    await writeSnapshot(root, null).catch(() => {});
  });
}

/** @param {AbortSignal} signal */
async function update(signal) {
  let kept = await current();
  // With no server to say which, the service worker answers in the language last used.
  if (kept) await setCurrent(kept);
  /** @type {Index} */
  const index = await (await download(`${root}app.json`, signal, "no-cache")).json();
  if (index.version !== kept) {
    await store(index, signal);
    await serviceWorkerActive();
    await firstStart(index.version);
    signal.throwIfAborted();
    await setCurrent(index.version);
    kept = index.version;
  }
  // Each open page holds the lock that is named after its version's cache.
  const { held = [] } = await navigator.locks.query();
  const needed = [PREFIX, cacheName(kept), ...held.map(({ name }) => name)];
  await drop((name) => !needed.includes(name));
}

/** @param {Index} index @param {AbortSignal} signal */
async function store({ version: fresh, texts, sizes, types }, signal) {
  const cache = await caches.open(cacheName(fresh));
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let done = 0;
  const count = () =>
    new TransformStream({
      transform(chunk, stream) {
        done += chunk.length;
        report({ progress: (DOWNLOAD_SHARE * done) / total });
        stream.enqueue(chunk);
      },
    });
  for (const [path, size] of Object.entries(sizes)) {
    // The service worker answers from an earlier version, or an earlier try, where it can.
    const response = await download(root + path, signal);
    const body = await new Response(response.body?.pipeThrough(count())).blob();
    if (body.size !== size) throw new Error(`${path} is not the file that app.json names`);
    const headers = { "Content-Type": types[path] };
    if (path !== texts) await cache.put(root + path, new Response(body, { headers }));
    else await storeTexts(cache, JSON.parse(await body.text()));
  }
}

/** @param {Cache} cache @param {Record<string, [string, HeadersInit]>} texts */
function storeTexts(cache, texts) {
  return Promise.all(
    Object.entries(texts).map(([path, [text, headers]]) =>
      cache.put(new URL(path, root), new Response(text, { headers })),
    ),
  );
}

/** It leaves the snapshot from which the first game starts, and shows that the app runs. @param {string} fresh */
async function firstStart(fresh) {
  const worker = startWorker(`${root}app/${fresh}/static/js/local/worker.js`);
  const { answer } = await worker.send({ name: "form", language, code: "", values: { path: "/" } });
  worker.stop();
  if (!answer) throw new Error("The engine did not start");
}

async function serviceWorkerActive() {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register(
    `${root}service-worker.js${exported ? "?exported" : ""}`,
  );
  const worker = registration.installing ?? registration.waiting;
  while (worker && worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The service worker did not install");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** @param {string} url @param {AbortSignal} signal @param {RequestCache} [cache] */
async function download(url, signal, cache) {
  const response = await fetch(url, { signal, cache });
  if (response.ok) return response;
  const detail = (await response.json().catch(() => null))?.detail;
  throw detail ? new Refusal(detail, response.status) : new Error(`${url}: ${response.status}`);
}

/** The version that is stored whole, if any. @returns {Promise<string | undefined>} */
async function current() {
  return (await (await caches.match(CURRENT, { cacheName: PREFIX }))?.json())?.version;
}

/** @param {string} whole */
async function setCurrent(whole) {
  const pointer = { version: whole, language };
  await (await caches.open(PREFIX)).put(CURRENT, new Response(JSON.stringify(pointer)));
}

/** @param {(name: string) => boolean} unwanted */
async function drop(unwanted) {
  const ours = (await caches.keys()).filter((name) => `${name} `.startsWith(`${PREFIX} `));
  for (const name of ours.sort().filter(unwanted)) await caches.delete(name);
}

/** @param {string} each */
function cacheName(each) {
  return `${PREFIX} ${each}`;
}

addEventListener("online", () => keeper.state === "paused" && keep());
if (version)
  navigator.locks.request(cacheName(version), { mode: "shared" }, () => new Promise(() => {}));
