"""Running the server, from the first line it prints to a graceful stop."""

import asyncio
import gc
import signal
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import uvicorn

from capicua.server import limits
from capicua.server.app import create_app
from capicua.server.container import open_services
from capicua.server.http.network import EVERYWHERE, home_addresses, listen, url_of
from capicua.server.logs import set_up_logs
from capicua.server.proxies import Proxies
from capicua.server.settings import Settings

SHUTDOWN_SECONDS = 8
# Longer than a proxy keeps an idle connection (Caddy: 120), or it may send a request as we close.
KEEP_ALIVE_SECONDS = 130
# A connection that has taken none of its waiting bytes for this long is cut.
STALL_SECONDS = 30

UVICORN: dict[str, Any] = dict(
    lifespan="off",
    log_config=None,
    access_log=False,
    server_header=False,
    ws_max_size=limits.MESSAGE_BYTES,
    # Compression would hold some 50 KB for each socket, to shorten messages of 3 KB.
    ws_per_message_deflate=False,
    timeout_keep_alive=KEEP_ALIVE_SECONDS,
    timeout_graceful_shutdown=SHUTDOWN_SECONDS,
)


class Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self._unsent: dict[asyncio.Transport, tuple[int, float]] = {}
        """The bytes that wait for each connection, and when it last took any."""

    async def on_tick(self, counter: int) -> bool:
        # There are ten ticks a second.
        if counter % 10 == 0:
            self._cut_stalled()
        return await super().on_tick(counter)

    def _cut_stalled(self) -> None:
        """Every timeout of uvicorn's ends in `close`, which waits for ever for the reader."""
        now, before, self._unsent = time.monotonic(), self._unsent, {}
        for connection in list(self.server_state.connections):
            transport = connection.transport
            if size := transport.get_write_buffer_size():
                last, since = before.get(transport, (size, now))
                since = now if size < last else since
                self._unsent[transport] = size, since
                if now - since > STALL_SECONDS:
                    transport.abort()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """As uvicorn's, which would raise the signal again before the database is closed."""
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self.handle_exit)
        yield


def run(settings: Settings) -> None:
    set_up_logs(settings)
    allow_many_files()
    with listen(settings.host, settings.port) as listener:
        loop_factory = uvicorn.Config("", log_config=None).get_loop_factory()
        with asyncio.Runner(loop_factory=loop_factory) as runner:
            runner.run(_serve(settings, listener))


async def _serve(settings: Settings, listener: socket.socket) -> None:
    async with open_services(settings) as services:
        app = Proxies(create_app(services), settings.trusted_proxies)
        server = Server(uvicorn.Config(app, proxy_headers=False, **UVICORN))
        # What was imported stays for good, so the collector need not keep walking over it.
        gc.freeze()
        # A full collection stops every table, so have it come seldom.
        gc.set_threshold(10_000, 10, 5)
        with server.capture_signals():
            announce(settings, listener.getsockname()[1])
            await server.serve([listener])


def announce(settings: Settings, port: int) -> None:
    everywhere = settings.host in EVERYWHERE
    url = url_of("127.0.0.1" if everywhere else settings.host, port)
    lines = [f"Capicúa is at {url} (Ctrl+C stops it)"]
    for address in home_addresses() if everywhere else ():
        lines.append(f"Friends on your network can open {url_of(address, port)}")
    print("\n".join(lines), flush=True)
    if not settings.no_browser:
        # A browser in the terminal would not return until it is closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def allow_many_files() -> None:
    """Each socket is a file, and the usual allowance is 1,024 or less."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.SOCKETS + 240
        with suppress(ValueError, OSError):
            if 0 <= soft < wanted:
                resource.setrlimit(
                    resource.RLIMIT_NOFILE, (hard if 0 <= hard < wanted else wanted, hard)
                )
