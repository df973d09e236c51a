"""What the server does unasked: bots' moves, timeouts, and closing abandoned tables.

Each is a table whose `due_at` has come. Any process may take it, and writes by the same path as
a player, so that it happens once however many try.
"""

import logging

from capicua.bots.opponents import level_of
from capicua.server.context import Context
from capicua.server.db import heartbeats
from capicua.server.db.database import cause
from capicua.server.errors import Unavailable
from capicua.server.tables.cache import TableCache
from capicua.server.tables.event_log import LEASE_SECONDS
from capicua.server.workers.service import Workers
from capicua.table.apply import REPLACEMENT_LEVEL
from capicua.table.events import Acted, Assigned, Closed, Event, Forfeited, Occupant, TimedOut
from capicua.table.levels import LEARNS_HABITS
from capicua.table.state import Table

SWEEP_SECONDS = 0.5
HEARTBEAT_SECONDS = 1
# A silence this long is an outage: of the database, of this process or of another.
OUTAGE_SECONDS = 4
TABLES_PER_SWEEP = 200

TIMEOUTS_TO_FORFEIT = 3
TIMEOUT_LEVEL = "greedy"

logger = logging.getLogger(__name__)


def without_no_shows(table: Table, now: float) -> Event:
    """A tournament's match is forfeited, unless two sides have come and bots can fill the rest."""
    if len(table.sides_present) < 2:
        return Closed(seq=table.seq + 1, at=now, why="no-show")
    empty = (number for number, seat in enumerate(table.seats) if seat.kind == "open")
    bots = dict.fromkeys(empty, Occupant(bot=REPLACEMENT_LEVEL))
    return Assigned(seq=table.seq + 1, at=now, seats=bots)


class Scheduler:
    def __init__(self, context: Context, cache: TableCache, workers: Workers) -> None:
        self.context = context
        self.cache = cache
        self.workers = workers
        self._running: set[str] = set()
        self._swept_at = context.now()
        self._database_away = False
        self.store = cache.event_log.store
        cache.on_change.append(self._changed)

    async def sweep(self) -> None:
        context, now = self.context, self.context.now()
        try:
            codes = await self.store.lease_due(now, now + LEASE_SECONDS, TABLES_PER_SWEEP)
        except Unavailable as error:
            if not self._database_away:
                logger.error("the database is not answering", extra={"cause": cause(error)})
            self._database_away = True
            return
        now = context.now()
        if self._database_away or now - self._swept_at > OUTAGE_SECONDS:
            logger.log(
                logging.WARNING if self._database_away else logging.INFO, "clocks start afresh"
            )
            context.resumed_at = now
        self._swept_at, self._database_away = now, False
        for code in codes:
            self._start(code, leased=True)

    async def heartbeat(self) -> None:
        """The players of a server that has died need time to reach another."""
        context, now = self.context, self.context.now()
        last = await heartbeats.heartbeat(
            context.db, context.notifications.process, now, now - OUTAGE_SECONDS
        )
        if last is not None:
            context.resumed_at = max(context.resumed_at, last + OUTAGE_SECONDS)

    def _changed(self, table: Table) -> None:
        if table.server_moves:
            self._start(table.code, leased=False)

    def _start(self, code: str, leased: bool) -> None:
        if code not in self._running:
            self._running.add(code)
            self.context.spawn(self._run_due(code, leased))

    async def _run_due(self, code: str, leased: bool) -> None:
        context = self.context
        try:
            table = await self.cache.get(code, fresh=leased)
            due_at = table.due_at(context.resumed_at)
            if leased and not table.server_moves and (due_at is None or due_at > context.now()):
                await self.store.postpone(table.setup.id, table.seq, due_at)
                table = await self.cache.get(code, fresh=False)
            while event := await self._due_event(table):
                table = await self._submit(code, event)
        finally:
            self._running.discard(code)

    async def _submit(self, code: str, event: Event) -> Table:
        return await self.cache.change(
            code, lambda cached: event if cached.table.seq + 1 == event.seq else None
        )

    async def _due_event(self, table: Table) -> Event | None:
        now, turn, server_moves = self.context.now, table.turn, table.server_moves
        due_at = table.due_at(self.context.resumed_at)
        if due_at is None or (due_at > now() and not server_moves):
            return None
        match, seq = table.match, table.seq + 1
        if table.schedule and match is None:
            return without_no_shows(table, now())
        if turn is None or match is None or not (server_moves or table.setup.clock):
            return Closed(seq=seq, at=now(), why="expired")
        seat = table.seats[turn]
        if not server_moves and table.setup.rated and not seat.moved:
            # They may not know that the match has begun.
            return Closed(seq=seq, at=now(), seat=turn, why="no-show")
        if not server_moves and seat.timeouts + 1 >= TIMEOUTS_TO_FORFEIT:
            return Forfeited(seq=seq, at=now(), seat=turn, why="timeouts")
        bot, metrics = seat.bot or TIMEOUT_LEVEL, self.context.metrics
        view = match.view(turn, earlier=level_of(bot) in LEARNS_HABITS)
        with metrics.thinking_seconds.labels(level_of(bot)).time():
            action = await self.workers.choose(bot, view, table.setup.host_id)
        if seat.bot:
            return Acted(seq=seq, at=now(), seat=turn, action=action)
        return TimedOut(seq=seq, at=now(), seat=turn, action=action, counted=not server_moves)
