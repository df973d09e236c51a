"""What every service shares: the database, the time, and the tasks that run in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

from capicua.server.db.database import Database
from capicua.server.db.notifications import Notifications
from capicua.server.errors import Unavailable
from capicua.server.limits import Limiter
from capicua.server.metrics import Metrics
from capicua.server.settings import Settings

T = TypeVar("T")

logger = logging.getLogger(__name__)


class Context:
    def __init__(self, settings: Settings, db: Database, now: Callable[[], float]) -> None:
        self.settings = settings
        self.db = db
        self.now = now
        self.notifications = Notifications(db)
        self.limiter = Limiter(settings.rate_limits)
        self.metrics = Metrics()
        self.resumed_at = now()
        """When the last outage ended, as far as this process knows."""
        self._tasks: set[asyncio.Task[Any]] = set()
        self._stopping = False

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Run `work` in the background until it ends or the server stops."""
        if self._stopping:
            work.close()
            return
        task = asyncio.create_task(_logged(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())

    async def shielded(self, work: Coroutine[Any, Any, T]) -> T:
        """Await `work`, which carries on even if the caller is cancelled."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: task.cancelled() or task.exception())
        return await asyncio.shield(task)

    def every(self, seconds: float, task: Callable[[], Awaitable[object]]) -> None:
        async def repeat() -> None:
            while not self._stopping:
                await asyncio.sleep(seconds)
                await _logged(task())

        self.spawn(repeat())

    async def stop(self) -> None:
        self._stopping = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


async def _logged(work: Awaitable[object]) -> None:
    try:
        await work
    except Unavailable:
        # The scheduler reports an outage once, and what was due is still due after it.
        pass
    except Exception:
        logger.exception("a background task failed")
