"""Between the log and a `Table`: reading one back, and writing a change with all it entails."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Any

from capicua.core.rules import Rules
from capicua.server.context import Context
from capicua.server.db.database import Transaction
from capicua.server.players import store as players
from capicua.server.players.service import Person, lock_player
from capicua.server.ratings.service import rate_match
from capicua.server.tables.store import snapshots as stored_snapshots
from capicua.server.tables.store.events import Entry, Event
from capicua.table import snapshots
from capicua.table.apply import People, advance, next_event, people_in
from capicua.table.state import Setup, Table

# No 0, O, 1, I or L, which are mistaken for each other. Eight of these make 39 bits.
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 8

# How long a process has to make a move that is due before another may.
LEASE_SECONDS = 3
YIELD_EVERY = 50

logger = logging.getLogger(__name__)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def is_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and not text.strip(CODE_LETTERS)


class EventLog:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.db = context.db
        self.log = context.log

    async def people(self, ids: Iterable[int]) -> People:
        """A guest who only sat down and stood up again may since have expired."""
        people = {id: Person(id, "", None) for id in ids}
        return people | {row.id: Person(*row) for row in await players.names(self.db, people)}

    async def setup(self, code: str) -> Setup | None:
        row = await self.log.table(code) if is_code(code) else None
        if row is None:
            return None
        return Setup(row.id, row.code, Rules(**row.rules), row.host_id, row.clock, row.rated)

    async def restored(self, setup: Setup, until: int | None = None) -> Table:
        """The table at its latest snapshot up to that `seq`; with none, before its first event."""
        stored = await stored_snapshots.latest(self.db, setup.id, snapshots.FORMAT, until)
        if stored is None:
            return Table(setup=setup)
        return snapshots.load(setup, stored, await self.people(snapshots.people_in(stored)))

    async def save_snapshot(self, table: Table) -> None:
        # The one before stays, for a socket that resumes from just before this one.
        keep_from = table.seq - 2 * snapshots.SNAPSHOT_EVERY
        state = snapshots.dump(table)
        await stored_snapshots.add(
            self.db, table.setup.id, table.seq, snapshots.FORMAT, state, keep_from
        )

    async def since(self, table: Table) -> AsyncIterator[tuple[Event, Table]]:
        """Each event that the log has after `table`, with the table that it leaves."""
        events = await self.log.events(table.setup.id, table.seq)
        people = await self.people(id for event in events for id in people_in(event))
        for count, event in enumerate(events, 1):
            table = advance(table, event, people)
            yield event, table
            if count % YIELD_EVERY == 0:
                await asyncio.sleep(0)

    async def open(
        self,
        transaction: Transaction,
        setup: Setup,
        people: People,
        seats: Sequence[dict[str, Any]],
        **data: Any,
    ) -> Table:
        """Write a new table, and give it its id. `data` holds the first deal's secret."""
        now, rules = self.context.now(), setup.rules
        table_id = await self.log.add_table(
            transaction,
            code=setup.code,
            host_id=setup.host_id,
            variant=rules.variant,
            rules=rules.as_dict(),
            clock=setup.clock,
            rated=setup.rated,
            status="waiting",
            seq=-1,
            changed_at=now,
        )
        empty = Table(setup=setup._replace(id=table_id))
        event = next_event(empty, "open", now, seats=dict(enumerate(seats)), **data)
        table = advance(empty, event, people)
        await self.write_in(transaction, event, table)
        return table

    async def write(self, before: Table, event: Event) -> Table:
        """Commit `event`, or raise `SeqConflict` if `before` is no longer how the table stands."""
        people = await self.people(people_in(event))
        table = advance(before, event, people)
        if event.kind in ("action", "timeout") and not table.ending:
            await self.log.append(_entry(event, table))
            return table
        async with self.db.write() as transaction:
            if event.kind == "sit":
                for player_id in people:
                    await lock_player(transaction, player_id)
            if table.setup.rated and table.winners is not None and not before.ending:
                event.data["ratings"] = await rate_match(self.db, transaction, table)
                table = advance(before, event, people)
            await self.write_in(transaction, event, table)
        if table.ending:
            self.context.metrics.endings.labels(table.ending).inc()
            logger.info("table closed", extra={"table": table.setup.id, "ending": table.ending})
        return table

    async def write_in(self, transaction: Transaction, event: Event, table: Table) -> None:
        await self.log.append_in(transaction, _entry(event, table))
        if event.kind != "rematch":
            await self.log.set_seats(transaction, table.setup.id, _seat_rows(table))


def _entry(event: Event, table: Table) -> Entry:
    # The process that makes a bot's turn due starts on it at once, so it holds the lease.
    due_at = event.at + LEASE_SECONDS if table.server_moves else table.due_at()
    return Entry(table.setup.id, event, table.status, due_at)


def _seat_rows(table: Table) -> list[dict[str, Any]]:
    rows = []
    for number, seat in enumerate(table.seats):
        side = table.rules.side(number)
        rows.append(
            dict(
                seat=number,
                side=side,
                player_id=seat.person.id if seat.person and not seat.reserved else None,
                bot=None if seat.person else seat.bot,
                ended_at=seat.forfeited_at or (table.changed_at if table.ending else None),
                result=None if table.from_position else table.result(number),
                forfeited=seat.forfeited,
                score=table.scores[side],
                rounds=len(table.sheet),
                rounds_won=sum(line.winner == side for line in table.sheet),
                rating=seat.rating,
                rating_change=seat.rating_change,
            )
        )
    return rows
