"""The tables that this process has in memory. They are a cache: the log is what counts."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Protocol

from capicua.core.errors import CapicuaError
from capicua.server.errors import NotFound, Unavailable
from capicua.server.services import snapshots
from capicua.server.services.context import Context
from capicua.server.services.journal import Journal
from capicua.server.services.players import Player
from capicua.server.services.table import Table
from capicua.server.store.log import Event, Overtaken

# How many tables are kept that nobody is following, and for how long.
SPARE_ROOMS = 1000
IDLE_SECONDS = 300
IDS_PER_QUERY = 500


class Follower(Protocol):
    player: Player | None

    def send(self, message: Table | dict[str, object]) -> None: ...

    def close(self, code: int) -> None: ...


@dataclass(slots=True, eq=False)
class Room:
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
    in_doubt: bool = True
    """The log may be ahead: nothing is read yet, or a commit was sent and never answered."""

    def has_seen(self, seat: int, action_id: str) -> bool:
        return (seat, action_id) in self.action_ids

    def show(self, event: Event, table: Table) -> None:
        self.table = table
        if event.action_id is not None:
            self.action_ids.add((event.seat, event.action_id))
        for follower in self.followers:
            follower.send(table)


# Looks at the room and says what should happen, if anything, or raises a refusal.
Decision = Callable[[Room], Event | None]
Writer = Callable[[Table, Event], Awaitable[Table]]


class Rooms:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.journal = Journal(context)
        self.on_change: Callable[[Table], None] = lambda table: None
        """Called after each commit that this process makes."""
        self.cached: OrderedDict[str, Room] = OrderedDict()
        context.notices.on("table", self._heard)
        context.notices.on("person", lambda id: context.spawn(self._rename(id)))

    @asynccontextmanager
    async def enter(self, code: str, *, fresh: bool = True) -> AsyncIterator[Room]:
        """A table's room, with nobody else in this process changing it meanwhile."""
        room = self.cached.get(code := code.upper()) or await self._add(code)
        self.cached.move_to_end(code)
        room.users += 1
        try:
            async with room.lock:
                if room.in_doubt or (fresh and self.context.db.shared):
                    await self._catch_up(room)
                yield room
        finally:
            room.users -= 1
            room.used_at = self.context.now()

    async def get(self, code: str, *, fresh: bool = True) -> Table:
        async with self.enter(code, fresh=fresh) as room:
            return room.table

    async def whole(self, table: Table) -> Table:
        """The table with every round, for its record. That may take reading its whole log."""
        if table.whole:
            return table
        async with self.enter(table.code, fresh=False) as room:
            if not room.table.whole:
                async for _, replayed in self.journal.since(Table(setup=table.setup)):
                    if replayed.seq == room.table.seq:
                        room.table = replayed
            return room.table

    async def change(self, code: str, decide: Decision, write: Writer | None = None) -> Table:
        """Decide on the cached table; if that turns out to be behind the log, decide again."""
        async with self.enter(code, fresh=False) as room:
            if room.unread_ids:
                log, table_id = self.context.log, room.table.setup.id
                room.action_ids.update(await log.action_ids(table_id, room.unread_ids))
                room.unread_ids = 0
            while True:
                try:
                    event = decide(room)
                except CapicuaError:
                    if self.context.db.shared and await self._catch_up(room):
                        continue
                    raise
                if event is None:
                    if self.context.db.shared and await self._catch_up(room):
                        continue
                    return room.table
                try:
                    table = await (write or self.journal.write)(room.table, event)
                except Overtaken:
                    await self._catch_up(room)
                    continue
                except (Unavailable, asyncio.CancelledError):
                    # Nobody's clock should run while moves cannot be written.
                    room.in_doubt, self.context.resumed_at = True, self.context.now()
                    raise
                room.show(event, table)
                self.context.metrics.events.labels(event.kind).inc()
                self.context.notices.publish("table", table.code, table.seq)
                self.on_change(table)
                self._snapshot_if_due(room)
                return table

    def opened(self, table: Table) -> Table:
        """Take in a table that has just been committed."""
        self._keep(Room(table, self.context.now(), in_doubt=False))
        self.context.metrics.events.labels("open").inc()
        self.on_change(table)
        return table

    async def renamed(self, player_id: int) -> None:
        self.context.notices.publish("person", player_id)
        await self._rename(player_id)

    async def reconcile(self) -> None:
        """Catch up wherever a notice was lost, and forget the tables that nobody uses."""
        idle_since = self.context.now() - IDLE_SECONDS
        for code in [c for c, r in self.cached.items() if _spare(r) and r.used_at < idle_since]:
            del self.cached[code]
        shared = self.context.db.shared
        rooms = (r for r in list(self.cached.values()) if r.followers and (shared or r.in_doubt))
        while ids := [room.table.setup.id for room in islice(rooms, IDS_PER_QUERY)]:
            for code, seq in (await self.context.log.seqs(ids)).items():
                self._heard(code, seq)

    async def _add(self, code: str) -> Room:
        setup = await self.journal.setup(code)
        if setup is None:
            raise no_such_table()
        table = await self.journal.restored(setup)
        seq = max(table.seq, 0)
        return self._keep(Room(table, unread_ids=seq, snapshot_seq=seq))

    def _snapshot_if_due(self, room: Room) -> None:
        table = room.table
        if table.status == "playing" and table.seq - room.snapshot_seq >= snapshots.SNAPSHOT_EVERY:
            room.snapshot_seq = table.seq
            self.context.spawn(self.journal.save_snapshot(table))

    def _keep(self, room: Room) -> Room:
        if len(self.cached) >= SPARE_ROOMS:
            spare = [code for code, other in self.cached.items() if _spare(other)]
            for code in spare[: 1 - SPARE_ROOMS]:
                del self.cached[code]
        return self.cached.setdefault(room.table.code, room)

    async def _catch_up(self, room: Room) -> bool:
        """Whether there was anything new."""
        seq, room.in_doubt = room.table.seq, True
        async for event, table in self.journal.since(room.table):
            room.show(event, table)
        room.in_doubt = False
        return room.table.seq > seq

    def _heard(self, code: str, seq: int) -> None:
        room = self.cached.get(code)
        if room and (room.followers or room.users) and room.table.seq < seq:
            self.context.spawn(self._reach(code, seq))

    async def _reach(self, code: str, seq: int) -> None:
        async with self.enter(code, fresh=False) as room:
            if room.table.seq < seq:
                await self._catch_up(room)

    async def _rename(self, player_id: int) -> None:
        person = (await self.journal.people([player_id]))[player_id]
        for code, room in list(self.cached.items()):
            if room.table.seat_held_by(player_id) is not None:
                async with self.enter(code, fresh=False) as held:
                    seats = tuple(
                        s.with_person(person) if s.person and s.person.id == player_id else s
                        for s in held.table.seats
                    )
                    held.table = replace(held.table, seats=seats)


def no_such_table() -> NotFound:
    return NotFound("there is no table with that code")


def _spare(room: Room) -> bool:
    return not room.followers and not room.users
