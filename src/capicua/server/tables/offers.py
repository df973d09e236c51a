"""A seat taken at a rematch from a page is kept only while that page polls.

The match begins only if the page polls after the last player has asked, so it does not matter how
the page was left. The queue has the same rule. A program has no page, and keeps its seat.
"""

import asyncio

from capicua.server.context import Context
from capicua.server.db.database import AnyRow
from capicua.server.players.service import Player
from capicua.server.tables.cache import CachedTable, TableCache
from capicua.server.tables.store import offers as store
from capicua.table.events import Closed, Event, Occupant, Stood
from capicua.table.state import Table

# A page polls every second. This is long enough for a reload.
SILENT_SECONDS = 8
EXPIRE_EVERY_SECONDS = 1
CONFIRM_EVERY_SECONDS = 0.2


def _is_open_rematch(table: Table) -> bool:
    return table.is_rematch and table.status == "waiting"


class Offers:
    def __init__(self, context: Context, cache: TableCache) -> None:
        self.context = context
        self.db = context.db
        self.cache = cache

    async def add(self, table: Table, player: Player) -> None:
        """The player has just sat down, from a page."""
        if _is_open_rematch(table):
            await store.add(self.db, table.code, player.id, self.context.now())

    async def renew(self, table: Table, player: Player | None) -> None:
        if player and _is_open_rematch(table):
            await store.touch(self.db, table.code, player.id, self.context.now())

    async def confirm(self, code: str, asker: Player) -> None:
        """Wait until each of the others' pages has polled again, or has lost its seat."""
        asked_at = self.context.now()
        while _is_open_rematch(table := await self.cache.get(code, fresh=False)):
            unseen = await store.unseen_since(self.db, asked_at, table.code)
            awaited = [offer for offer in unseen if offer.player_id != asker.id]
            if not awaited:
                return
            await asyncio.sleep(CONFIRM_EVERY_SECONDS)
            await self.expire(table.code)

    async def expire(self, code: str | None = None) -> None:
        since = self.context.now() - SILENT_SECONDS
        # No page could poll during an outage.
        if self.context.resumed_at < since:
            for offer in await store.unseen_since(self.db, since, code):
                await self._withdraw(offer)

    async def _withdraw(self, offer: AnyRow) -> None:
        """The rematch closes if they asked for it. If they only accepted, they may do so again."""

        def decide(cached: CachedTable) -> Event | None:
            table, now = cached.table, self.context.now()
            number = table.seat_held_by(offer.player_id)
            if number is None or not _is_open_rematch(table):
                return None
            if offer.player_id == table.setup.host_id:
                return Closed(seq=table.seq + 1, at=now, seat=number, why="left")
            if table.seats[number].reserved:
                return None
            seats = {number: Occupant(offer.player_id, reserved=True)}
            return Stood(seq=table.seq + 1, at=now, seat=number, seats=seats)

        await self.cache.change(offer.code, decide)
        await store.remove(self.db, offer)
