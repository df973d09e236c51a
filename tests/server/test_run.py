"""The server as its proxy and its monitor meet it."""

import asyncio
import re
import shutil
import socket
import sys
from contextlib import nullcontext
from types import SimpleNamespace

import httpx2
import psutil
import pytest
import uvicorn
from sqlalchemy import text

from capicua.server import run
from capicua.server.errors import SetupError
from capicua.server.proxies import Proxies
from capicua.server.settings import read_settings
from tests.support.clients import eventually, open_site
from tests.support.programs import ROOT
from tests.support.servers import serve, wait_for

pytestmark = pytest.mark.anyio

FORGED, PLAYER, EDGE = "192.0.2.66", "198.51.100.7", "203.0.113.9"
UPGRADE = (
    b"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


@pytest.mark.parametrize(
    ("setting", "peer", "chain", "client"),
    [
        ("127.0.0.1,::1", "::ffff:127.0.0.1", [PLAYER], PLAYER),
        ("localhost", "::1", [PLAYER], PLAYER),
        ("::ffff:10.0.0.9", "::ffff:10.0.0.9", [PLAYER], PLAYER),
        ("10.0.0.5/24", "10.0.0.9", [FORGED, PLAYER], PLAYER),
        ("10.0.0.5/24", "10.0.1.9", [FORGED], "10.0.1.9"),
        ("*", "10.0.0.9", [FORGED, PLAYER], PLAYER),
        (" * , 203.0.113.0/24", "10.0.0.9", [FORGED, PLAYER, EDGE], PLAYER),
    ],
)
async def test_whose_word_is_taken(setting, peer, chain, client):
    async def app(scope, receive, send):
        seen.append((scope["client"][0], scope["scheme"]))

    seen = []
    headers = [(b"x-forwarded-for", ", ".join(chain).encode()), (b"x-forwarded-proto", b"https")]
    scope = dict(type="http", scheme="http", client=(peer, 1), headers=headers)
    await Proxies(app, setting)(scope, None, None)
    assert seen == [(client, "https" if client == PLAYER else "http")]


@pytest.mark.parametrize("entry", ["caddy", "10.0.0.0/33", "10.0.*"])
def test_a_proxy_that_could_never_match_is_refused(entry):
    with pytest.raises(SetupError, match=re.escape(f"TRUSTED_PROXIES): '{entry}' is not")):
        read_settings(trusted_proxies=f"127.0.0.1, {entry}")


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_a_server_on_both_families_knows_its_own_machine(tmp_path):
    with (
        serve(tmp_path, host="::") as server,
        httpx2.Client(base_url=server.url, trust_env=False) as client,
    ):
        assert client.get("/metrics").status_code == 200
        made = client.post("/api/v1/guests", json={}, headers={"X-Forwarded-Proto": "https"})
        assert "; Secure" in made.headers["set-cookie"]


def test_the_proxy_closes_an_idle_connection_before_we_do():
    (seconds,) = re.findall(r"keepalive (\d+)s", (ROOT / "deploy/Caddyfile").read_text())
    assert int(seconds) < run.UVICORN["timeout_keep_alive"]


@pytest.mark.parametrize("upgrade", [b"", UPGRADE], ids=["http", "websocket"])
async def test_a_connection_that_never_reads_is_cut_and_a_slow_one_is_not(upgrade, monkeypatch):
    async def app(scope, receive, send):
        if scope["type"] == "http":
            await send({"type": "http.response.start", "status": 200})
            await send({"type": "http.response.body", "body": bytes(2_000_000)})
        else:
            await send({"type": "websocket.accept"})
            await send({"type": "websocket.send", "bytes": bytes(2_000_000)})

    def waiting():
        connections = server.server_state.connections
        return {c.client[1]: c.transport.get_write_buffer_size() for c in connections}

    async def both_wait():
        return len(waiting()) == 2 and all(waiting().values())

    clock, loop = SimpleNamespace(now=0), asyncio.get_running_loop()
    monkeypatch.setattr(run, "time", SimpleNamespace(monotonic=lambda: clock.now))
    server = run.Server(uvicorn.Config(app, **run.UVICORN))
    monkeypatch.setattr(server, "capture_signals", nullcontext)
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 8192)
    serving = asyncio.create_task(server.serve([listener]))
    address = listener.getsockname()
    with socket.create_connection(address) as deaf, socket.create_connection(address) as slow:
        for client in (deaf, slow):
            client.sendall(b"GET / HTTP/1.1\r\nHost: here\r\n" + upgrade + b"\r\n")
            client.setblocking(False)
        await eventually(both_wait)
        port = slow.getsockname()[1]
        for _ in range(6):
            before = waiting()[port]
            while waiting()[port] == before:
                await loop.sock_recv(slow, 16384)
                await asyncio.sleep(0.01)
            clock.now += run.STALL_SECONDS / 2
            await server.on_tick(0)
        await asyncio.sleep(0)
        assert list(waiting()) == [port]
    server.should_exit = True
    await serving


@pytest.mark.skipif(sys.platform != "linux", reason="limits the files of another process")
def test_health_fails_while_nothing_can_be_written(tmp_path):
    with (
        serve(tmp_path) as server,
        httpx2.Client(base_url=server.url, trust_env=False) as client,
    ):
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        assert client.get("/healthz").status_code == 200
        process.rlimit(psutil.RLIMIT_FSIZE, (4096, usual[1]))
        assert client.post("/api/v1/guests", json={}).status_code == 503
        wait_for(lambda: client.get("/healthz").status_code == 503, "a failed check")
        assert "cannot be written to" in server.output()
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert client.get("/healthz").status_code == 200


async def test_health_fails_on_a_full_disk_before_the_writes_do(lite, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    assert (await lite.http.get("/healthz")).status_code == 503


async def test_health_fails_on_a_postgresql_that_only_reads(cluster):
    async with open_site(cluster.new_database()) as site:
        assert (await site.http.get("/healthz")).status_code == 200
        async with site.services.context.db.write() as transaction:
            await transaction.execute(text("SET default_transaction_read_only = on"))
        await site.wait(5)
        assert (await site.http.get("/healthz")).status_code == 503
