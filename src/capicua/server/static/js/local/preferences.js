// A page that was rendered ahead cannot know the reader's world or language. This is no module,
// so that it runs before anything is painted.

(() => {
  /** @param {string} key @param {string} [value] */
  function kept(key, value) {
    try {
      if (value) localStorage.setItem(`capicua.${key}`, value);
      return localStorage.getItem(`capicua.${key}`);
    } catch {
      return null;
    }
  }

  const world = kept("world") ?? "";
  if (document.currentScript?.dataset.worlds?.split(" ").includes(world)) {
    for (const sheet of document.querySelectorAll("link")) {
      if (!sheet.dataset.world || sheet.dataset.world === world) continue;
      sheet.href = sheet.href.replace(/[^/]+(?=\/[^/]+$)/, world);
      sheet.dataset.world = world;
    }
  }

  // Nor does it know the game that its address asks for. Play waits for form.js to take over.
  const html = document.documentElement;
  addEventListener(
    "submit",
    (event) => {
      const isChooser = event.target instanceof Element && event.target.id === "chooser";
      if (!isChooser || html.dataset.form === "read" || !/[?&]game=/.test(location.search)) return;
      event.preventDefault();
      html.dataset.form = "sent";
    },
    true,
  );

  // On a server, the service worker chooses the language.
  if (!html.hasAttribute("data-exported")) return;
  addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("a.language");
    if (link instanceof HTMLAnchorElement) kept("language", link.hreflang);
  });
  // A link to another language's page is followed as it is. English is also where all begin.
  if (html.lang !== "en" || document.referrer.startsWith(new URL(".", location.href).href)) return;
  const others = [...document.querySelectorAll("link")].filter((link) => link.hreflang);
  const spoken = ["en", ...others.map((link) => link.hreflang)];
  const wanted = [kept("language") ?? "", ...navigator.languages]
    .flatMap((tag) => [tag, tag.split("-")[0]])
    .find((tag) => spoken.includes(tag));
  const page = others.find((link) => link.hreflang === wanted);
  if (page) location.replace(page.href + location.search + location.hash);
})();
