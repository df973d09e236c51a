"""The server in this process, on a clock that the test moves, and players who use its API."""

import asyncio
import itertools
import json
import socket
import time
from contextlib import AsyncExitStack, asynccontextmanager
from urllib.parse import urlencode

import httpx2
import uvicorn
from websockets.asyncio.client import connect

from capicua.server.container import open_services
from capicua.server.http.dependencies import PAGE_HEADER
from capicua.server.run import UVICORN
from capicua.server.settings import Settings
from tests.support.apps import copy_empty_tables, spare_app

ORIGIN = "http://capicua.test"
PATIENCE = 90

_ids = itertools.count()


class Clock:
    def __init__(self, start=None, tick=1e-4):
        self.time, self.tick = start or time.time(), tick

    def __call__(self):
        self.time += self.tick
        return self.time


async def eventually(condition):
    """The first true value of `await condition()`."""
    async with asyncio.timeout(PATIENCE):
        while not (value := await condition()):  # noqa: ASYNC110 - there is no event to wait for
            await asyncio.sleep(0.01)
    return value


class Guest:
    """A caller of the API. Without a token, a passer-by."""

    def __init__(self, site, token=None):
        self.site = site
        self.token = token
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def at(self, site):
        """The same player, on another server."""
        return Guest(site, self.token)

    def on_page(self):
        """The same player, asking as one of the site's pages does."""
        page = Guest(self.site, self.token)
        page.headers[PAGE_HEADER] = "1"
        return page

    async def ask(self, method, path, **body):
        self.site.http.cookies.clear()
        return await self.site.http.request(
            method, f"/api/v1{path}", json=body or None, headers=self.headers
        )

    async def ok(self, method, path, **body):
        answer = await self.ask(method, path, **body)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    async def refused(self, status, method, path, **body):
        """The reason given."""
        answer = await self.ask(method, path, **body)
        assert answer.status_code == status, answer.text
        return answer.json()["detail"]

    async def create(self, *seats, variant="block", **body):
        return await self.ok("POST", "/tables", variant=variant, seats=seats, **body)

    async def get(self, code):
        return await self.ok("GET", f"/tables/{code}")

    async def post(self, code, verb, **body):
        return await self.ok("POST", f"/tables/{code}/{verb}", **body)

    async def move(self, table, **more):
        return await self.post(table["code"], "actions", **first_action(table) | more)

    async def turn(self, code):
        """The table, once this player must act or the match is over."""

        async def ready():
            table = await self.get(code)
            return (table["view"]["legal_actions"] or table["status"] == "finished") and table

        return await eventually(ready)

    @asynccontextmanager
    async def socket(self, code, seq=None, sheet=None, **options):
        query = "?" + urlencode(
            {k: v for k, v in (("seq", seq), ("sheet", sheet)) if v is not None}
        )
        url = f"{await self.site.socket_url()}/api/v1/tables/{code}/live{query}"
        options.setdefault("additional_headers", self.headers)
        async with connect(url, proxy=None, open_timeout=PATIENCE, **options) as connection:
            yield Socket(connection)


class Socket:
    def __init__(self, connection):
        self.connection = connection

    async def send(self, **message):
        await self.connection.send(json.dumps(message))

    async def next(self, kind=None):
        """The next message, or the next of that kind."""
        async with asyncio.timeout(PATIENCE):
            while True:
                message = json.loads(await self.connection.recv())
                if kind in (None, message["type"]):
                    return message

    async def close_code(self):
        async with asyncio.timeout(PATIENCE):
            await self.connection.wait_closed()
        return self.connection.close_code


def first_action(table):
    action = table["view"]["legal_actions"][0]
    return {"seq": table["seq"], "id": f"move-{next(_ids)}", "action": action}


async def on_turn(code, players):
    """Whichever of `players` must act, with their table; or the first, when it is over."""

    async def found():
        for player in players:
            table = await player.get(code)
            if table["view"]["legal_actions"] or table["status"] == "finished":
                return player, table
        return None

    return await eventually(found)


async def play(code, players, until=lambda table: False):
    """Everyone takes their first legal action. Gives the last table that one of them saw."""
    while True:
        player, table = await on_turn(code, players)
        if table["status"] == "finished" or until(table):
            return table
        await player.move(table)


class Remote:
    """A server at a URL."""

    def __init__(self, http):
        self.http = http
        self.passer_by = Guest(self)

    async def guest(self, name="Ana"):
        return Guest(self, (await self.passer_by.ok("POST", "/guests", name=name))["token"])

    async def friends(self, count=2, **body):
        """A table that has begun, and its players in seat order."""
        players = [await self.guest(name) for name in ("Ana", "Beto", "Caro", "Dani")[:count]]
        table = await players[0].create("me", *["open"] * (count - 1), **body)
        for player in players[1:]:
            await player.post(table["code"], "join")
        return table["code"], players

    async def socket_url(self):
        return str(self.http.base_url).replace("http", "ws", 1).rstrip("/")


@asynccontextmanager
async def remote(url):
    async with httpx2.AsyncClient(base_url=url, timeout=PATIENCE, trust_env=False) as http:
        yield Remote(http)


class Site(Remote):
    def __init__(self, http, app, services, clock, exits):
        super().__init__(http)
        self.app, self.services, self.clock = app, services, clock
        self._exits = exits
        self._port = None

    async def wait(self, seconds):
        """Let time pass with the server running, and finish what falls due."""
        keeper = self.services.scheduler
        self.clock.time += seconds
        # As if it had swept all along: a gap would be taken for an outage.
        keeper._swept_at = self.clock.time
        await self.sweep()

    async def sweep(self):
        keeper = self.services.scheduler

        async def done():
            return not keeper._running

        await keeper.sweep()
        await eventually(done)

    async def socket_url(self):
        if self._port is None:
            self._port = await self._exits.enter_async_context(_listening(self.app))
        return f"ws://127.0.0.1:{self._port}"


@asynccontextmanager
async def _listening(app):
    server = uvicorn.Server(uvicorn.Config(app, **UVICORN))
    listener = socket.create_server(("127.0.0.1", 0))
    serving = asyncio.create_task(server.serve([listener]))
    try:
        yield listener.getsockname()[1]
    finally:
        server.should_exit = True
        await serving


@asynccontextmanager
async def open_site(db, clock=None, tasks=False, **settings):
    clock = clock or Clock()
    settings = Settings(**{"db": db, "warm_up": False, "rate_limits": True} | settings)
    copy_empty_tables(db)
    async with AsyncExitStack() as exits:
        services = await exits.enter_async_context(open_services(settings, clock, tasks=tasks))
        app = exits.enter_context(spare_app())
        app.state.services = services
        http = httpx2.AsyncClient(transport=httpx2.ASGITransport(app), base_url=ORIGIN)
        yield Site(await exits.enter_async_context(http), app, services, clock, exits)
