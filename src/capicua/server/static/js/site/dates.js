// The server writes dates in UTC; only the browser knows the reader's day.

const day = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium" });

for (const time of document.querySelectorAll("time")) {
  time.textContent = day.format(new Date(time.dateTime));
}
