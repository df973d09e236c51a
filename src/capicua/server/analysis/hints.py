"""Help during a game against the computer. It is made from the player's own view."""

from collections.abc import Hashable
from typing import NamedTuple

from capicua import search
from capicua.core.tiles import Tile
from capicua.core.view import View
from capicua.review import Option
from capicua.server import limits
from capicua.server.context import Context
from capicua.server.errors import Conflict, Forbidden, TooMany
from capicua.server.players.service import Player
from capicua.server.tables.service import seated
from capicua.server.workers import process
from capicua.server.workers.pool import SearchFailed
from capicua.server.workers.service import Workers
from capicua.table.state import Table


class Hint(NamedTuple):
    options: tuple[Option, ...]
    """Empty out of turn."""
    tiles: dict[Tile, tuple[float, ...]]


def view_to_advise(table: Table, player: Player) -> View:
    seat = seated(table, player)
    if not table.practice or table.setup.rated:
        raise Forbidden("hints are for games against the computer")
    view = table.view(seat)
    if view is None or table.ending:
        raise Conflict("the match is over")
    return view


class Hints:
    def __init__(self, context: Context, workers: Workers) -> None:
        self.context = context
        self.workers = workers

    async def give(self, view: View, player: Player) -> Hint | None:
        """None if the search is missing or has failed. It counts against the limit even so."""
        if not search.available():
            self.context.limiter.spend("hints", limits.HINTS, player.id)
            return None
        try:
            return await self.advise(view, player.id)
        except SearchFailed:
            return None

    async def advise(self, view: View, owner: Hashable) -> Hint:
        """`owner` is whoever the work is counted against: a player's id, or an address."""
        search.require()
        self.context.limiter.spend("hints", limits.HINTS, owner)
        if self.workers.full("hint", owner):
            raise TooMany("many people are asking for hints; try again in a moment")
        return Hint(*await self.workers.run("hint", owner, process.hint, view))
