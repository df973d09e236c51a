// The player's choices of sound. Apart from sound.js, so that a page can show them without it.

import { recall, remember } from "./storage.js";

export const isMuted = () => recall("muted") === "true";
export const vibrates = () => recall("vibrate") !== "false";

/** From 0 to 1. */
export function volume() {
  const level = Number.parseFloat(recall("volume") ?? "");
  return Number.isNaN(level) ? 0.8 : Math.min(Math.max(level, 0), 1);
}

/** @param {boolean} muted */
export const setMuted = (muted) => change("muted", muted);
/** @param {number} level */
export const setVolume = (level) => change("volume", level);
/** @param {boolean} wanted */
export const setVibrates = (wanted) => change("vibrate", wanted);

/** @param {string} key @param {boolean | number} value */
function change(key, value) {
  remember(key, String(value));
  document.dispatchEvent(new Event("soundchange"));
}
