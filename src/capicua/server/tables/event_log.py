"""A table's log: reading a `Table` back from it, and writing an event with all that it entails."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from typing import Any

from sqlalchemy import Connection

from capicua.core.rules import Rules
from capicua.server.context import Context
from capicua.server.db.database import Transaction
from capicua.server.players import store as players
from capicua.server.players.service import still_playing
from capicua.server.tables.store import snapshots as stored_snapshots
from capicua.server.tables.store.events import Entry, EventStore
from capicua.table import events, snapshots
from capicua.table.apply import apply_event, apply_new_event
from capicua.table.codes import is_code
from capicua.table.deals import DealSource
from capicua.table.events import Event, NewRating
from capicua.table.shared_deals import SharedDeals
from capicua.table.state import Fixture, People, Person, Setup, Table
from capicua.table.stored import read_event, store_event

# How long a process has to make a move that is due before another may.
LEASE_SECONDS = 3
# In events replayed, after which the event loop gets a turn.
YIELD_EVERY = 50

# Runs inside the transaction that ends a table, by any ending, so what it writes happens exactly
# once. Any ratings that it returns are stored with the event.
MatchEndedSubscriber = Callable[[Transaction, Table], Awaitable[tuple[NewRating, ...] | None]]

logger = logging.getLogger(__name__)


class EventLog:
    def __init__(self, context: Context, deals: DealSource) -> None:
        self.context = context
        self.db = context.db
        self.deals = deals
        self.store = EventStore(context.db)
        self._result_turn = asyncio.Lock()
        self.on_match_ended: list[MatchEndedSubscriber] = []

    async def people(self, ids: Iterable[int]) -> People:
        """A guest who only sat down and stood up again may since have expired."""
        people = {id: Person(id, "", None) for id in ids}
        return people | {row.id: Person(*row) for row in await players.names(self.db, people)}

    async def setup(self, code: str) -> Setup | None:
        row = await self.store.table(code) if is_code(code) else None
        if row is None:
            return None
        rules = Rules(**row.rules)
        fixture = Fixture(row.tournament, row.round, row.number) if row.tournament else None
        setup = Setup(row.id, row.code, rules, row.host_id, row.clock, row.rated)
        shared = SharedDeals(*row.shared_deals) if row.shared_deals else None
        return setup._replace(public=row.public, fixture=fixture, shared=shared)

    async def restored(self, setup: Setup, until: int | None = None) -> Table:
        """The table at its latest snapshot up to that `seq`; with none, before its first event."""
        stored = await stored_snapshots.latest(self.db, setup.id, snapshots.FORMAT, until)
        if stored is None:
            return Table(setup=setup)
        return snapshots.load(setup, stored, await self.people(snapshots.player_ids(stored)))

    async def save_snapshot(self, table: Table) -> None:
        # The one before stays, for a socket that resumes from just before this one.
        keep_from = table.seq - 2 * snapshots.SNAPSHOT_EVERY
        state = snapshots.dump(table)
        await stored_snapshots.add(
            self.db, table.setup.id, table.seq, snapshots.FORMAT, state, keep_from
        )

    async def since(self, table: Table) -> AsyncIterator[tuple[Event, Table]]:
        """Each event that the log has after `table`, with the table that it leaves."""
        later = list(map(read_event, await self.store.events(table.setup.id, table.seq)))
        people = await self.people(id for event in later for id in events.player_ids(event))
        for count, event in enumerate(later, 1):
            table = apply_event(table, event, people)
            yield event, table
            if count % YIELD_EVERY == 0:
                await asyncio.sleep(0)

    async def write(self, before: Table, event: Event) -> Table:
        """Commit `event`, or raise `SeqConflict` if `before` is no longer how the table stands."""
        event, table = await self._apply(before, event)
        if isinstance(event, events.Moved) and not table.ending:
            await self.store.append(_entry(event, table))
            return table
        if not table.ending:
            # When a tournament's round starts, hundreds sit down, and moves wait behind them.
            await self.db.write_at_once(partial(self._store, event=event, table=table))
            return table
        # A tournament's results wait for one another anyway. Here, no move waits behind them.
        turn = self._result_turn if table.setup.fixture else nullcontext()
        async with turn, self.db.write() as transaction:
            return await self._write_applied(transaction, before, event, table)

    async def write_in(self, transaction: Transaction, before: Table, event: Event) -> Table:
        """As `write`, as part of a larger transaction."""
        return await self._write_applied(transaction, before, *await self._apply(before, event))

    async def _apply(self, before: Table, event: Event) -> tuple[Event, Table]:
        people = await self.people(events.player_ids(event))
        return apply_new_event(before, event, people, self.deals)

    async def _write_applied(
        self, transaction: Transaction, before: Table, event: Event, table: Table
    ) -> Table:
        if table.ending and not before.ending:
            for subscriber in self.on_match_ended:
                if ratings := await subscriber(transaction, table):
                    event, table = await self._apply(before, replace(event, ratings=ratings))
            self.db.after_commit(transaction, partial(self._report_ending, table))
        await transaction.run_sync(self._store, event, table)
        return table

    def _store(self, connection: Connection, event: Event, table: Table) -> None:
        if isinstance(event, events.Sat):
            for player_id in events.player_ids(event):
                still_playing(players.lock_now(connection, player_id))
        self.store.append_in(connection, _entry(event, table))
        if not isinstance(event, events.RematchAsked):
            self.store.set_seats(connection, table.setup.id, _seat_rows(table))

    def _report_ending(self, table: Table) -> None:
        self.context.metrics.endings.labels(table.ending).inc()
        logger.info("table closed", extra={"table": table.setup.id, "ending": table.ending})


def _entry(event: Event, table: Table) -> Entry:
    # The process that makes a bot's turn due starts on it at once, so it holds the lease.
    due_at = event.at + LEASE_SECONDS if table.server_moves else table.due_at()
    return Entry(table.setup.id, store_event(event), table.status, due_at, len(table.sheet))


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
