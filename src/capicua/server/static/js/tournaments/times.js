// The server deals in UTC; only the browser knows the reader's time zone.

const { lang } = document.documentElement;
const start = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });
const today = new Intl.DateTimeFormat(lang, { timeStyle: "short" });

/** @param {ParentNode} root */
export function showLocalTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    if (!time.dataset.style) continue;
    const date = new Date(time.dateTime);
    const short = time.dataset.style === "log" && date.toDateString() === new Date().toDateString();
    time.textContent = (short ? today : start).format(date);
  }
  for (const field of root.querySelectorAll("input[data-moment]")) {
    const date = new Date(Number(field.getAttribute("data-moment")) * 1000);
    const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
    field.setAttribute("value", local.toISOString().slice(0, 16));
  }
}

showLocalTimes(document);

// The offset is that of the chosen day, which may be past a change of the clocks.
document.addEventListener(
  "formdata",
  (event) => {
    const { formData } = /** @type {FormDataEvent} */ (event);
    const starts = formData.get("starts");
    if (starts) formData.set("offset", String(new Date(String(starts)).getTimezoneOffset()));
  },
  { capture: true },
);
