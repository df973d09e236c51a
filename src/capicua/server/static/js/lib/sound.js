/** Plays the table's sounds in the current world's timbre, and vibrates. */

import { isMuted, vibrates, volume } from "./sound_settings.js";
import { SOUNDS } from "./synth.js";

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {Partial<Record<Sound, number[]>>} */
const VIBRATIONS = {
  place: [14],
  pass: [18, 130, 18],
  turn: [10],
  refuse: [40, 60, 40],
  score: [12, 70, 12],
  win: [30, 80, 30, 80, 90],
};

/** @type {AudioContext | undefined} */
let context;
/** @type {GainNode | undefined} */
let master;
/** @type {Promise<import("./synth.js").Timbre | undefined> | undefined} */
let timbre;

function setGain() {
  // Squared, so that the slider's travel sounds even.
  if (master) master.gain.value = isMuted() ? 0 : volume() ** 2;
}

function loadTimbre() {
  const sheet = document.getElementById("world");
  if (!(sheet instanceof HTMLLinkElement)) return undefined;
  timbre ??= fetch(new URL("world.json", sheet.href))
    .then((response) => response.json())
    .then((world) => world.sound)
    .catch(() => {
      timbre = undefined; // Offline: try again at the next sound.
    });
  return timbre;
}

/** Browsers start audio only in a gesture, and iOS interrupts it again for a call or a lock. */
function wake() {
  if (!("AudioContext" in window) || navigator.userActivation?.hasBeenActive === false) return;
  if (!context) {
    context = new AudioContext();
    master = new GainNode(context);
    // Sounds that pile up must not clip.
    const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, attack: 0 });
    master.connect(limiter).connect(context.destination);
    setGain();
  }
  if (context.state !== "running") context.resume().catch(() => {});
}

/**
 * @param {Sound} name
 * @param {{delay?: number, count?: number, quiet?: boolean}} [options] `delay` is in seconds,
 *   `count` is the tiles of a deal or the notes of a score, and `quiet` leaves out the vibration.
 */
export async function play(name, { delay = 0, count, quiet = false } = {}) {
  const pattern = VIBRATIONS[name];
  if (pattern && context && !quiet && vibrates())
    navigator.vibrate?.([0, delay * 1000, ...pattern]);
  // A stopped context would save every sound up, and play them all at once on waking.
  if (!master || context?.state !== "running" || isMuted()) return;
  const loaded = await loadTimbre();
  if (loaded)
    SOUNDS[name]({ out: master, timbre: loaded }, context.currentTime + 0.005 + delay, count);
}

for (const gesture of ["pointerdown", "pointerup", "touchend", "keydown", "click"]) {
  document.addEventListener(gesture, wake, { capture: true, passive: true });
}
document.addEventListener("soundchange", setGain);
document.addEventListener("worldchange", () => {
  timbre = undefined;
  loadTimbre();
});
// Fetched at once, as the connection may be gone by the first sound.
loadTimbre();
// A tap on the page before may still count, and then the deal is heard.
if (navigator.userActivation?.hasBeenActive) wake();
