// Keeps the screen on while a match is being scored.

/** @type {Promise<WakeLockSentinel | undefined>} */
let lock = Promise.resolve(undefined);
let wanted = false;

function update() {
  lock = lock
    .then(async (held) => {
      if (!wanted) return held?.release().then(() => undefined);
      return held?.released === false ? held : navigator.wakeLock?.request("screen");
    })
    .catch(() => undefined);
}

/** @param {boolean} on */
export function keepAwake(on) {
  wanted = on;
  update();
}

/** Whether the browser has failed to do as it was asked. */
export const wasRefused = async () => !(await lock) && wanted;

// A browser lets go whenever the page is hidden, and Safari may grant it only after a tap.
for (const type of ["visibilitychange", "click"]) document.addEventListener(type, update);
