"""What the server does unasked: bots' moves, timeouts, and closing abandoned tables.

Each is a table whose `due_at` has come. Any process may take it, and writes by the same path as
a player, so that it happens once however many try.
"""

import logging

from capicua.server.errors import Unavailable
from capicua.server.services.context import Context
from capicua.server.services.events import next_event
from capicua.server.services.journal import LEASE_SECONDS
from capicua.server.services.rooms import Rooms
from capicua.server.services.table import Table
from capicua.server.services.thinkers import Thinkers
from capicua.server.store import servers
from capicua.server.store.database import cause
from capicua.server.store.log import Event

SWEEP_SECONDS = 0.5
PULSE_SECONDS = 1
# A silence this long is an outage: of the database, of this process or of another.
OUTAGE_SECONDS = 4
TABLES_PER_SWEEP = 200

TIMEOUTS_TO_FORFEIT = 3
PLAIN_LEVEL = "greedy"

logger = logging.getLogger(__name__)


class Timekeeper:
    def __init__(self, context: Context, rooms: Rooms, thinkers: Thinkers) -> None:
        self.context = context
        self.rooms = rooms
        self.thinkers = thinkers
        self._tending: set[str] = set()
        self._swept_at = context.now()
        self._cut_off = False
        rooms.on_change = self._changed

    async def sweep(self) -> None:
        context, now = self.context, self.context.now()
        try:
            codes = await context.log.lease_due(now, now + LEASE_SECONDS, TABLES_PER_SWEEP)
        except Unavailable as error:
            if not self._cut_off:
                logger.error("the database is not answering", extra={"cause": cause(error)})
            self._cut_off = True
            return
        now = context.now()
        if self._cut_off or now - self._swept_at > OUTAGE_SECONDS:
            logger.log(logging.WARNING if self._cut_off else logging.INFO, "clocks start afresh")
            context.resumed_at = now
        self._swept_at, self._cut_off = now, False
        for code in codes:
            self._start(code, leased=True)

    async def pulse(self) -> None:
        """The players of a server that has died need time to reach another."""
        context, now = self.context, self.context.now()
        last = await servers.pulse(context.db, context.notices.process, now, now - OUTAGE_SECONDS)
        if last is not None:
            context.resumed_at = max(context.resumed_at, last + OUTAGE_SECONDS)

    def _changed(self, table: Table) -> None:
        if table.plays_itself:
            self._start(table.code, leased=False)

    def _start(self, code: str, leased: bool) -> None:
        if code not in self._tending:
            self._tending.add(code)
            self.context.spawn(self._tend(code, leased))

    async def _tend(self, code: str, leased: bool) -> None:
        context = self.context
        try:
            table = await self.rooms.get(code, fresh=leased)
            due_at = table.due_at(context.resumed_at)
            if leased and not table.plays_itself and (due_at is None or due_at > context.now()):
                await context.log.postpone(table.setup.id, table.seq, due_at)
                table = await self.rooms.get(code, fresh=False)
            while event := await self._due_event(table):
                table = await self._submit(code, event)
        finally:
            self._tending.discard(code)

    async def _submit(self, code: str, event: Event) -> Table:
        return await self.rooms.change(
            code, lambda room: event if room.table.seq + 1 == event.seq else None
        )

    async def _due_event(self, table: Table) -> Event | None:
        now, turn, unasked = self.context.now, table.turn, table.plays_itself
        due_at = table.due_at(self.context.resumed_at)
        if due_at is None or (due_at > now() and not unasked):
            return None
        view = table.match.view(turn) if table.match else None
        if turn is None or view is None or not (unasked or table.setup.clock):
            return next_event(
                table, "close", now(), why="left" if table.host_is_away else "expired"
            )
        seat = table.seats[turn]
        if not unasked and table.setup.rated and not seat.moved:
            # They may not know that the match has begun.
            return next_event(table, "close", now(), turn, why="no-show")
        if not unasked and seat.timeouts + 1 >= TIMEOUTS_TO_FORFEIT:
            return next_event(table, "forfeit", now(), turn, why="timeouts")
        level, metrics = seat.bot or PLAIN_LEVEL, self.context.metrics
        with metrics.thinking_seconds.labels(level).time():
            action = await self.thinkers.choose(level, view, table.setup.host_id)
        kind = "action" if seat.bot else "timeout"
        return next_event(table, kind, now(), turn, action, strike=None if unasked else True)
