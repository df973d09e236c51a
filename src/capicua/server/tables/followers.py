"""Who is following which table. A player has one socket at a table: their newest."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import islice

from capicua.server import limits
from capicua.server.context import Context
from capicua.server.errors import TooMany
from capicua.server.players import store as players
from capicua.server.tables.cache import IDS_PER_QUERY, CachedTable, Follower, TableCache
from capicua.table.state import Table

MOST_RESENT = 64

REPLACED = 4001
SIGNED_OUT = 4401


class Followers:
    def __init__(self, context: Context, cache: TableCache) -> None:
        self.context = context
        self.cache = cache
        self._by_address: Counter[str] = Counter()
        self._followers: set[Follower] = set()
        context.notifications.on("socket", self._replace)
        context.notifications.on("banned", self._drop)
        context.metrics.sockets.set_function(lambda: len(self._followers))
        context.metrics.cache.set_function(lambda: len(cache.tables))

    @asynccontextmanager
    async def follow(
        self, code: str, follower: Follower, address: str, after: int | None
    ) -> AsyncIterator[Table]:
        """Send `follower` what it has missed since `after`, and then every change."""
        async with self.cache.enter(code) as cached:
            missed = await self._missed(cached.table, after)
            self._admit(cached, follower, address)
            for table in missed:
                follower.send(table)
            came = cached.followers[follower] = self.context.now()
        self._followers.add(follower)
        self._by_address[address] += 1
        try:
            if follower.player and cached.table.seat_of(follower.player) is not None:
                self._replace(cached.table.code, follower.player.id, came, follower)
                self.context.notifications.publish(
                    "socket", cached.table.code, follower.player.id, came
                )
            yield cached.table
        finally:
            del cached.followers[follower]
            self._followers.discard(follower)
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]

    async def drop_signed_out(self) -> None:
        """Close the sockets whose session has ended, on whichever server or command line."""
        known = ((each.player.token_hash, each) for each in list(self._followers) if each.player)
        while some := list(islice(known, IDS_PER_QUERY)):
            live = await players.live_sessions(self.context.db, {hashed for hashed, _ in some})
            for hashed, follower in some:
                if hashed not in live:
                    follower.close(SIGNED_OUT)

    def drop_player(self, player_id: int) -> None:
        """At once, on every server. If that news is lost, `drop_signed_out` does it."""
        self.context.notifications.publish("banned", player_id)
        self._drop(player_id)

    def _drop(self, player_id: int) -> None:
        for follower in self._followers:
            if follower.player and follower.player.id == player_id:
                follower.close(SIGNED_OUT)

    async def from_the_deal(self, table: Table, seat: int | None) -> Table:
        """Where a page should start, so that a lone player sees the deal and the first moves."""
        if seat is None or table.setup.clock or table.ending or not table.practice:
            return table
        view = table.view(seat)
        if not view or table.last.kind == "takeback" or any(m.seat == seat for m in view.moves):
            return table
        return (await self._missed(table, table.seq - len(view.moves) - 1))[0]

    async def _missed(self, table: Table, after: int | None) -> list[Table]:
        if after is None or not 1 < table.seq - after <= MOST_RESENT:
            return [table]
        event_log = self.cache.event_log
        replay = event_log.since(await event_log.restored(table.setup, after))
        return [past async for _, past in replay if after < past.seq <= table.seq]

    def _admit(self, cached: CachedTable, follower: Follower, address: str) -> None:
        if len(self._followers) >= limits.SOCKETS:
            raise TooMany("this server is full; try again later")
        if not self.context.limiter.enabled:
            return
        if self._by_address[address] >= limits.SOCKETS_PER_ADDRESS:
            raise TooMany("too many tables are open from your address")
        if cached.table.seat_of(follower.player) is None:
            watching = sum(cached.table.seat_of(each.player) is None for each in cached.followers)
            if watching >= limits.SPECTATORS:
                raise TooMany("this table has all the spectators it can take")

    def _replace(self, code: str, player_id: int, came: float, new: Follower | None = None) -> None:
        cached = self.cache.tables.get(code)
        for follower, since in cached.followers.items() if cached else ():
            same = follower.player and follower.player.id == player_id
            if same and follower is not new and since <= came:
                follower.close(REPLACED)
