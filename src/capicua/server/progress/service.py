"""Reading and adding a player's entries."""

from collections.abc import Awaitable, Callable, Sequence

from capicua import search
from capicua.progress.entries import Entry
from capicua.progress.history import Progress
from capicua.progress.matches import match_result
from capicua.server import limits
from capicua.server.context import Context
from capicua.server.db.database import Transaction
from capicua.server.errors import TooMany
from capicua.server.players import store as players
from capicua.server.players.service import Player, acting
from capicua.server.progress import store
from capicua.table.state import Table


class ProgressLog:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.on_received: list[Callable[[Player, Entry], Awaitable[None]]] = []
        """Each is called, after the commit, for a new entry that a device sent."""

    async def of(self, player: Player | None) -> Progress:
        return Progress(await store.of_player(self.context.db, player.id) if player else ())

    async def stamp(self, player: Player) -> str:
        """It changes whenever their progress does, since entries are only ever added."""
        return f"{player.id}:{await store.count(self.context.db, player.id)}"

    async def add(self, transaction: Transaction, player_id: int, entry: Entry) -> bool:
        """Whether it is new. Call it `acting` for the player, who may be deleting their data."""
        return await store.add(self.context.db, transaction, player_id, entry, self.context.now())

    async def add_match(self, transaction: Transaction, table: Table) -> None:
        """A subscriber to "match ended"."""
        if found := match_result(table, search.available()):
            player_id, result = found
            row = await players.lock(transaction, player_id)
            if row and row.name:
                await self.add(transaction, player_id, result)

    async def receive(self, player: Player, entries: Sequence[Entry]) -> None:
        """What was done on a device. It is taken on trust, so it moves only their own figures."""
        context = self.context
        context.limiter.spend("progress", limits.PROGRESS_SENT, player.id)
        if await store.count(context.db, player.id) >= limits.PROGRESS_ENTRIES:
            raise TooMany(
                "your progress has {limit} entries, and can take no more from a device",
                limit=limits.PROGRESS_ENTRIES,
            )
        async with acting(context.db, player) as (transaction, _row):
            new = [entry for entry in entries if await self.add(transaction, player.id, entry)]
        for entry in new:
            for subscriber in self.on_received:
                await subscriber(player, entry)
