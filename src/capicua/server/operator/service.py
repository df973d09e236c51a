"""The operator's actions that must also reach the tables in play."""

from collections.abc import Sequence

from sqlalchemy import exists, select

from capicua.server.accounts.service import Accounts
from capicua.server.context import Context
from capicua.server.db.schema import seats, tables
from capicua.server.operator import invitations, log, moderation, reports
from capicua.server.operator.log import Actor
from capicua.server.players.service import Player
from capicua.server.tables.cache import CachedTable, TableCache
from capicua.server.tables.followers import Followers
from capicua.server.tournaments.personal_data import rename_in_tournaments
from capicua.table.events import Closed, Event
from capicua.table.names import typed_name
from capicua.table.state import Table

EXPIRE_SECONDS = 3600


class Operations:
    def __init__(
        self, context: Context, cache: TableCache, followers: Followers, accounts: Accounts
    ) -> None:
        self.context = context
        self.db = context.db
        self.cache = cache
        self.followers = followers
        self.accounts = accounts

    async def ban(self, by: Actor, player_id: int) -> None:
        """They also give up their seats, so that nobody waits for them."""
        await moderation.ban(self.db, by, player_id, True)
        self.followers.drop_player(player_id)
        person = (await self.cache.event_log.people([player_id]))[player_id]
        await self.accounts.give_up_seats(Player(*person, commitment="", token_hash=""))

    async def rename(self, by: Actor, player_id: int, name: str) -> None:
        await moderation.rename(self.db, by, player_id, name)
        await self.cache.renamed(player_id)
        await rename_in_tournaments(self.accounts.tournaments, player_id, typed_name(name))

    async def close_table(self, by: Actor, code: str) -> None:
        """With no result, and no change of rating."""

        def decide(cached: CachedTable) -> Event | None:
            table = cached.table
            return None if table.ending else Closed(seq=table.seq + 1, at=by.at, why="operator")

        async def write(before: Table, event: Event) -> Table:
            async with self.db.write() as transaction:
                await log.add(transaction, by, "close-table", before.code)
                return await self.cache.event_log.write_in(transaction, before, event)

        await self.cache.change(code, decide, write)

    async def open_tables(self, limit: int) -> Sequence[Table]:
        """Those where people may meet, the most recently active first."""
        other = seats.alias()
        shared = exists().where(
            seats.c.table_id == tables.c.id,
            other.c.table_id == tables.c.id,
            seats.c.player_id != other.c.player_id,
        )
        waiting, playing = (tables.c.status == each for each in ("waiting", "playing"))
        query = select(tables.c.code).where(waiting | (playing & shared))
        rows = await self.db.rows(query.order_by(tables.c.changed_at.desc()).limit(limit))
        return [await self.cache.get(row.code) for row in rows]

    async def expire(self) -> None:
        async with self.db.write() as transaction:
            for kept in (reports, log, invitations):
                await kept.expire(transaction, self.context.now())
