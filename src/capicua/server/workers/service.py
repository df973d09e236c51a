"""Where bots, hints and reviews think: off the event loop, and the searches in worker processes."""

import asyncio
import logging
import os
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

from capicua import search
from capicua.bots.opponents import level_of
from capicua.core.errors import CapicuaError
from capicua.core.view import View
from capicua.server import limits
from capicua.server.context import Context
from capicua.server.errors import TooMany
from capicua.server.workers import process
from capicua.server.workers.fair_queue import FairQueue
from capicua.server.workers.pool import SearchFailed, WorkerPool
from capicua.table.levels import SEARCHING_LEVELS, bot_without_search

T = TypeVar("T")
Args = TypeVarTuple("Args")

# Roughly, in seconds. Only their ratios count: they share out the workers' time. A step of a
# review takes less, and is charged more so that games in play get the larger shares.
COSTS = {"expert": 0.02, "review": 0.2, "hint": 0.3, "board": 0.5, "master": 0.1}

logger = logging.getLogger(__name__)


class Workers:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.pool = WorkerPool(context)
        self._workers = context.settings.search_workers or min(max((os.cpu_count() or 1) - 1, 1), 4)
        self._queue = FairQueue(self._workers, COSTS)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="bots")
        self._hint_thread = ThreadPoolExecutor(1, thread_name_prefix="hints")

    async def choose(self, bot: str, view: View, owner: Hashable) -> str:
        """The action of that level or opponent, however long it must wait for its turn.

        The network moves for one that searches, if there is no search here or it fails.
        """
        legal, level = view.legal_actions(), level_of(bot)
        if len(legal) == 1:
            return str(legal[0])
        if level in SEARCHING_LEVELS and search.available():
            with suppress(SearchFailed):
                return await self.run(level, owner, process.choose, bot, view)
        loop = asyncio.get_running_loop()
        return str(await loop.run_in_executor(self._thread, bot_without_search(bot).choose, view))

    def check_seatable(self, bots: Iterable[str], owner: Hashable) -> None:
        """Refuse a level that cannot keep up with its tables."""
        for level in set(map(level_of, bots)).intersection(SEARCHING_LEVELS):
            if self.context.limiter.enabled and self.full(level, owner):
                raise TooMany(
                    "that level is busy at many tables; choose another, or try again soon"
                )

    def full(self, kind: str, owner: Hashable) -> bool:
        """Whether `owner` may add no more work of that kind.

        Owners take turns, so another's jobs count as one, however many they are.
        """
        own = self._queue.waiting(kind, owner)
        others = self._queue.owners(kind) - bool(own)
        return own + others >= limits.SEARCHES_WAITING[kind] * self._workers

    async def run(self, kind: str, owner: Hashable, work: Callable[[*Args], T], *args: *Args) -> T:
        """Call a module's function in a worker, when one is free and it is that kind's turn.

        If the caller is cancelled, a job that is still waiting is dropped.
        """

        async def run() -> T:
            try:
                return await self.pool.run(work, *args)
            finally:
                self._queue.release()

        await self._queue.acquire(kind, owner)
        # A job that has begun cannot be stopped, so it keeps its worker until it ends.
        return await self.context.shielded(run())

    async def run_here(self, work: Callable[[*Args], T], *args: *Args) -> T:
        """For a hint with no search. One at a time, so that tables keep their share of Python."""
        return await asyncio.get_running_loop().run_in_executor(self._hint_thread, work, *args)

    async def warm_up(self) -> None:
        """Have a worker ready before anybody needs it."""
        try:
            search.require()
        except CapicuaError as error:
            logger.warning("the search is off", extra={"cause": str(error)})
        else:
            await self.run("expert", None, process.load_search)

    def close(self) -> None:
        for thread in (self._thread, self._hint_thread):
            thread.shutdown(wait=False, cancel_futures=True)
        self.pool.close()
