"""Reading and adding a player's entries."""

from capicua.progress.entries import Entry
from capicua.progress.history import Progress
from capicua.server.context import Context
from capicua.server.db.database import Transaction
from capicua.server.players.service import Player
from capicua.server.progress import store


class ProgressLog:
    def __init__(self, context: Context) -> None:
        self.context = context

    async def of(self, player: Player | None) -> Progress:
        return Progress(await store.of_player(self.context.db, player.id) if player else ())

    async def add(self, transaction: Transaction, player_id: int, entry: Entry) -> bool:
        """Whether it is new. Call it `acting` for the player, who may be deleting their data."""
        return await store.add(self.context.db, transaction, player_id, entry, self.context.now())
