import json
from contextlib import ExitStack
from pathlib import Path

import pytest

from capicua import Round, rules
from tests.support import light_server
from tests.support.browser import DESKTOP, PHONE, chromium, visitor
from tests.support.table_page import Stage, set_speed

# Not loopback by name, so the browser withholds what it withholds on a home network.
HOME_NETWORK = "casa.test"

# Takes each turn as a player would, and rests while a dialog is open.
AUTOPLAY = """setInterval(() => {
  if (document.querySelector("dialog[open]")) return;
  const moves = [".target", ".held.playable", '.boneyard[aria-disabled="false"]'];
  moves.map((move) => document.querySelector(move)).find(Boolean)?.click();
}, 40)"""


class SharedBrowser(ExitStack):
    """One Chromium for as long as browser tests follow each other.

    Not for the session: while Playwright runs, its event loop stops other tests starting one.
    """

    running = None

    def get(self):
        flags = (
            f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1",
            "--no-proxy-server",
            "--disable-gpu",
        )
        self.running = self.running or self.enter_context(chromium(*flags, shell=True))
        return self.running

    def close(self):
        self.running = None
        super().close()


SHARED = SharedBrowser()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    try:
        return (yield)
    finally:
        if not (nextitem and nextitem.path.is_relative_to(Path(__file__).parent)):
            SHARED.close()


@pytest.fixture(scope="module")
def browser():
    return SHARED.get()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    from tests.support.servers import serve

    folder = tmp_path_factory.mktemp("server")
    with serve(folder, command=light_server.COMMAND, rate_limits="off") as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """Open a page as a new visitor; takes a viewport and the options of a browser context.

    The visitor downloads each of the site's files once, and the worlds' pictures are blank.
    A test of what is downloaded or painted asks for `real_files`.
    """

    def open_page(viewport=DESKTOP, real_files=False, **options):
        headers = {} if real_files else {light_server.HEADER: "1"}
        options = {"base_url": server.url, "extra_http_headers": headers} | options
        return stack.enter_context(visitor(browser, viewport, **options))

    with ExitStack() as stack:
        yield open_page


@pytest.fixture
def page(visit):
    return visit()


@pytest.fixture
def stage(visit):
    """Show a round on the real page."""

    def show(round_, viewport=PHONE, seat=0, speed="instant", query="", **options):
        motion = "reduce" if speed == "instant" else "no-preference"
        page = visit(viewport, **{"reduced_motion": motion} | options)
        set_speed(page, speed)
        return Stage(page, round_, seat, query)

    return show


@pytest.fixture
def fork():
    """The ends are 3 and 6: 6-3 fits both, 6-1 fits one, and the rest neither."""
    hands = ["6-3 6-1 5-5 4-1", "1-0 5-4"]
    return Round.setup(rules("draw"), hands, boneyard="4-4 2-2", line="[3|2]-[2|6]", turn=0)


@pytest.fixture(scope="module")
def studio(browser, server):
    """One page for a whole module, to draw and to play things on."""
    with visitor(browser, {"width": 900, "height": 700}, base_url=server.url) as page:
        page.goto("/learn/glossary")
        page.evaluate("document.body.replaceChildren()")
        yield page


@pytest.fixture
def arrive(visit, server):
    """A new visitor at `path`, over plain HTTP unless `secure`."""

    def open_page(path, viewport=DESKTOP, secure=False, **options):
        url = server.url if secure else server.url.replace("127.0.0.1", HOME_NETWORK)
        options |= {"base_url": url, "reduced_motion": "reduce"}
        page = visit(viewport, **options)
        set_speed(page, "instant")
        page.goto(path)
        assert page.evaluate("isSecureContext") == secure
        return page

    return open_page


@pytest.fixture
def api():
    """Call the API from a page, as its player."""

    def call(page, method, path, **body):
        script = """async ([method, path, body]) =>
            (await import("/static/js/lib/net/api.js")).ask(method, path, body ?? undefined)"""
        return page.evaluate(script, [method, path, None if method == "GET" else body])

    return call


@pytest.fixture
def pair(arrive, api):
    """Ana and Beto, each with the page of their new table open."""

    def seat(prepare=lambda page: None, seats=("me", "open"), beto_has=None, **table):
        ana, beto = arrive("/healthz"), arrive("/healthz", **beto_has or {})
        api(ana, "POST", "/guests", name="Ana")
        api(beto, "POST", "/guests", name="Beto")
        code = api(ana, "POST", "/tables", variant="block", seats=list(seats), **table)["code"]
        api(beto, "POST", f"/tables/{code}/join")
        prepare(ana)
        for page in (ana, beto):
            page.goto(f"/t/{code}")
        return ana, beto, code

    return seat


@pytest.fixture
def autoplay():
    return lambda page: page.evaluate(AUTOPLAY)


class Wire:
    """Stands between a page and its socket, to change what the server says."""

    def __init__(self):
        self.edit = lambda _table: None
        self._socket = None

    def tap(self, page):
        page.route_web_socket("**/live*", self._connected)

    def say(self, message):
        self._socket.send(json.dumps({"type": "table"} | message))

    def _connected(self, socket):
        def heard(text):
            if (message := json.loads(text))["type"] == "table":
                self.edit(message)
            socket.send(json.dumps(message))

        self._socket = socket
        socket.connect_to_server().on_message(heard)


@pytest.fixture
def wire():
    return Wire()
