"""Spreads the deals over this machine's cores or a Dask cluster, and returns them in order."""

import asyncio
import warnings
from collections import deque
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from joblib import Parallel, delayed

from capicua.arena.entrants import BotError
from capicua.core.errors import CapicuaError, quoted
from capicua.interrupts import children_ignore_interrupts

CLUSTER_WAIT = 10
# Deals in one task, and tasks sent ahead for each of the cluster's threads.
BATCH, AHEAD = 16, 4
WORKER_DIED = "a worker's process died: a bot may have crashed it, or used up the memory"

T = TypeVar("T")


@contextmanager
def run_deals(
    job: Callable[[int], T],
    deals: int,
    workers: int | None,
    cluster: str | None,
    files: Collection[Path] = (),
) -> Iterator[Iterator[T]]:
    """What `job` makes of each deal's number, from 1. Leaving the block cancels the rest.

    A cluster is sent the `files` that the job needs.
    """
    numbers = range(1, deals + 1)
    if cluster is not None:
        with _cluster(cluster, files) as client:
            yield _on_cluster(client, job, numbers)
        return
    with Parallel(n_jobs=min(workers or -1, deals), return_as="generator") as run:
        results = None
        try:
            with children_ignore_interrupts():
                results = run(delayed(job)(deal) for deal in numbers)
            yield results
        except BrokenExecutor as error:
            raise BotError(WORKER_DIED) from error
        finally:
            with warnings.catch_warnings():
                # joblib warns of the work thrown away, which is the point of stopping early.
                warnings.simplefilter("ignore", UserWarning)
                if results:
                    results.close()


def _on_cluster(client: Any, job: Callable[[int], T], deals: range) -> Iterator[T]:
    """Not by joblib's Dask backend, which waits for ever on a task whose worker died."""
    ahead = AHEAD * max(sum(client.nthreads().values()), 1)
    size = max(min(BATCH, len(deals) // ahead), 1)
    sent: deque[Any] = deque()
    for first in range(0, len(deals), size):
        sent.append(client.submit(partial(_run, job, deals[first : first + size]), pure=False))
        if len(sent) == ahead:
            yield from sent.popleft().result()
    for task in sent:
        yield from task.result()


def _run(job: Callable[[int], T], deals: range) -> list[T]:
    return [job(deal) for deal in deals]


@contextmanager
def _cluster(address: str, files: Collection[Path]) -> Iterator[Any]:
    try:
        import distributed
    except ImportError:
        raise CapicuaError("a cluster needs Dask: pip install 'capicua[cluster]'") from None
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
