// Installing to the home screen. Plain HTTP has no service workers, and all else works without one.

import { exported } from "../lib/app.js";
import { recall } from "../lib/storage.js";

if (!exported) navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
if (navigator.serviceWorker && (exported || recall("offline") === "on")) {
  import("../local/keep.js").then(({ keep, wanted }) => (wanted() ? keep() : null));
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
