"""The tables that this process has in memory. They are a cache: the log is what counts."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Protocol

from capicua.core.errors import CapicuaError
from capicua.server.context import Context
from capicua.server.errors import NotFound, Unavailable
from capicua.server.players.service import Player
from capicua.server.tables.event_log import EventLog
from capicua.server.tables.store.events import SeqConflict
from capicua.table import snapshots
from capicua.table.events import Acted, Event
from capicua.table.seal import revealed
from capicua.table.state import Setup, Table

# How many tables are kept that nobody is following, and for how long.
UNUSED_TABLES_KEPT = 1000
IDLE_SECONDS = 300
IDS_PER_QUERY = 500


class Follower(Protocol):
    player: Player | None

    def send(self, message: Table | dict[str, object]) -> None: ...

    def close(self, code: int) -> None: ...


@dataclass(slots=True, eq=False)
class CachedTable:
    table: Table
    used_at: float = 0
    users: int = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    action_ids: set[tuple[int | None, str]] = field(default_factory=set)
    """Each with its seat."""
    unread_ids: int = 0
    """Those up to this `seq` are still to be read: the table came from a snapshot."""
    snapshot_seq: int = 0
    followers: dict[Follower, float] = field(default_factory=dict)
    """With the time at which each came."""
    maybe_behind: bool = True
    """The log may be ahead: nothing is read yet, or a commit was sent and never answered."""

    def has_seen(self, seat: int, action_id: str) -> bool:
        return (seat, action_id) in self.action_ids

    def show(self, event: Event, table: Table) -> None:
        self.table = table
        if isinstance(event, Acted) and event.action_id is not None:
            self.action_ids.add((event.seat, event.action_id))
        for follower in self.followers:
            follower.send(table)


# Looks at the cached table and says what should happen, if anything, or raises a refusal.
Decision = Callable[[CachedTable], Event | None]
Writer = Callable[[Table, Event], Awaitable[Table]]


class TableCache:
    def __init__(self, context: Context, event_log: EventLog) -> None:
        self.context = context
        self.event_log = event_log
        self.on_change: list[Callable[[Table], None]] = []
        """Called after each commit that this process makes."""
        self.count_open_deals: Callable[[Setup], Awaitable[int]] | None = None
        """For a duplicate table. The tournaments know."""
        self.tables: OrderedDict[str, CachedTable] = OrderedDict()
        context.notifications.on("table", self._on_notification)
        context.notifications.on("person", lambda id: context.spawn(self._rename(id)))

    @asynccontextmanager
    async def enter(self, code: str, *, fresh: bool = True) -> AsyncIterator[CachedTable]:
        """A cached table, with nobody else in this process changing it meanwhile."""
        cached = self.tables.get(code := code.upper()) or await self._add(code)
        self.tables.move_to_end(code)
        cached.users += 1
        try:
            async with cached.lock:
                if cached.maybe_behind or (fresh and self.context.db.shared):
                    await self._catch_up(cached)
                yield cached
        finally:
            cached.users -= 1
            cached.used_at = self.context.now()

    async def get(self, code: str, *, fresh: bool = True) -> Table:
        async with self.enter(code, fresh=fresh) as cached:
            return cached.table

    async def with_open_deals(self, table: Table) -> Table:
        """A duplicate table shows nobody a deal until this has found it open."""
        if table.setup.shared and table.match and self.count_open_deals and not table.open_deals:
            return replace(table, open_deals=await self.count_open_deals(table.setup))
        return table

    async def whole(self, table: Table) -> Table:
        """The table with every round that may be shown, for its record."""
        open_deals = (await self.with_open_deals(table)).open_deals
        return revealed(replace(await self._replayed(table), open_deals=open_deals))

    async def _replayed(self, table: Table) -> Table:
        """That may take reading its whole log."""
        if table.whole:
            return table
        async with self.enter(table.code, fresh=False) as cached:
            if not cached.table.whole:
                async for _, replayed in self.event_log.since(Table(setup=table.setup)):
                    if replayed.seq == cached.table.seq:
                        cached.table = replayed
            return cached.table

    async def change(self, code: str, decide: Decision, write: Writer | None = None) -> Table:
        """Decide on the cached table; if that turns out to be behind the log, decide again."""
        async with self.enter(code, fresh=False) as cached:
            if cached.unread_ids:
                store, table_id = self.event_log.store, cached.table.setup.id
                cached.action_ids.update(await store.action_ids(table_id, cached.unread_ids))
                cached.unread_ids = 0
            while True:
                try:
                    event = decide(cached)
                except CapicuaError:
                    if self.context.db.shared and await self._catch_up(cached):
                        continue
                    raise
                if event is None:
                    if self.context.db.shared and await self._catch_up(cached):
                        continue
                    return cached.table
                try:
                    table = await (write or self.event_log.write)(cached.table, event)
                except SeqConflict:
                    await self._catch_up(cached)
                    continue
                except (Unavailable, asyncio.CancelledError):
                    # Nobody's clock should run while moves cannot be written.
                    cached.maybe_behind, self.context.resumed_at = True, self.context.now()
                    raise
                cached.show(event, table)
                self.context.notifications.publish("table", table.code, table.seq)
                self._committed(table)
                self._snapshot_if_due(cached)
                return table

    def add_opened(self, table: Table) -> None:
        """Take in a table that has just been committed."""
        self._remember(CachedTable(table, self.context.now(), maybe_behind=False))
        self._committed(table)

    async def renamed(self, player_id: int) -> None:
        self.context.notifications.publish("person", player_id)
        await self._rename(player_id)

    async def reconcile(self) -> None:
        """Catch up wherever a notification was lost, and forget the tables that nobody uses."""
        idle_since = self.context.now() - IDLE_SECONDS
        for code in [
            c for c, each in self.tables.items() if _is_unused(each) and each.used_at < idle_since
        ]:
            del self.tables[code]
        shared = self.context.db.shared
        followed = (
            each
            for each in list(self.tables.values())
            if each.followers and (shared or each.maybe_behind)
        )
        while ids := [cached.table.setup.id for cached in islice(followed, IDS_PER_QUERY)]:
            for code, seq in (await self.event_log.store.seqs(ids)).items():
                self._on_notification(code, seq)

    async def _add(self, code: str) -> CachedTable:
        setup = await self.event_log.setup(code)
        if setup is None:
            raise no_such_table()
        table = await self.event_log.restored(setup)
        seq = max(table.seq, 0)
        return self._remember(CachedTable(table, unread_ids=seq, snapshot_seq=seq))

    def _committed(self, table: Table) -> None:
        self.context.metrics.events.labels(table.last.kind).inc()
        for subscriber in self.on_change:
            subscriber(table)

    def _snapshot_if_due(self, cached: CachedTable) -> None:
        table = cached.table
        if (
            table.status == "playing"
            and table.seq - cached.snapshot_seq >= snapshots.SNAPSHOT_EVERY
        ):
            cached.snapshot_seq = table.seq
            self.context.spawn(self.event_log.save_snapshot(table))

    def _remember(self, cached: CachedTable) -> CachedTable:
        if len(self.tables) >= UNUSED_TABLES_KEPT:
            unused = [code for code, other in self.tables.items() if _is_unused(other)]
            for code in unused[: 1 - UNUSED_TABLES_KEPT]:
                del self.tables[code]
        return self.tables.setdefault(cached.table.code, cached)

    async def _catch_up(self, cached: CachedTable) -> bool:
        """Whether there was anything new."""
        seq, cached.maybe_behind = cached.table.seq, True
        async for event, table in self.event_log.since(cached.table):
            cached.show(event, table)
        cached.maybe_behind = False
        return cached.table.seq > seq

    def _on_notification(self, code: str, seq: int) -> None:
        cached = self.tables.get(code)
        if cached and (cached.followers or cached.users) and cached.table.seq < seq:
            self.context.spawn(self._catch_up_to(code, seq))

    async def _catch_up_to(self, code: str, seq: int) -> None:
        async with self.enter(code, fresh=False) as cached:
            if cached.table.seq < seq:
                await self._catch_up(cached)

    async def _rename(self, player_id: int) -> None:
        person = (await self.event_log.people([player_id]))[player_id]
        for code, cached in list(self.tables.items()):
            if cached.table.seat_held_by(player_id) is not None:
                async with self.enter(code, fresh=False) as held:
                    seats = tuple(
                        s.with_person(person) if s.person and s.person.id == player_id else s
                        for s in held.table.seats
                    )
                    held.table = replace(held.table, seats=seats)


def no_such_table() -> NotFound:
    return NotFound("there is no table with that code")


def _is_unused(cached: CachedTable) -> bool:
    return not cached.followers and not cached.users
