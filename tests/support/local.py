"""Local play in tests: the engine as a page calls it, and a host for an exported site."""

import json
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from capicua.server.local.archive import engine_language
from capicua.server.local.engine.addresses import Addresses
from capicua.server.local.engine.dispatch import Engine
from tests.support.programs import require_node_package

# Takes every turn, and goes on to each next round.
PLAY_TO_THE_END = """setInterval(() => {
  if (!document.querySelector("[data-status=playing]")) return;
  document.querySelector("#summary[open] .key-primary, [data-action]")?.click();
}, 30)"""
# The game changes with the day of the week, and a round of Mexican Train is long.
DAILY_ROUND_MS = 150_000
# A visitor who stores the app. A key that pulses would be drawn, in software, for the whole test.
APP = {"service_workers": "allow", "reduced_motion": "reduce"}


def play_until(page, condition):
    """Take any action on offer until a JavaScript expression is true."""
    act = "void document.querySelector('[data-action]')?.click()"
    page.wait_for_function(f"() => ({condition}) || {act}", polling=30, timeout=DAILY_ROUND_MS)


def pyodide():
    return require_node_package("pyodide")


class Device:
    """Keeps one saved text between calls, as the worker does."""

    def __init__(self, language="en", now=None):
        self.engine = Engine(engine_language, Addresses(), lambda: now or time.time())
        self.language, self.saved, self.card = language, "", None
        self.progress = ""

    def reply(self, name, **values):
        texts = {key: str(value) for key, value in values.items()}
        call = {"name": name, "language": self.language, "values": texts, "saved": self.saved}
        reply = json.loads(self.engine.reply_json(json.dumps(call)))
        if saved := reply.get("saved"):
            self.saved, self.card = saved["text"], saved["card"]
        self.progress += reply.get("entries", "")
        return reply

    def call(self, name, **values):
        reply = self.reply(name, **values)
        assert "answer" in reply, reply
        return reply["answer"]

    def start(self, query, seed=1):
        """The tables that its page begins with."""
        assert "code" in self.call("match.start", query=query, seed=seed)
        return self.call("match.open")["tables"]

    def act(self, table, choice=0):
        legal = table["view"]["legal_actions"]
        action = legal[choice % len(legal)]
        return self.call("match.act", seat=table["seat"], seq=table["seq"], action=action)


class _PlainestHost(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        known = str(path).endswith((".html", ".js", ".css", ".svg"))
        return super().guess_type(path) if known else "application/octet-stream"

    def log_message(self, *_):
        pass


@contextmanager
def static_host(folder):
    """Gives its address and a way to stop it. It sends no headers of ours, and knows few types."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_PlainestHost, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()

        def stop():
            host.shutdown()
            host.server_close()

        try:
            yield f"http://127.0.0.1:{host.server_port}", stop
        finally:
            stop()
