// The operator's pages: times in the reader's zone, and an invitation's buttons.

import { setUpSharing } from "../lib/share.js";

const format = new Intl.DateTimeFormat(document.documentElement.lang, {
  dateStyle: "medium",
  timeStyle: "short",
});

for (const time of document.querySelectorAll("time")) {
  time.textContent = format.format(new Date(time.dateTime));
}
document.querySelector("[data-print]")?.addEventListener("click", () => print());
setUpSharing();
