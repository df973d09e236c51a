"""One server process under load, over real sockets on loopback, on both engines.

    python -m benchmarks.server_load [--engine sqlite] [--tables 1000] [--stored 1000 10000]

For each number of finished matches stored, it measures moves a second flat out, against
server_baseline in the same run, and then latency and memory with each table moving every 4 s.
"""

import argparse
import asyncio
import gc
import os
import sys
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager

import httpx2
import psutil
import uvicorn
from sqlalchemy import String, cast, func, insert, literal, select, true

from benchmarks.server_players import PATIENCE, BareTable, LiveTable, flat_out, paced
from capicua.server.db import schema
from capicua.server.db.migrate import open_database
from capicua.server.run import allow_many_files
from tests.support.servers import Server, postgres

INTERVAL = 4
OPENED_AT_ONCE = 20
BASELINE = [sys.executable, "-m", "benchmarks.server_baseline"]


@contextmanager
def servers_on(engine: str) -> Iterator[Callable[..., Server]]:
    """Gives a maker of servers, each with an empty database."""
    with ExitStack() as stack:
        cluster = stack.enter_context(postgres(durable=True)) if engine != "sqlite" else None

        def new_server(**options: object) -> Server:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            return Server(folder, cluster and cluster.new_database(), rate_limits="off", **options)

        yield new_server


@asynccontextmanager
async def running(server: Server) -> AsyncIterator[httpx2.AsyncClient]:
    try:
        url = server.start().url
        async with httpx2.AsyncClient(base_url=url, timeout=PATIENCE, trust_env=False) as http:
            yield http
    finally:
        server.kill()


@asynccontextmanager
async def opened(count: int, open_one: Callable[[], Awaitable]) -> AsyncIterator[list]:
    tables = []
    while missing := min(count - len(tables), OPENED_AT_ONCE):
        tables += await asyncio.gather(*(open_one() for _ in range(missing)))
    # A pause of the client's own collector would be counted against the server.
    gc.collect()
    gc.freeze()
    yield tables
    await asyncio.gather(*(table.close() for table in tables))
    gc.unfreeze()


async def store_finished_matches(server: Server, count: int) -> None:
    """Play one match to 100, and copy it."""
    async with running(server) as http:
        played = await LiveTable.open(http, target=100)
        while played.seen[0]["status"] != "finished":
            await played.move()
        await played.close()
    tables = schema.tables
    async with open_database(server.db) as db:
        for first in range(2, count + 1, 250):
            numbers = select(literal(first).label("n")).cte(recursive=True, nesting=True)
            last = min(first + 249, count)
            numbers = numbers.union_all(select(numbers.c.n + 1).where(numbers.c.n < last))
            numbers = select(numbers.c.n).subquery()
            async with db.write() as transaction:
                for table in (tables, schema.events, schema.seats):
                    key = table.c.id if table is tables else table.c.table_id
                    fresh = {key.name: numbers.c.n, "code": cast(numbers.c.n, String)}
                    copies = select(*(fresh.get(column.name, column) for column in table.c))
                    copies = copies.select_from(numbers.join(table, true())).where(key == 1)
                    await transaction.execute(insert(table).from_select(list(table.c), copies))
        if db.shared:
            async with db.write() as transaction:
                await transaction.execute(select(func.setval("tables_id_seq", count)))
                # Or the database would be catching up on this during the measurement.
                await transaction.exec_driver_sql("ANALYZE")
                await transaction.exec_driver_sql("CHECKPOINT")


async def throughput(server: Server, tables: list, seconds: float) -> tuple[float, float]:
    """Moves a second, and the process's milliseconds of CPU a move."""
    process = psutil.Process(server.process.pid)
    before = sum(process.cpu_times()[:2])
    moves, elapsed = await flat_out(tables, seconds)
    return moves / elapsed, 1000 * (sum(process.cpu_times()[:2]) - before) / moves


async def count_lost(url: str, tables: list[LiveTable]) -> int:
    """Acknowledged moves that are not in the database, now that the server has been killed."""
    events = func.count(schema.events.c.seq)
    live = select(schema.tables.c.code, events).join(schema.events).group_by(schema.tables.c.code)
    async with open_database(url) as db:
        stored = dict(map(tuple, await db.rows(live.where(schema.tables.c.status == "playing"))))
    return sum(max(table.seq + 1 - stored.get(table.code, 0), 0) for table in tables)


async def measure(new_server: Callable[..., Server], stored: int, args: argparse.Namespace) -> str:
    bare = new_server(command=BASELINE)
    async with running(bare), opened(args.tables, lambda: BareTable.open(bare.url)) as tables:
        baseline, baseline_cpu = await throughput(bare, tables, args.flat_seconds)

    server = new_server()
    await store_finished_matches(server, stored)
    async with (
        running(server) as http,
        opened(args.tables, lambda: LiveTable.open(http, target=1000)) as tables,
    ):
        # First, so that the paced tables are at every stage of a round.
        rate, cpu = await throughput(server, tables, args.flat_seconds)
        latencies = await paced(tables, args.seconds, INTERVAL)
        megabytes = psutil.Process(server.process.pid).memory_info().rss / 1e6
    p50, p99 = (1000 * latencies[int(share * len(latencies))] for share in (0.5, 0.99))
    lost = await count_lost(server.db, tables)
    return (
        f"{stored:,} | {p50:.0f} ms | {p99:.0f} ms | {megabytes:.0f} MB | {lost} | {rate:,.0f} | "
        f"{baseline:,.0f} | {rate / baseline:.2f} | {cpu:.2f} ms, {baseline_cpu:.2f} ms"
    )


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--engine", choices=["sqlite", "postgresql"], action="append")
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--stored", type=int, nargs="+", default=[1000, 10_000])
    parser.add_argument("--seconds", type=float, default=40, help="of paced play")
    parser.add_argument("--flat-seconds", type=float, default=10)
    args = parser.parse_args()
    print(f"{args.tables:,} tables, {os.cpu_count()} cores, load {psutil.getloadavg()[0]:.1f}\n")
    print(
        "| Engine | Stored | p50 | p99 | Memory | Lost | Moves/s | Baseline | Ratio | CPU a move |"
    )
    print("|---" * 10 + "|")
    for engine in args.engine or ["sqlite", "postgresql"]:
        with servers_on(engine) as new_server:
            for stored in args.stored:
                print(f"| {engine} | {await measure(new_server, stored, args)} |", flush=True)


def run_benchmark(main: Callable[[], Coroutine]) -> None:
    allow_many_files()
    with asyncio.Runner(loop_factory=uvicorn.Config("", log_config=None).get_loop_factory()) as run:
        run.run(main())


if __name__ == "__main__":
    run_benchmark(main)
