"""What a club's evening costs a server that has one core.

    python -m benchmarks.club [--people 40] [--seconds 90]

It starts `capicua serve` on loopback and SQLite, held to one core where the system can do that.
Everyone arrives at once, makes an account and loads some pages. Then one in ten plays `expert`,
with a hint each turn and a review of each round, and the rest play Partnership in fours. Each
table moves every 3 s, and each person has a socket and polls as an open page does.

CPU seconds and memory are sums over the server's processes, and hold on a busy machine. Memory is
sampled every 50 ms. Starting and loading the search are left out of the CPU seconds.
"""

import argparse
import asyncio
import random
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress

import psutil

from benchmarks.memory import INTERVAL, megabytes
from tests.support.clients import Guest, Remote, Socket, remote
from tests.support.servers import Server

MOVE_SECONDS = 3
POLL_SECONDS = 4
CHAT_EVERY = 5
PAGES = ("/", "/online", "/leaderboards", "/profile")
COMPILE_SECONDS = 900


def cpu_seconds(server: psutil.Process) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in (server, *server.children(recursive=True)))


async def arrive(site: Remote, number: int) -> Guest:
    person = await site.guest(f"Member {number}")
    await person.ok("POST", "/me/account", username=f"member{number}", password="doble seis")
    for page in PAGES:
        (await site.http.get(page, headers=person.headers)).raise_for_status()
    return person


async def poll(person: Guest) -> None:
    await asyncio.sleep(random.uniform(0, POLL_SECONDS))
    while True:
        await person.ok("GET", "/me/awaited")
        await asyncio.sleep(POLL_SECONDS)


async def match(people: list[Guest], done: Counter[str]) -> None:
    host, alone = people[0], len(people) == 1
    seats = ["me", *["bot:expert" if alone else "open"] * 3]
    code = (await host.create(*seats, variant="partnership"))["code"]
    for other in people[1:]:
        await other.post(code, "join")
    async with AsyncExitStack() as exits:
        sockets: list[Socket] = [await exits.enter_async_context(p.socket(code)) for p in people]
        rounds = 1
        while True:
            tables = [await socket.next("table") for socket in sockets]
            if tables[0]["status"] == "finished":
                return
            if alone and rounds < (rounds := tables[0]["view"]["round"]):
                await host.ok("POST", f"/replays/{code}/review")
                done["reviews"] += 1
            for person, table in zip(people, tables, strict=True):
                if table["view"]["legal_actions"]:
                    await asyncio.sleep(MOVE_SECONDS * random.uniform(0.5, 1.5))
                    if alone:
                        await person.ok("GET", f"/tables/{code}/hint")
                        done["hints"] += 1
                    elif table["seq"] % CHAT_EVERY == 0:
                        await person.post(code, "chat", phrase="nice")
                    await person.move(table)
                    done["moves"] += 1


async def keep_playing(people: list[Guest], done: Counter[str]) -> None:
    while True:
        await match(people, done)


async def evening(site: Remote, server: psutil.Process, count: int, seconds: float) -> list[str]:
    started = cpu_seconds(server)
    people = await asyncio.gather(*(arrive(site, number) for number in range(count)))
    arrived, began, done = cpu_seconds(server), time.monotonic(), Counter[str]()
    in_fours = count * 9 // 10 // 4 * 4
    groups = [people[n : n + 4] for n in range(0, in_fours, 4)] + [[p] for p in people[in_fours:]]
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds), asyncio.TaskGroup() as tasks:
            for work in (*map(poll, people), *(keep_playing(group, done) for group in groups)):
                tasks.create_task(work)
    played, took = cpu_seconds(server) - arrived, time.monotonic() - began
    work = ", ".join(f"{number} {what}" for what, number in done.most_common())
    return [f"{arrived - started:.1f} s", work, f"{played:.1f} s in {took:.0f} s"]


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--people", type=int, default=40, choices=range(1, 101), metavar="1..100")
    parser.add_argument("--seconds", type=int, default=90, choices=range(1, 601), metavar="1..600")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, search_workers=1).start(wait=False)
        try:
            process, peak = psutil.Process(server.process.pid), 0.0
            with suppress(AttributeError):
                process.cpu_affinity(process.cpu_affinity()[:1])
            async with remote(server.ready().url) as site:
                site.http.timeout = COMPILE_SECONDS
                first = await site.guest()
                code = (await first.create("me", "bot:expert"))["code"]
                await first.turn(code)
                await first.ok("GET", f"/tables/{code}/hint")
                running = asyncio.create_task(evening(site, process, args.people, args.seconds))
                while not running.done():
                    peak = max(peak, sum(megabytes(process)))
                    await asyncio.wait([running], timeout=INTERVAL)
                memory = f"{peak:.0f} MB | {sum(megabytes(process)):.0f} MB"
        finally:
            server.stop()
    print("| People | CPU to arrive | Play | CPU in play | Peak memory | At the end |")
    print("|---" * 6 + "|")
    print(f"| {args.people} | {' | '.join(running.result())} | {memory} |")


if __name__ == "__main__":
    asyncio.run(main())
