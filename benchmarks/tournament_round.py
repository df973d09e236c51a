"""A round of an online tournament, started at once, on one server process on loopback.

    python -m benchmarks.tournament_round [--engine sqlite] [--players 256] [--programs]

Each player makes the requests that the pages do: waits on the tournament's page, goes to the table,
sits down, plays one hand, and follows the standings until the last table ends.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import re
import time
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field

import httpx2
import psutil
from pydantic_core import from_json

from benchmarks.server_load import run_benchmark, running, servers_on
from benchmarks.server_players import PATIENCE, post, socket_to
from tests.support.servers import Server

THINK_SECONDS = (0.5, 2)
ROUND_SECONDS = 40
# As in the pages' scripts.
PAGE_PAUSE_SECONDS = 1.5
RETURN_SECONDS = 10
AWAITED_SECONDS = 12
ONE_HAND = {"variant": "block", "options": {"players": 2, "rounds": 1, "target": None}}


@dataclass
class Tally:
    started: float = 0
    dealt: list[float] = field(default_factory=list)
    """For each player, the seconds from the start until they had their tiles."""
    sent: dict[tuple[str, int], float] = field(default_factory=dict)
    latencies: list[float] = field(default_factory=list)
    timeouts: set[tuple[str, int]] = field(default_factory=set)
    ended: set[str] = field(default_factory=set)


@dataclass
class Player:
    http: httpx2.AsyncClient
    token: str
    tournament: str
    tally: Tally
    playing: bool = False
    seq: int = -1
    """Of the tournament, as their page shows it."""

    async def get(self, path: str) -> httpx2.Response:
        return (await self.http.get(path)).raise_for_status()

    async def as_program(self) -> None:
        code = None
        while not code:
            code = (await self.get(f"/api/v1{self.tournament}/seat?wait=true")).json()["table"]
        await post(self.http, f"/tables/{code}/join", self.token, entropy="e" * 32)
        await self.play(code)

    async def as_browser(self) -> None:
        code = await self.follow_page()
        await self.open_page(f"/t/{code}")
        async with await socket_to(self.socket_url(code), self.token) as room:
            table = await post(self.http, f"/tables/{code}/join", self.token, entropy="e" * 32)
            if table["status"] == "waiting":
                await self.get(f"/t/{code}")
            while from_json(await room.recv()).get("status") != "playing":
                pass
        await self.open_page(f"/t/{code}")
        await self.play(code)
        await asyncio.sleep(RETURN_SECONDS)
        await self.open_page(f"{self.tournament}?show=standings")
        await self.follow_page("?show=standings")

    async def open_page(self, path: str) -> None:
        """Without its scripts and styles, which a browser has kept."""
        if found := re.search(r'data-seq="(\d+)"', (await self.get(path)).text):
            self.seq = int(found[1])
        await self.get("/api/v1/me/awaited")

    async def ask_what_waits(self) -> None:
        await asyncio.sleep(random.uniform(0, AWAITED_SECONDS))
        while True:
            await self.get("/api/v1/me/awaited")
            await asyncio.sleep(AWAITED_SECONDS)

    async def follow_page(self, query: str = "") -> str:
        """Keeps the tournament's page fresh, until it is given a table."""
        while True:
            change = (await self.get(f"{self.tournament}/changes?after={self.seq}")).json()
            if change["table"]:
                return change["table"]
            if change["seq"] != self.seq:
                page = (await self.get(self.tournament + query)).text
                self.seq = int(re.findall(r'data-seq="(\d+)"', page)[0])
                if found := re.search(r'data-own-table="(\w+)"', page):
                    return found[1]
                await asyncio.sleep(PAGE_PAUSE_SECONDS)

    def socket_url(self, code: str) -> str:
        return str(self.http.base_url.join(f"/api/v1/tables/{code}/live"))

    async def play(self, code: str) -> None:
        tally = self.tally
        async with await socket_to(self.socket_url(code), self.token) as socket:
            async for message in socket:
                now, table = time.perf_counter(), from_json(message)
                if table["type"] == "error":
                    raise RuntimeError(f"table {code} refused a move: {table}")
                if table["type"] != "table" or table["status"] == "waiting":
                    continue
                seq, last = table["seq"], table["last"]
                if not self.playing:
                    self.playing = True
                    tally.dealt.append(now - tally.started)
                elif last["kind"] == "action" and last["seat"] != table["seat"]:
                    tally.latencies.append(now - tally.sent.pop((code, seq)))
                if last["kind"] in ("timeout", "forfeit", "close"):
                    tally.timeouts.add((code, seq))
                if table["status"] == "finished":
                    tally.ended.add(code)
                    self.playing = False
                    return
                if actions := table["view"]["legal_actions"]:
                    await asyncio.sleep(random.uniform(*THINK_SECONDS))
                    tally.sent[code, seq + 1] = time.perf_counter()
                    move = {"seq": seq, "id": str(seq), "action": random.choice(actions)}
                    await socket.send(json.dumps(move))


async def enter(server: Server, stack: AsyncExitStack, tournament: str, tally: Tally) -> Player:
    # A client each, as a shared pool of hundreds of connections would be what is measured.
    http = httpx2.AsyncClient(base_url=server.url, timeout=PATIENCE, trust_env=False, verify=False)
    await stack.enter_async_context(http)
    token = (await post(http, "/guests"))["token"]
    await post(http, f"{tournament}/entrants", token)
    return Player(http, token, tournament, tally)


async def warm_up(server: Server, http: httpx2.AsyncClient, stack: AsyncExitStack) -> None:
    """A server compiles each template and prepares each route the first time that it is used."""
    organiser, tournament = await new_tournament(http)
    players = [await enter(server, stack, tournament, Tally()) for _ in range(2)]
    await post(http, f"{tournament}/rounds", organiser)
    for player in players:
        code = await player.follow_page()
        await player.open_page(f"/t/{code}")
        await post(player.http, f"/tables/{code}/join", player.token)
    await player.open_page(f"/t/{code}")
    async with await socket_to(player.socket_url(code), player.token) as socket:
        await socket.recv()
    await post(player.http, f"/tables/{code}/resign", player.token)
    await player.open_page(f"{tournament}?show=standings")


async def new_tournament(http: httpx2.AsyncClient) -> tuple[str, str]:
    """Its organiser's token, and its path."""
    organiser = (await post(http, "/guests"))["token"]
    body = dict(name="Open", venue="online", rounds=2, pause=3600, minutes=30, **ONE_HAND)
    made = await post(http, "/tournaments", organiser, **body)
    return organiser, f"/tournaments/{made['code']}"


async def measure(server: Server, args: argparse.Namespace) -> str:
    tally, tables = Tally(), args.players // 2
    async with running(server) as http, AsyncExitStack() as stack:
        await warm_up(server, http, stack)
        organiser, tournament = await new_tournament(http)
        players = [await enter(server, stack, tournament, tally) for _ in range(2 * tables)]
        if not args.programs:
            for player in players:
                await player.open_page(tournament)
        gc.collect()
        gc.freeze()
        process = psutil.Process(server.process.pid)
        before = sum(process.cpu_times()[:2])
        async with asyncio.TaskGroup() as group:
            play = Player.as_program if args.programs else Player.as_browser
            tasks = [group.create_task(play(player)) for player in players]
            if not args.programs:
                tasks += [group.create_task(player.ask_what_waits()) for player in players]
            await asyncio.sleep(1)
            tally.started = time.perf_counter()
            await post(http, f"{tournament}/rounds", organiser)
            with suppress(TimeoutError):
                async with asyncio.timeout(args.seconds):
                    while len(tally.ended) < tables:  # noqa: ASYNC110 - a count, not an event
                        await asyncio.sleep(0.2)
            for task in tasks:
                task.cancel()
        busy = (sum(process.cpu_times()[:2]) - before) / (time.perf_counter() - tally.started)
        gc.unfreeze()
    latencies = sorted(tally.latencies) or [float("nan")]
    p50, p99 = (1000 * latencies[int(share * len(latencies))] for share in (0.5, 0.99))
    dealt = f"{max(tally.dealt):.1f} s" if len(tally.dealt) == len(players) else "never"
    return (
        f"{dealt} | {len(tally.timeouts)} | {len(tally.latencies):,} | {p50:.0f} ms | "
        f"{p99:.0f} ms | {len(tally.ended)} of {tables} | {busy:.0%}"
    )


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--engine", choices=["sqlite", "postgresql"], action="append")
    parser.add_argument("--players", type=int, default=256)
    parser.add_argument("--programs", action="store_true", help="use the API, and load no page")
    parser.add_argument("--seconds", type=float, default=ROUND_SECONDS, help="at most, an engine")
    args = parser.parse_args()
    print(f"{args.players} players, {os.cpu_count()} cores, load {psutil.getloadavg()[0]:.1f}\n")
    print("| Engine | All dealt | Timeouts | Moves | p50 | p99 | Tables ended | Server's CPU |")
    print("|---" * 8 + "|")
    for engine in args.engine or ["sqlite", "postgresql"]:
        with servers_on(engine) as new_server:
            print(f"| {engine} | {await measure(new_server(), args)} |", flush=True)


if __name__ == "__main__":
    run_benchmark(main)
