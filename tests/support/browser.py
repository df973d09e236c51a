"""A real Chromium, driven by Playwright."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.programs import require

PHONE = {"width": 360, "height": 640}
SMALL_LANDSCAPE = {"width": 640, "height": 360}
LANDSCAPE = {"width": 844, "height": 390}
DESKTOP = {"width": 1280, "height": 800}
SCREENS = {"phone": PHONE, "landscape": LANDSCAPE, "desktop": DESKTOP}

# Generous, for a loaded machine: a passing test never waits this long.
PATIENCE_MS = 30_000
# A test taps faster than a person can. Each of its taps is meant, so the page sees a pause first.
# Nor can it tap before the page's scripts have run: Playwright waits until something takes the tap.
UNHURRIED = """{
  const loading = new CSSStyleSheet();
  loading.replaceSync("* { pointer-events: none !important }");
  document.adoptedStyleSheets.push(loading);
  addEventListener("DOMContentLoaded", () => loading.replaceSync(""));
  let paused = 0;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, (event) => {
    Object.defineProperty(event, "timeStamp", { value: event.timeStamp + (paused += 60_000) });
  }, { capture: true });
}"""


@contextmanager
def chromium(*flags, shell=False):
    """The Chromium on PATH: Playwright cannot always download its own.

    `shell` prefers the headless shell: the same engine, which builds no window round each visitor.
    """
    whole = "chromium", "chromium-browser", "google-chrome", "chrome"
    program = require("Chromium", *(["chromium-headless-shell"] if shell else []), *whole)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=flags)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def visitor(browser, viewport=DESKTOP, double_taps=False, **options):
    """A page with cookies of its own. A script error or a breach of the CSP fails the test.

    Two quick taps in one place count as a double tap only with `double_taps`.
    """
    options = {"locale": "en-GB", "service_workers": "block"} | options
    context = browser.new_context(viewport=viewport, **options)
    context.set_default_timeout(PATIENCE_MS)
    if not double_taps and options.get("java_script_enabled", True):
        context.add_init_script(UNHURRIED)
    faults = []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    context.on("weberror", lambda error: faults.append(error.error.stack or error.error.message))
    context.on("console", note_breach)
    try:
        yield context.new_page()
    finally:
        context.close()
    assert faults == [], faults


def next_frame(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def resized(page, screens=SCREENS):
    """Give the page each size in turn, and yield its name. That is far cheaper than a new page."""
    for name, size in screens.items():
        page.set_viewport_size(size)
        next_frame(page)
        yield name
