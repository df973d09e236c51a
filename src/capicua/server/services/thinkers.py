"""Where bots think: off the event loop, and the slow ones in processes of their own.

A thread would do for the compiled search itself, but compiling it holds the interpreter for
many seconds, and every table would feel that.
"""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from capicua.bots import bot
from capicua.core.match import Match
from capicua.core.variants import rules
from capicua.core.view import View
from capicua.server import limits
from capicua.server.errors import TooMany
from capicua.server.services.context import Context
from capicua.server.services.lanes import Lanes

T = TypeVar("T")
Args = TypeVarTuple("Args")

SEARCHING_LEVELS = ("expert", "master")
# Roughly, in seconds. Only their ratios count: they share out the processes' time.
COSTS = {"expert": 0.02, "hint": 0.3, "master": 0.5}

logger = logging.getLogger(__name__)


class Thinkers:
    def __init__(self, context: Context, workers: int | None) -> None:
        self.context = context
        self._workers = workers or min(max((os.cpu_count() or 1) - 1, 1), 4)
        self._lanes = Lanes(self._workers, COSTS)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="bots")
        self._pool: ProcessPoolExecutor | None = None
        self._warming: asyncio.Future[None] | None = None

    async def choose(self, level: str, view: View, owner: Hashable) -> str:
        """That level's action, however long it must wait for its turn."""
        legal = view.legal_actions()
        if len(legal) == 1:
            return str(legal[0])
        if level in SEARCHING_LEVELS:
            return await self.in_turn(level, owner, _choose, level, view)
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, _choose, level, view)

    def check_seatable(self, levels: Iterable[str], owner: Hashable) -> None:
        if self.context.limiter.enabled and any(map(self.full, levels)):
            raise TooMany("that level is busy at many tables; choose another, or try again soon")

    def full(self, lane: str) -> bool:
        """Whether as much of that work is waiting as may."""
        most = limits.SEARCHES_WAITING.get(lane)
        return most is not None and self._lanes.waiting(lane) >= most * self._workers

    async def in_turn(
        self, lane: str, owner: Hashable, work: Callable[[*Args], T], *args: *Args
    ) -> T:
        """`run`, when a process is free and it is that lane's turn. Ask `full` first."""
        async with self._lanes.turn(lane, owner):
            return await self.run(work, *args)

    async def ready(self, seconds: float | None = None) -> bool:
        """Have the search compiled, and wait up to `seconds` for that. Whether it is."""
        if self._warming is None:
            self._warming = asyncio.ensure_future(self.run(_warm))
            self._warming.add_done_callback(_report)
        if not self._warming.done():
            await asyncio.wait([self._warming], timeout=seconds)
        warming = self._warming
        return warming.done() and not warming.cancelled() and warming.exception() is None

    async def run(self, work: Callable[[*Args], T], *args: *Args) -> T:
        """Call a module's function in a search process, ahead of all that waits in the lanes."""
        if self._pool is None:
            spawning = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._workers, spawning, initializer=_start_worker)
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work, *args)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise

    def close(self) -> None:
        if self._warming:
            self._warming.cancel()
        self._thread.shutdown(wait=False, cancel_futures=True)
        if self._pool:
            # A search or a compile in progress is of no more use, and exit would wait for it.
            for worker in list(self._pool._processes.values()):
                worker.terminate()
            self._pool.shutdown(cancel_futures=True)


def _choose(level: str, view: View) -> str:
    # With no seed the bot draws its own, which so owes nothing to the deal's secret.
    return str(bot(level).choose(view))


def _warm() -> None:
    match = Match.start(rules("block", lead="lot"))
    _choose("expert", match.view(match.turn))


def _report(warming: asyncio.Future[None]) -> None:
    if not warming.cancelled() and (error := warming.exception()):
        logger.error("the search would not load", exc_info=error)


def _start_worker() -> None:
    # Ctrl+C reaches the whole process group, and it is for the server to stop its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """Leave no worker behind when the server is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
