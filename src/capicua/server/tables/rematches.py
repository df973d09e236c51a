"""The next table after a match, with the same seats."""

from typing import Any

from capicua.server import limits
from capicua.server.context import Context
from capicua.server.errors import Conflict
from capicua.server.players.service import Player, acting
from capicua.server.tables.cache import CachedTable, TableCache
from capicua.server.tables.event_log import new_code
from capicua.server.tables.seating import Seating, reserved_for, sitting
from capicua.server.tables.service import seated
from capicua.server.tables.store.events import Event
from capicua.table.apply import advance, next_event
from capicua.table.state import Table


class Rematches:
    def __init__(self, context: Context, cache: TableCache, seating: Seating) -> None:
        self.context = context
        self.cache = cache
        self.seating = seating

    async def ask(self, code: str, player: Player, entropy: str | None = None) -> Table:
        """The first to ask opens it, and the rest join."""
        self.context.limiter.spend("tables", limits.TABLES, player.id)
        event_log, opened = self.cache.event_log, []
        withdrawn = await self._withdrawn(code)

        def decide(cached: CachedTable) -> Event | None:
            table = cached.table
            seat = seated(table, player)
            if not table.ending:
                raise Conflict("the match is not over yet")
            if table.match is None:
                # Its secret may be a withdrawn rematch's, which the table before can use again.
                raise Conflict("the match has not begun")
            if table.rematch not in (None, withdrawn):
                return None
            return next_event(table, "rematch", self.context.now(), seat, code=new_code())

        async def write(before: Table, event: Event) -> Table:
            after = advance(before, event, {})
            setup = before.setup._replace(code=event.data["code"], host_id=player.id)
            people = {seat.person.id: seat.person for seat in before.seats if seat.person}
            seats = _same_seats(before, player, entropy)
            async with acting(self.context.db, player) as (transaction, _):
                await self.seating.admit(transaction, player, seats)
                await event_log.write_in(transaction, event, after)
                # The secret promised for a round that never came deals the first of the rematch.
                table = await event_log.open(
                    transaction, setup, people, seats, secret=before.secret, rematch_of=before.code
                )
            opened.append(self.cache.opened(table))
            return after

        old = await self.cache.change(code, decide, write)
        return (
            opened[0]
            if opened
            else await self.seating.join(old.rematch or "", player, None, entropy)
        )

    async def _withdrawn(self, code: str) -> str | None:
        """The code of one that closed undealt. Its secret is unspent, so another may be asked."""
        asked = (await self.cache.get(code)).rematch
        table = await self.cache.get(asked) if asked else None
        return asked if table and table.ending and table.match is None else None


def _same_seats(table: Table, asker: Player, entropy: str | None) -> list[dict[str, Any]]:
    seats: list[dict[str, Any]] = []
    for seat in table.seats:
        if seat.person is None:
            seats.append({"bot": seat.bot} if seat.bot else {})
        elif seat.person.id == asker.id:
            seats.append(sitting(asker, entropy))
        else:
            seats.append(reserved_for(seat.person.id))
    return seats
