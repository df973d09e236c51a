"""Firefox and WebKit as Debian ships them. Playwright drives only its own builds of these.

Each is given as an object that can `goto`, `evaluate` and `perform` pointer actions.
"""

import itertools
import json
import os
import re
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx2
from websockets.sync.client import connect

from tests.support.programs import require
from tests.support.servers import wait_for

PATIENCE = 60
# It reaches addresses only, and so never its maker's servers.
FIREFOX_PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0}
# With no graphics card, WebKit's OpenGL is emulated, which is slower than having none.
WEBKIT_SETTINGS = {
    "JSC_useOMGJIT": "0",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
}


class Browser:
    def wait_for(self, expression):
        """The first true value of a JavaScript expression."""
        return wait_for(lambda: self.evaluate(expression), expression, PATIENCE)

    def click(self, selector):
        """With the mouse, in the middle of the first match, once there is one."""
        box = self.wait_for(f"document.querySelector({selector!r})?.getBoundingClientRect()")
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.perform([{"type": "pointer", "id": "mouse", "actions": steps}])


class Firefox(Browser):
    """By WebDriver BiDi, which needs no separate driver."""

    def __init__(self, connection):
        self.connection, self.numbers = connection, itertools.count()
        self.send("session.new", capabilities={})
        self.tab = {"context": self.send("browsingContext.create", type="tab")["context"]}

    def send(self, method, **params):
        command = {"id": next(self.numbers), "method": method, "params": params}
        self.connection.send(json.dumps(command))
        answer = json.loads(self.connection.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def goto(self, url):
        self.send("browsingContext.navigate", url=url, wait="complete", **self.tab)

    def evaluate(self, expression):
        text = f"JSON.stringify(({expression}) ?? null)"
        answer = self.send("script.evaluate", expression=text, target=self.tab, awaitPromise=False)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def perform(self, actions):
        self.send("input.performActions", actions=actions, **self.tab)


class WebKit(Browser):
    """By classic WebDriver."""

    def __init__(self, client):
        self.client, self.path = client, "/session"
        self.path += "/" + self.send("", capabilities={})["sessionId"]

    def send(self, path, **body):
        answer = self.client.post(self.path + path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def goto(self, url):
        self.send("/url", url=url)

    def evaluate(self, expression):
        script = f"return JSON.stringify(({expression}) ?? null)"
        return json.loads(self.send("/execute/sync", script=script, args=[]))

    def perform(self, actions):
        self.send("/actions", actions=actions)


@contextmanager
def firefox(folder):
    program = require("Firefox", "firefox-esr", "firefox")
    lines = (f'user_pref("{k}", {json.dumps(v)});\n' for k, v in FIREFOX_PREFERENCES.items())
    (folder / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--profile", folder, "--remote-debugging-port", "0"]
    with _running(command, folder) as log:
        address = wait_for(lambda: re.search(r"ws://\S+", log.read_text()), "Firefox to start")[0]
        with connect(f"{address}/session", proxy=None, max_size=None) as connection:
            yield Firefox(connection)


@contextmanager
def webkit(folder):
    driver, screen = require("WebKitGTK's driver", "WebKitWebDriver"), require("Xvfb", "xvfb-run")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    client = httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)

    def answers():
        with suppress(httpx2.ConnectError):
            return client.get("/status")

    command = [screen, "--auto-servernum", driver, f"--port={port}"]
    with _running(command, folder, **WEBKIT_SETTINGS), client:
        wait_for(answers, "WebKit's driver to start")
        yield WebKit(client)


@contextmanager
def _running(command, folder, **settings):
    """Gives the file of its output. It has `folder` for a home, and its children end with it."""
    log, environment = folder / "browser.log", os.environ | settings | {"HOME": str(folder)}
    with log.open("w") as output:
        process = subprocess.Popen(
            command, stdout=output, stderr=output, env=environment, start_new_session=True
        )
    try:
        yield log
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()
