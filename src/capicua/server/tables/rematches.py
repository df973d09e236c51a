"""The next table after a match, with the same seats."""

from capicua.server import limits
from capicua.server.context import Context
from capicua.server.errors import Conflict
from capicua.server.players.service import Player, acting
from capicua.server.tables.cache import CachedTable, TableCache
from capicua.server.tables.opener import Opener, TablePlan
from capicua.server.tables.seating import Seating, occupant_for
from capicua.server.tables.service import seated
from capicua.table.codes import new_code
from capicua.table.events import Event, Occupant, RematchAsked
from capicua.table.state import Seat, Table


class Rematches:
    def __init__(
        self, context: Context, cache: TableCache, opener: Opener, seating: Seating
    ) -> None:
        self.context = context
        self.cache = cache
        self.opener = opener
        self.seating = seating

    async def ask(self, code: str, player: Player, entropy: str | None = None) -> Table:
        """The first to ask opens it, and the rest join."""
        self.context.limiter.spend("tables", limits.TABLES, player.id)
        if asked := (await self.cache.get(code)).rematch:
            await self.seating.offers.confirm(asked, player)
        withdrawn, next_code, opened = await self._withdrawn(code), new_code(), []

        def decide(cached: CachedTable) -> Event | None:
            table = cached.table
            seat = seated(table, player)
            if table.schedule:
                raise Conflict("a tournament's match has no rematch")
            if not table.ending:
                raise Conflict("the match is not over yet")
            if table.match is None:
                # Its secret may be a withdrawn rematch's, which the table before can use again.
                raise Conflict("the match has not begun")
            if table.rematch not in (None, withdrawn):
                return None
            return RematchAsked(seq=table.seq + 1, at=self.context.now(), seat=seat, code=next_code)

        async def write(before: Table, event: Event) -> Table:
            plan = TablePlan(
                rules=before.rules,
                seats=[_same_occupant(seat, player, entropy) for seat in before.seats],
                # The secret promised for a round that never came deals the first of the rematch.
                secret=before.secret,
                host_id=player.id,
                clock=before.setup.clock,
                rated=before.setup.rated,
                # Each gives away the other's code, so both are public or neither is.
                public=before.setup.public,
                rematch_of=before.code,
                code=next_code,
            )
            async with acting(self.context.db, player) as (transaction, _):
                after = await self.cache.event_log.write_in(transaction, before, event)
                opened.append(await self.opener.open(transaction, plan))
            return after

        old = await self.cache.change(code, decide, write)
        if opened:
            return opened[-1]
        return await self.seating.sit(old.rematch or "", player, None, entropy)

    async def _withdrawn(self, code: str) -> str | None:
        """The code of one that closed undealt. Its secret is unspent, so another may be asked."""
        asked = (await self.cache.get(code)).rematch
        table = await self.cache.get(asked) if asked else None
        return asked if table and table.ending and table.match is None else None


def _same_occupant(seat: Seat, asker: Player, entropy: str | None) -> Occupant:
    if seat.person is None:
        return Occupant(bot=seat.bot)
    if seat.person.id == asker.id:
        return occupant_for(asker, entropy)
    return Occupant(seat.person.id, reserved=True)
