"""Runs online tournaments: draws each round, opens its tables, and finishes.

Every process does this. Each step is decided under the tournament's lock and written in one
transaction, so it happens once, and another process carries on where one died.
"""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from capicua.server.db.database import Transaction
from capicua.server.errors import Conflict, NotFound, TooMany
from capicua.server.tables.cache import CachedTable
from capicua.server.tables.opener import Opener, TablePlan
from capicua.server.tournaments.online import store, timing
from capicua.server.tournaments.online.seats import places
from capicua.server.tournaments.service import Tournaments
from capicua.server.tournaments.stored import StoredTournament
from capicua.table.deals import new_secret
from capicua.table.events import Closed, Occupant
from capicua.table.shared_deals import SharedDeals
from capicua.table.state import Fixture, Schedule
from capicua.tournaments import events
from capicua.tournaments.errors import StateError
from capicua.tournaments.events import Event
from capicua.tournaments.state import Round, Table

SWEEP_SECONDS = 1
# Results and moves wait while a transaction is open.
TABLES_AT_ONCE = 16

_CLOCK_EVENTS = (events.ClockStarted, events.ClockPaused, events.ClockExtended)

# Gives a drawn round's deals, if it is duplicate.
RoundDeals = Callable[[Transaction, StoredTournament, int], Awaitable[SharedDeals | None]]


class Director:
    def __init__(self, tournaments: Tournaments, opener: Opener, deals: RoundDeals) -> None:
        self.tournaments = tournaments
        self.context = tournaments.context
        self.db = tournaments.db
        self.log = tournaments.log
        self.opener = opener
        self.deals = deals
        self._running: set[str] = set()
        self.log.on_appended.append(self._appended)

    async def sweep(self) -> None:
        for code in await store.due(self.db, self.context.now()):
            self._start(code)

    async def advance(self, code: str) -> None:
        """Does all that is due."""
        with suppress(NotFound):
            while self._is_due(stored := await self.log.get(code)):
                if timing.unopened(stored.state):
                    await self._open_tables(code)
                else:
                    await self._end_round(stored)
                if (await self.log.get(code)).state.seq == stored.state.seq:
                    return

    def _is_due(self, stored: StoredTournament) -> bool:
        now = self.context.now()
        due_at = timing.due_at(stored, now)
        return due_at is not None and due_at <= now

    def _start(self, code: str) -> None:
        async def run() -> None:
            try:
                await self.advance(code)
            finally:
                self._running.discard(code)

        if code not in self._running:
            self._running.add(code)
            self.context.spawn(run())

    async def _appended(
        self, transaction: Transaction, stored: StoredTournament, new: Sequence[Event]
    ) -> None:
        if stored.state.settings.venue != "online":
            return
        by_staff = [event for event in new if event.by is not None]
        if any(isinstance(event, _CLOCK_EVENTS) for event in by_staff):
            raise Conflict("online, a round's clock runs by itself")
        await store.set_due(transaction, stored.id, timing.due_at(stored, self.context.now()))
        if any(isinstance(event, events.Scored) for event in by_staff):
            self.db.after_commit(
                transaction, lambda: self.context.spawn(self._close_decided(stored))
            )

    async def _end_round(self, stored: StoredTournament) -> None:
        """Draws the next round, or finishes if there can be none."""
        await self._close_decided(stored)
        if await self._withdraw_banned(stored):
            return
        if stored.state.rounds and timing.is_played_out(stored):
            await self._finish(stored)
            return
        try:
            await self.tournaments.pair(stored.code, None, len(stored.state.rounds) + 1)
        except (StateError, TooMany):
            if stored.state.rounds:
                await self._finish(stored)
        except Conflict:
            # The entries kept changing. It is still due.
            pass

    async def _finish(self, seen: StoredTournament) -> None:
        def decide(stored: StoredTournament) -> Iterable[Event]:
            return [events.Finished()] if stored.state.seq == seen.state.seq else []

        async with self.db.write() as transaction:
            await self.log.append(transaction, seen.code, decide)

    async def _withdraw_banned(self, stored: StoredTournament) -> bool:
        entrant_of = {player: e.id for e in stored.state.active for player in e.players}
        banned = {entrant_of[player] for player in await store.banned_among(self.db, entrant_of)}
        if banned:
            async with self.db.write() as transaction:
                await self.log.append(
                    transaction,
                    stored.code,
                    lambda now: map(events.Withdrew, sorted(banned & now.state.entrants.keys())),
                )
        return bool(banned)

    async def _close_decided(self, stored: StoredTournament) -> None:
        """Stops the matches whose result the staff have entered."""

        def decide(cached: CachedTable) -> Closed | None:
            match, now = cached.table, self.context.now()
            return None if match.ending else Closed(seq=match.seq + 1, at=now, why="decided")

        scored = {table.code for _, table in stored.state.tables() if table.result}
        for row in await store.open_matches(self.db, stored.id):
            if row.code in scored:
                await self.opener.cache.change(row.code, decide)

    async def _open_tables(self, code: str) -> None:
        async with self.db.write() as transaction:
            stored = await self.log.append(transaction, code, _starting_round)
            if stored.state.finished:
                return
            opened, deals = [], {}
            for round, table in timing.unopened(stored.state)[:TABLES_AT_ONCE]:
                if round.number not in deals:
                    deals[round.number] = await self.deals(transaction, stored, round.number)
                plan = table_plan(stored, round, table, self.context.now(), deals[round.number])
                await self.opener.open(transaction, plan)
                opened.append(events.TableOpened(round.number, table.number, plan.code))
            await self.log.append(transaction, code, lambda _: opened)


def _starting_round(stored: StoredTournament) -> Iterable[Event]:
    state, settings = stored.state, stored.state.settings
    if state.finished or not timing.unopened(state):
        return
    if settings.rounds is None and len(state.rounds) == 1:
        yield events.SettingsChanged(replace(settings, rounds=timing.default_rounds(state)))
    if settings.minutes and not any(table.code for table in state.rounds[-1].tables):
        yield events.ClockStarted(len(state.rounds))


def table_plan(
    stored: StoredTournament, round: Round, table: Table, now: float, shared: SharedDeals | None
) -> TablePlan:
    """Its seats are only reserved. Each player sees the first deal's commitment, and then sits
    down with entropy of their own, which also shows that they have come."""
    settings = stored.state.settings
    players = [place.player for place in places(stored.state, table)]
    return TablePlan(
        rules=settings.rules_for(len(table.sides)),
        seats=[Occupant(player, reserved=player is not None) for player in players],
        secret=shared.secret(1) if shared else new_secret(),
        shared=shared,
        clock=settings.clock or timing.DEFAULT_CLOCK,
        public=settings.listed and not shared,
        fixture=Fixture(stored.code, round.number, table.number),
        schedule=Schedule(now + timing.ARRIVAL_SECONDS, round.ends_at),
    )
