"""The queue for the search processes: a lane for each kind of work, so that none stalls another."""

import asyncio
from collections import deque
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field


@dataclass(slots=True)
class _Lane:
    cost: float
    spent: float = 0
    waiting: dict[Hashable, deque[asyncio.Future[None]]] = field(default_factory=dict)
    """By owner, the next to be served first."""


class FairQueue:
    """Busy lanes get equal shares of the time, and within a lane the owners take turns."""

    def __init__(self, workers: int, costs: Mapping[str, float]) -> None:
        self._free = workers
        self._queue = {name: _Lane(cost) for name, cost in costs.items()}
        self._spent: float = 0
        """Of the lane served last, before that job."""

    def waiting(self, name: str, owner: Hashable) -> int:
        return len(self._queue[name].waiting.get(owner, ()))

    def owners(self, name: str) -> int:
        """How many have a job waiting."""
        return len(self._queue[name].waiting)

    async def acquire(self, name: str, owner: Hashable) -> None:
        """Wait for a worker, and hold it until `release`."""
        lane, turn = self._queue[name], asyncio.get_running_loop().create_future()
        # A lane saves up nothing while it is idle.
        lane.spent = max(lane.spent, self._spent)
        jobs = lane.waiting.setdefault(owner, deque())
        jobs.append(turn)
        self._start_next()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.release()
            elif turn in jobs:
                jobs.remove(turn)
                if not jobs:
                    del lane.waiting[owner]
            raise

    def release(self) -> None:
        self._free += 1
        self._start_next()

    def _start_next(self) -> None:
        while self._free and (busy := [lane for lane in self._queue.values() if lane.waiting]):
            lane = min(busy, key=lambda lane: (lane.spent, lane.cost))
            owner = next(iter(lane.waiting))
            jobs = lane.waiting.pop(owner)
            turn = jobs.popleft()
            if jobs:
                lane.waiting[owner] = jobs
            if not turn.cancelled():
                self._free, self._spent = self._free - 1, lane.spent
                lane.spent += lane.cost
                turn.set_result(None)
