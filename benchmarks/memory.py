"""The memory of a whole server, with its workers, while bots, hints and reviews are in use.

    python -m benchmarks.memory [--workers 1]

It runs `capicua serve` twice on an empty cache: the first run compiles the search, and the second
reads it. In each, a guest plays a round of three games against `master`, takes a hint at the
start, and has the round reviewed. Memory is the sum over all processes, sampled every 50 ms.
"""

import argparse
import asyncio
import os
import tempfile
from contextlib import suppress

import psutil

from tests.support.clients import Remote, play, remote
from tests.support.servers import Server

GAMES = {"block": 2, "partnership": 4, "mexican-train": 2}
INTERVAL = 0.05
FIRST_RUN_SECONDS = 900


def megabytes(server: psutil.Process) -> list[float]:
    """The resident memory of each process, the server's own first."""
    sizes = []
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            sizes.append(process.memory_info().rss / 1e6)
    return sizes


async def use(site: Remote, variant: str, players: int) -> None:
    guest = await site.guest()
    seats = ["me", *["bot:master"] * (players - 1)]
    code = (await guest.create(*seats, variant=variant))["code"]
    # On a first run, this is what waits for the compiler.
    await guest.ok("GET", f"/tables/{code}/hint")
    await play(code, [guest], until=lambda table: table["view"]["round"] > 1)
    for page in ("/", f"/t/{code}", f"/replay/{code}"):
        (await site.http.get(page, headers=guest.headers)).raise_for_status()
    review = await guest.ok("POST", f"/replays/{code}/review")
    while review["status"] == "working":
        await asyncio.sleep(0.25)
        review = await guest.ok("GET", f"/replays/{code}/review")
    assert review["status"] == "done", review


async def measure(server: Server) -> str:
    process = psutil.Process(server.start().process.pid)
    peak = 0.0
    try:
        async with remote(server.url) as site:
            site.http.timeout = FIRST_RUN_SECONDS
            using = asyncio.gather(*(use(site, *game) for game in GAMES.items()))
            while not using.done():
                peak = max(peak, sum(megabytes(process)))
                await asyncio.wait([using], timeout=INTERVAL)
            await using
        own, *others = megabytes(process)
    finally:
        server.stop()
    children = " + ".join(f"{size:.0f}" for size in sorted(others, reverse=True))
    return f"{peak:.0f} MB | {own + sum(others):.0f} MB | {own:.0f} MB | {children} MB"


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--workers", type=int, help="by default, as the server chooses")
    args = parser.parse_args()
    settings = {"search_workers": args.workers} if args.workers else {}
    print(f"{os.cpu_count()} cores\n\n| Run | Peak | At the end | Server | Other processes |")
    print("|---" * 5 + "|")
    with tempfile.TemporaryDirectory() as cache:
        os.environ["NUMBA_CACHE_DIR"] = cache
        for run in ("First, which compiles", "Later"):
            with tempfile.TemporaryDirectory() as folder:
                server = Server(folder, warm_up="on", **settings)
                print(f"| {run} | {await measure(server)} |", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
