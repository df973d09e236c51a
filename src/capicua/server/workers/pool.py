"""The processes that run the search. One that dies is replaced, and its job is tried again.

A thread would do for the compiled search itself, but compiling it holds the interpreter for
many seconds, and every table would feel that.
"""

import asyncio
import logging
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from capicua.interrupts import children_ignore_interrupts
from capicua.server.context import Context
from capicua.server.errors import Unavailable
from capicua.server.workers import process

T = TypeVar("T")
Args = TypeVarTuple("Args")

# A job that has lost this many workers is taken to be what kills them, and is refused for a while.
MOST_TRIES = 4
REFUSED_SECONDS = 300
# No job takes more than a few seconds, so a worker that is silent for this long is stuck.
STUCK_SECONDS = 120

logger = logging.getLogger(__name__)


class SearchFailed(Unavailable):
    """No worker lived to finish a job."""


class _Refused(NamedTuple):
    job: tuple[Callable[..., Any], tuple[Any, ...]]
    until: float


class _LoadFailed(Exception):
    pass


class _Worker:
    """An executor to itself, since a process that dies breaks every job of its executor."""

    def __init__(self) -> None:
        spawning = multiprocessing.get_context("spawn")
        self._executor = ProcessPoolExecutor(1, spawning, initializer=process.start)

    async def run(self, work: Callable[[*Args], T], *args: *Args) -> T:
        with children_ignore_interrupts():
            running = self._executor.submit(work, *args)
        return await asyncio.wrap_future(running)

    def stop(self) -> None:
        # A search or a compile in progress is of no more use, and exit would wait for it.
        for child in list(self._executor._processes.values()):
            child.kill()
        self._executor.shutdown(cancel_futures=True)


class WorkerPool:
    """It starts a worker whenever none is idle, so the caller limits the jobs that run at once."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self._workers: set[_Worker] = set()
        self._idle: list[_Worker] = []
        self._refused: list[_Refused] = []
        # One worker compiles, and the rest read its cache.
        self._loading = asyncio.Lock()

    async def run(self, work: Callable[[*Args], T], *args: *Args) -> T:
        """Call a module's function in a worker that has the search loaded."""
        self._refused = [each for each in self._refused if each.until > self.context.now()]
        if any(each.job == (work, args) for each in self._refused):
            raise _search_failed()
        for _ in range(MOST_TRIES):
            try:
                return await self._try(work, *args)
            except (BrokenProcessPool, TimeoutError):
                self.context.metrics.worker_deaths.inc()
                logger.warning("a search worker died or was stuck")
            except _LoadFailed:
                logger.exception("the search would not load")
                break
        logger.error("a search was given up")
        self._refused.append(_Refused((work, args), self.context.now() + REFUSED_SECONDS))
        raise _search_failed()

    def close(self) -> None:
        for worker in list(self._workers):
            self._stop(worker)

    async def _try(self, work: Callable[[*Args], T], *args: *Args) -> T:
        worker = self._idle.pop() if self._idle else await self._start()
        try:
            async with asyncio.timeout(STUCK_SECONDS):
                return await worker.run(work, *args)
        except (BrokenProcessPool, TimeoutError):
            # Whatever killed this one may have killed the idle ones, and each would cost a try.
            for each in (worker, *self._idle):
                self._stop(each)
            self._idle.clear()
            raise
        finally:
            if worker in self._workers:
                self._idle.append(worker)

    async def _start(self) -> _Worker:
        async with self._loading:
            worker, compiled = await self._load()
            if compiled:
                # Only the end of the process gives the compiler's memory back.
                self._stop(worker)
                worker, _ = await self._load()
            return worker

    async def _load(self) -> tuple[_Worker, bool]:
        self._workers.add(worker := _Worker())
        try:
            return worker, await worker.run(process.load_search)
        except Exception as error:
            self._stop(worker)
            if isinstance(error, BrokenProcessPool):
                raise
            raise _LoadFailed from error

    def _stop(self, worker: _Worker) -> None:
        self._workers.remove(worker)
        worker.stop()


def _search_failed() -> SearchFailed:
    return SearchFailed("the computer's search failed on the server; try again in a few minutes")
