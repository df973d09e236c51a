"""The queue for the search processes: each kind of work waits apart, so none stalls another."""

import asyncio
from collections import deque
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field


@dataclass(slots=True)
class _Kind:
    cost: float
    spent: float = 0
    waiting: dict[Hashable, deque[asyncio.Future[None]]] = field(default_factory=dict)
    """By owner, the next to be served first."""


class FairQueue:
    """Kinds of work get equal shares of the time, and within a kind the owners take turns."""

    def __init__(self, workers: int, costs: Mapping[str, float]) -> None:
        self._free = workers
        self._kinds = {name: _Kind(cost) for name, cost in costs.items()}
        self._spent: float = 0
        """Of the kind served last, before that job."""

    def waiting(self, name: str, owner: Hashable) -> int:
        return len(self._kinds[name].waiting.get(owner, ()))

    def owners(self, name: str) -> int:
        """How many have a job waiting."""
        return len(self._kinds[name].waiting)

    async def acquire(self, name: str, owner: Hashable) -> None:
        """Wait for a worker, and hold it until `release`."""
        kind, turn = self._kinds[name], asyncio.get_running_loop().create_future()
        # Idle time earns no priority.
        kind.spent = max(kind.spent, self._spent)
        jobs = kind.waiting.setdefault(owner, deque())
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
                    del kind.waiting[owner]
            raise

    def release(self) -> None:
        self._free += 1
        self._start_next()

    def _start_next(self) -> None:
        while self._free and (busy := [kind for kind in self._kinds.values() if kind.waiting]):
            kind = min(busy, key=lambda kind: (kind.spent, kind.cost))
            owner = next(iter(kind.waiting))
            jobs = kind.waiting.pop(owner)
            turn = jobs.popleft()
            if jobs:
                kind.waiting[owner] = jobs
            if not turn.cancelled():
                self._free, self._spent = self._free - 1, kind.spent
                kind.spent += kind.cost
                turn.set_result(None)
