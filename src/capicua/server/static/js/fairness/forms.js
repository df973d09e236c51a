// A form that leads to a deal first learns the server's promise, and then adds its own entropy.

import { player } from "../lib/net/api.js";
import { entropyFor } from "./commitments.js";

const DEALS = "form[data-deals]";
const SOLO = '[action="/new"], [action="/learn/first-game"]';

addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || !form.matches(DEALS)) return;
  event.preventDefault();
  let unreachable = false;
  // Without a promise the game starts all the same, and its first deal goes unverified.
  const me = await player(String(new FormData(form).get("player_id") ?? "")).catch((error) => {
    unreachable = error.status === 0;
    return null;
  });
  if (unreachable && form.matches(SOLO) && document.documentElement.dataset.offline) {
    // The signal was lost with this page open, and the stored app can deal instead.
    const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    return location.assign(`/local/table?${new URLSearchParams(fields)}`);
  }
  const field = { type: "hidden", name: "entropy", value: me ? entropyFor(me.commitment) : "" };
  const input = form.appendChild(Object.assign(document.createElement("input"), field));
  form.submit();
  input.remove();
});
