"""Spreads the deals over this machine's cores or a Dask cluster, and returns them in order."""

import asyncio
import warnings
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any

from joblib import Parallel, delayed

from capicua.arena.entrants import BotError
from capicua.arena.games import Game, Pairing
from capicua.core.errors import CapicuaError, quoted
from capicua.interrupts import children_ignore_interrupts

CLUSTER_WAIT = 10
# Deals in one task, and tasks sent ahead for each of the cluster's threads.
BATCH, AHEAD = 16, 4
WORKER_DIED = "a worker's process died: a bot may have crashed it, or used up the memory"

DealResult = tuple[Game, ...] | BotError


@contextmanager
def play_deals(
    pairing: Pairing, deals: int, workers: int | None, cluster: str | None
) -> Iterator[Iterator[DealResult]]:
    """The deals as they are played. Leaving the block cancels the rest."""
    numbers = range(1, deals + 1)
    if cluster is not None:
        with _cluster(cluster, pairing) as client:
            yield _on_cluster(client, pairing, numbers)
        return
    with Parallel(n_jobs=min(workers or -1, deals), return_as="generator") as run:
        results = None
        try:
            with children_ignore_interrupts():
                results = run(delayed(pairing.play)(deal) for deal in numbers)
            yield results
        except BrokenExecutor as error:
            raise BotError(WORKER_DIED) from error
        finally:
            with warnings.catch_warnings():
                # joblib warns of the work thrown away, which is the point of stopping early.
                warnings.simplefilter("ignore", UserWarning)
                if results:
                    results.close()


def _on_cluster(client: Any, pairing: Pairing, deals: range) -> Iterator[DealResult]:
    """Not by joblib's Dask backend, which waits for ever on a task whose worker died."""
    ahead = AHEAD * max(sum(client.nthreads().values()), 1)
    size = max(min(BATCH, len(deals) // ahead), 1)
    sent: deque[Any] = deque()
    for first in range(0, len(deals), size):
        sent.append(client.submit(partial(_play, pairing, deals[first : first + size]), pure=False))
        if len(sent) == ahead:
            yield from sent.popleft().result()
    for task in sent:
        yield from task.result()


def _play(pairing: Pairing, deals: range) -> list[DealResult]:
    return [pairing.play(deal) for deal in deals]


@contextmanager
def _cluster(address: str, pairing: Pairing) -> Iterator[Any]:
    try:
        import distributed
    except ImportError:
        raise CapicuaError("a cluster needs Dask: pip install 'capicua[cluster]'") from None
    files = {file for who in (pairing.a, pairing.b) if (file := who.own_file)}
    if len({file.name for file in files}) < len(files):
        raise BotError("a cluster keeps its files in one folder, so the two bots need two names")
    connect: Any = distributed.Client
    try:
        # A client that fails to start hangs the interpreter's exit, so check the address first.
        with ThreadPoolExecutor(1) as own_loop:
            own_loop.submit(lambda: asyncio.run(_check_reachable(address))).result()
        client = connect(address, timeout=CLUSTER_WAIT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise CapicuaError(
            "no Dask scheduler answers at {address}", address=quoted(address, 80)
        ) from error
    with client:
        try:
            client.wait_for_workers(1, timeout=CLUSTER_WAIT)
        except TimeoutError as error:
            raise CapicuaError(
                "the scheduler at {address} has no workers", address=address
            ) from error
        for file in files:
            client.upload_file(str(file), load=False)
        try:
            yield client
        except distributed.KilledWorker as error:
            raise BotError(WORKER_DIED) from error


async def _check_reachable(address: str) -> None:
    from distributed.comm import core

    dask: Any = core
    await (await dask.connect(address, timeout=CLUSTER_WAIT)).close()
