// Installing to the home screen. Plain HTTP has no service workers, and all else works without one.

navigator.serviceWorker?.register("/service-worker.js").catch(() => {});

const button = document.getElementById("install");

addEventListener("beforeinstallprompt", (event) => {
  if (!button) return;
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true;
    /** @type {Event & {prompt(): void}} */ (event).prompt();
  };
});

export {};
