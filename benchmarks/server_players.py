"""The clients of server_load: two players a table, each on a socket of their own."""

import asyncio
import json
import random
import time
from dataclasses import dataclass, field

import httpx2
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

PATIENCE = 60
OPTIONS = dict(proxy=None, compression=None, open_timeout=PATIENCE, ping_interval=None)


async def socket_to(url: str, token: str = "") -> ClientConnection:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return await connect(url.replace("http", "ws", 1), additional_headers=headers, **OPTIONS)


async def post(http: httpx2.AsyncClient, path: str, token: str = "", **body: object) -> dict:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return (await http.post(f"/api/v1{path}", json=body, headers=headers)).raise_for_status().json()


@dataclass
class LiveTable:
    """Any change that is missed, repeated or refused stops the benchmark."""

    code: str
    sockets: list[ClientConnection]
    seen: list[dict] = field(default_factory=list)

    @classmethod
    async def open(cls, http: httpx2.AsyncClient, target: int) -> "LiveTable":
        host, guest = [(await post(http, "/guests"))["token"] for _ in range(2)]
        setup = dict(variant="block", options={"target": target}, seats=["me", "open"], clock=600)
        code = (await post(http, "/tables", host, **setup))["code"]
        await post(http, f"/tables/{code}/join", guest)
        url = str(http.base_url.join(f"/api/v1/tables/{code}/live"))
        table = cls(code, [await socket_to(url, token) for token in (host, guest)])
        table.seen = [from_json(await socket.recv()) for socket in table.sockets]
        return table

    @property
    def seq(self) -> int:
        return self.seen[0]["seq"]

    async def move(self) -> float:
        """The seconds from sending a move until the opponent has it."""
        turn, seq = self.seen[0]["view"]["turn"], self.seq
        mover, opponent = self.sockets[turn], self.sockets[1 - turn]
        action = random.choice(self.seen[turn]["view"]["legal_actions"])
        message = json.dumps(
            {"seq": seq, "id": f"{seq:032}", "action": action, "entropy": "e" * 32}
        )
        async with asyncio.timeout(PATIENCE):
            sent = time.perf_counter()
            await mover.send(message)
            self.seen[1 - turn] = from_json(await opponent.recv(decode=False))
            seconds = time.perf_counter() - sent
            self.seen[turn] = from_json(await mover.recv(decode=False))
            ack = from_json(await mover.recv(decode=False))
        if {each.get("seq") for each in (*self.seen, ack)} != {seq + 1}:
            raise RuntimeError(f"table {self.code} lost move {seq + 1}: {ack}")
        return seconds

    async def close(self) -> None:
        for socket in self.sockets:
            await socket.close()


@dataclass
class BareTable:
    """The same two sockets and the same message, for the baseline."""

    sockets: list[ClientConnection]

    @classmethod
    async def open(cls, url: str) -> "BareTable":
        return cls([await socket_to(url + "/") for _ in range(2)])

    async def move(self) -> None:
        self.sockets.reverse()
        message = json.dumps({"seq": 1, "id": "0" * 32, "action": "6-4@B", "entropy": "e" * 32})
        async with asyncio.timeout(PATIENCE):
            await self.sockets[0].send(message)
            from_json(await self.sockets[0].recv(decode=False))

    close = LiveTable.close


async def flat_out(tables: list, seconds: float) -> tuple[int, float]:
    """Each table moves again as soon as it can. Gives the moves made, and the time they took."""
    started = time.perf_counter()

    async def race(table: LiveTable) -> int:
        moves = 0
        while time.perf_counter() < started + seconds:
            await table.move()
            moves += 1
        return moves

    return sum(await asyncio.gather(*map(race, tables))), time.perf_counter() - started


async def paced(tables: list[LiveTable], seconds: float, interval: float) -> list[float]:
    """Each table moves every `interval`, from a random start. Gives the latencies, sorted."""
    started, latencies = time.perf_counter(), []

    async def amble(table: LiveTable) -> None:
        due = random.uniform(0, interval)
        while due < seconds:
            await asyncio.sleep(started + due - time.perf_counter())
            latencies.append(await table.move())
            due += interval

    await asyncio.gather(*map(amble, tables))
    return sorted(latencies)
