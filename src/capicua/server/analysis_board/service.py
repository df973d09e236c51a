"""Searches for the analysis board. They wait in the workers' fair queue."""

from collections.abc import Callable, Hashable
from random import Random
from typing import Any, TypeVar

from capicua import search
from capicua.core.tiles import Tile
from capicua.review import Option
from capicua.server import limits
from capicua.server.context import Context
from capicua.server.errors import Refusal, TooMany
from capicua.server.workers import process
from capicua.server.workers.service import Workers
from capicua.study.moment import Moment

T = TypeVar("T")

# Positions that the solver may visit, for all the plays together.
SOLVER_NODES = 20_000_000


class AnalysisBoard:
    def __init__(self, context: Context, workers: Workers) -> None:
        self.context = context
        self.workers = workers

    async def advise(
        self, moment: Moment, owner: Hashable
    ) -> tuple[tuple[Option, ...], dict[Tile, tuple[float, ...]]]:
        """From the viewer's `View` alone, however much else the board knows."""
        moment.check_in_play()
        return await self._search(owner, process.hint, moment.round.view(moment.viewer))

    async def solve(self, moment: Moment, owner: Hashable) -> dict[str, int]:
        """Each action's value with all hands open, the best first."""
        moment.check_in_play()
        for seat, name in enumerate(moment.names):
            if not moment.knows(seat):
                raise Refusal(
                    "an exact result needs every hand, and {name} has tiles that are not known",
                    name=name,
                )
        # With every hand known, only the order of the undealt tiles is filled in.
        round_ = moment.filled(Random(0)).replay(moment.view.rules)
        if round_.drawable:
            raise Refusal("there is no exact result while tiles are left to draw")
        values = await self._search(owner, process.exact_values, round_, SOLVER_NODES)
        if values is None:
            raise Refusal(
                "this position is too large to solve within {millions} million positions; "
                "try a few moves later",
                millions=SOLVER_NODES // 1_000_000,
            )
        return values

    async def _search(self, owner: Hashable, work: Callable[..., T], *args: Any) -> T:
        if not search.available():
            raise Refusal(
                "values and chances need Numba, which is not installed on this server; "
                "you can still set up positions and step through them"
            )
        self.context.limiter.spend("board", limits.BOARD_SEARCHES, owner)
        if self.workers.full("board", owner):
            raise TooMany("many positions are waiting to be analysed; try again in a moment")
        return await self.workers.run("board", owner, work, *args)
