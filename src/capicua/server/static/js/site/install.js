// Installing to the home screen, and keeping what is on the device up to date. Plain HTTP has no
// service workers, and all else works without one.

import { exported } from "../lib/app.js";
import { recall, remember } from "../lib/storage.js";

const keep = async () => (await import("../local/keep.js")).keep();

if (!exported) navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
if (navigator.serviceWorker && recall("offline") === "on") keep();
else if (navigator.serviceWorker && exported && !recall("offline")) {
  // By then an export has downloaded nearly all of it, so it is kept unless that is turned off.
  document.addEventListener("enginestart", () => {
    remember("offline", "on");
    keep();
  });
}

if (!exported) {
  const sync = async () => (await import("../progress/sync.js")).sync();
  if (recall("progress") || recall("offline") === "on" || recall("progress.copy")) sync();
  document.addEventListener("progressmade", sync);
}

const button = document.getElementById("install");

addEventListener("beforeinstallprompt", (event) => {
  if (!button) return;
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true;
    /** @type {Event & {prompt(): void}} */ (event).prompt();
  };
});
