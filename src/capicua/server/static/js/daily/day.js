// A day is the reader's own. Without one in the address, the page is drawn for the day in UTC.

import { version } from "../lib/app.js";

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const address = new URL(location.href);
const drawn = document.querySelector("[data-day]")?.getAttribute("data-day");

if (!address.searchParams.get("day") && today() !== (drawn ?? new Date().toJSON().slice(0, 10))) {
  address.searchParams.set("day", today());
  // The engine has yet to read the address.
  if (version) history.replaceState(null, "", address);
  else location.replace(address);
}
