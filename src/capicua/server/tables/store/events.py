"""A table's log. Its key, (table, seq), is what gives a race between two writers one winner."""

import asyncio
from collections.abc import Collection, Sequence
from functools import cache, partial
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import (
    Connection,
    Executable,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from capicua.server.db.database import AnyRow, Database, Transaction
from capicua.server.db.schema import events, seats, tables, tournament_tables, tournaments
from capicua.table.stored import StoredEvent

BATCH = 200


class Entry(NamedTuple):
    """An event on its way to the log, with what it makes of the table's row."""

    table_id: int
    event: StoredEvent
    status: str
    due_at: float | None
    rounds_played: int = 0


class SeqConflict(Exception):
    """Someone else wrote that `seq` first."""


_TABLE = (
    select(tables, tournaments.c.code.label("tournament"))
    .add_columns(tournament_tables.c.round, tournament_tables.c.number)
    .outerjoin_from(tables, tournament_tables, tournament_tables.c.code == tables.c.code)
    .outerjoin(tournaments, tournaments.c.id == tournament_tables.c.tournament_id)
    .where(tables.c.code == bindparam("code"))
)
_EVENTS = (
    select(*(events.c[name] for name in StoredEvent._fields))
    .where(events.c.table_id == bindparam("table"), events.c.seq > bindparam("after"))
    .order_by(events.c.seq)
)
_SEQS = select(tables.c.code, tables.c.seq).where(tables.c.id.in_(bindparam("ids", expanding=True)))
_ADVANCE = update(tables).where(tables.c.id == bindparam("table"))


@cache
def _unfinished(limit: int | None, practice: bool) -> Executable:
    """Every page asks for it, and building it cost more than running it."""
    query = (
        select(tables.c.code)
        .join(seats)
        .where(seats.c.player_id == bindparam("player"), seats.c.ended_at.is_(None))
        .order_by(tables.c.changed_at.desc())
    )
    if not practice:
        other = seats.alias()
        shared = exists().where(
            other.c.table_id == tables.c.id, other.c.seat != seats.c.seat, other.c.bot.is_(None)
        )
        query = query.where(tables.c.clock.is_not(None) | shared)
    return query.limit(limit)


class EventStore:
    def __init__(self, db: Database) -> None:
        self.db = db
        self._insert = db.insert(events).on_conflict_do_nothing().returning(events.c.table_id)
        self._waiting: dict[int, tuple[Entry, asyncio.Future[bool]]] = {}
        self._flusher: asyncio.Task[None] | None = None

    async def table(self, code: str) -> AnyRow | None:
        return await self.db.row(_TABLE, {"code": code})

    async def events(self, table_id: int, after: int = -1) -> list[StoredEvent]:
        rows = await self.db.rows(_EVENTS, {"table": table_id, "after": after})
        return [StoredEvent._make((*row[:-1], row[-1] or {})) for row in rows]

    async def action_ids(self, table_id: int, until: int) -> list[tuple[int, str]]:
        """Each with its seat, up to that `seq`."""
        query = select(events.c.seat, events.c.action_id).where(
            events.c.table_id == table_id, events.c.seq <= until, events.c.action_id.is_not(None)
        )
        return [(seat, action_id) for seat, action_id in await self.db.rows(query)]

    async def seqs(self, ids: Collection[int]) -> dict[str, int]:
        return {row.code: row.seq for row in await self.db.rows(_SEQS, {"ids": list(ids)})}

    async def add_table(self, transaction: Transaction, **columns: Any) -> int:
        added = await transaction.execute(insert(tables).returning(tables.c.id), columns)
        return int(added.scalar_one())

    def append_in(self, connection: Connection, entry: Entry) -> None:
        """Append as part of a larger transaction."""
        if not self._append(connection, [entry]):
            raise SeqConflict

    async def append(self, entry: Entry) -> None:
        """Append, sharing one commit with all the entries that are waiting: the disk is slow."""
        if entry.table_id in self._waiting:
            raise SeqConflict
        written = asyncio.get_running_loop().create_future()
        self._waiting[entry.table_id] = (entry, written)
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        if not await written:
            raise SeqConflict

    async def drain(self) -> None:
        if self._flusher:
            await self._flusher

    async def _flush(self) -> None:
        while self._waiting:
            # In one order everywhere, or two processes could deadlock.
            batch = [self._waiting.pop(key) for key in sorted(islice(self._waiting, BATCH))]
            try:
                won = await self.db.write_at_once(
                    partial(self._append, entries=[entry for entry, _ in batch])
                )
            except Exception as error:
                for _, written in batch:
                    if not written.done():
                        written.set_exception(error)
            else:
                for entry, written in batch:
                    if not written.done():
                        written.set_result(entry.table_id in won)

    def _append(self, connection: Connection, entries: Sequence[Entry]) -> set[int]:
        """The ids of the tables whose event went in."""
        rows = [
            event._asdict() | {"table_id": table_id, "data": event.data or None}
            for table_id, event, *_ in entries
        ]
        won = set(connection.execute(self._insert, rows).scalars())
        changes = [
            dict(table=table_id, seq=event.seq, changed_at=event.at, status=status, due_at=due_at)
            | {"rounds_played": rounds_played}
            for table_id, event, status, due_at, rounds_played in entries
            if table_id in won
        ]
        if changes:
            connection.execute(_ADVANCE, changes)
        return won

    def set_seats(self, connection: Connection, table_id: int, rows: list[dict[str, Any]]) -> None:
        connection.execute(delete(seats).where(seats.c.table_id == table_id))
        connection.execute(insert(seats), [row | {"table_id": table_id} for row in rows])

    async def lease_due(self, now: float, until: float, limit: int) -> list[str]:
        """The codes of tables whose time has come. No other process takes them before `until`."""
        due = select(tables.c.id).where(tables.c.due_at <= now).order_by(tables.c.due_at)
        if not await self.db.row(due.limit(1)):
            return []
        free = due.limit(limit).with_for_update(skip_locked=True)
        lease = update(tables).where(tables.c.id.in_(free)).values(due_at=until)
        async with self.db.write() as transaction:
            return list((await transaction.execute(lease.returning(tables.c.code))).scalars())

    async def postpone(self, table_id: int, seq: int, due_at: float | None) -> None:
        unchanged = update(tables).where(tables.c.id == table_id, tables.c.seq == seq)
        async with self.db.write() as transaction:
            await transaction.execute(unchanged.values(due_at=due_at))

    async def unfinished(
        self, player_id: int, limit: int | None, *, practice: bool = True
    ) -> list[str]:
        """The codes of the tables where the player has a seat, latest move first.

        Without `practice`, only those with a clock, or a seat that is not theirs or a bot's.
        """
        rows = await self.db.rows(_unfinished(limit, practice), {"player": player_id})
        return [code for (code,) in rows]

    async def abandoned(self, player_id: int, since: float, limit: int) -> list[str]:
        """The codes of the player's rated tables that ended with no result, latest first."""
        query = (
            select(tables.c.code)
            .join(seats)
            .where(seats.c.player_id == player_id, seats.c.ended_at > since)
            .where(tables.c.rated, seats.c.result.is_(None))
            .order_by(seats.c.ended_at.desc())
        )
        return [code for (code,) in await self.db.rows(query.limit(limit))]

    async def count_hosted(self, transaction: Transaction, player_id: int) -> int:
        unfinished = tables.c.status.in_(("waiting", "playing"))
        query = select(func.count()).where(tables.c.host_id == player_id, unfinished)
        return (await transaction.execute(query)).scalar_one()
