"""Where a player must be: for programs, and for the notice on every page."""

import asyncio
import time
from typing import Any, Literal

from typing_extensions import TypedDict

from capicua.server.players.service import Player
from capicua.server.tables.awaited import AwaitedJson
from capicua.server.tables.cache import TableCache
from capicua.server.tournaments.log import TournamentLog
from capicua.server.tournaments.online import store, timing
from capicua.server.tournaments.stored import StoredTournament
from capicua.tournaments.state import Table

TOURNAMENTS_READ = 5
# For each table: to open it, which comes first, and for its players' pages to load.
OPENING_SECONDS = 0.01
CALL_SECONDS = 0.15
# About ten times what drawing the tournament's page costs, which leaves the rest for moves.
REFRESH_SECONDS_AN_ENTRANT = 0.0006

SeatStatus = Literal["play", "wait", "no-partner", "out", "finished"]


class TournamentSeatJson(TypedDict):
    code: str
    name: str
    status: SeatStatus
    round: int
    """The latest drawn, or 0."""
    table: str | None
    """The code of their match, while it has no result."""
    next_round_in: float | None
    """Seconds, if that is known."""


def _own_table(stored: StoredTournament, player: int | None) -> Table | None:
    """In the latest round, while it has no result."""
    state, entrant = stored.state, stored.state.entrant_of(player)
    table = state.rounds[-1].table_of(entrant.id) if entrant and state.rounds else None
    return None if table is None or table.result else table


def seat_json(stored: StoredTournament, player: int | None, now: float) -> TournamentSeatJson:
    state, entrant = stored.state, stored.state.entrant_of(player)
    table = _own_table(stored, player)
    match = table.code if table else None
    status: SeatStatus = "wait"
    if state.finished:
        status = "finished"
    elif match:
        status = "play"
    elif entrant is None or entrant.withdrawn:
        status = "out"
    elif state.lacks_partner(entrant):
        status = "no-partner"
    next_at = timing.next_round_at(stored)
    return {
        "code": stored.code,
        "name": state.settings.name,
        "status": status,
        "round": len(state.rounds),
        "table": match,
        "next_round_in": None if next_at is None else round(max(next_at - now, 0), 1),
    }


def page_values(stored: StoredTournament, player: Player | None, now: float) -> dict[str, Any]:
    """For templates/online.html."""
    seat = seat_json(stored, player.id if player else None, now)
    return {"online_seat": seat, "arrival_minutes": timing.ARRIVAL_SECONDS // 60}


class Calls:
    def __init__(self, log: TournamentLog, tables: TableCache) -> None:
        self.log = log
        self.tables = tables
        self._next_refresh = 0.0

    async def wait(
        self, stored: StoredTournament, player: int | None, seconds: float
    ) -> TournamentSeatJson:
        """The player's seat, once they need wait no longer or the time is up."""
        until = time.monotonic() + seconds
        while True:
            delay, left = self._delay(stored, player), until - time.monotonic()
            seat = seat_json(stored, player, self.log.context.now())
            if delay > max(left, 0):
                await asyncio.sleep(left)
                return seat | {"status": "wait", "table": None}
            if delay:
                opening = stored.state.rounds[-1].opened_at is None
                await asyncio.sleep(delay)
                stored = await self.log.get(stored.code)
                if opening:
                    continue
                seat = seat_json(stored, player, self.log.context.now())
            if seat["status"] != "wait" or time.monotonic() >= until:
                return seat
            stored = await self.log.wait(stored.code, stored.state.seq, until - time.monotonic())

    async def for_page(
        self, stored: StoredTournament, player: int | None, shown: int, seconds: float
    ) -> tuple[int, str | None]:
        """The `seq` that a page which has `shown` should catch up to, and its reader's table.

        Pages take turns, and one that would wait over `seconds` is told that nothing changed.
        """
        state = stored.state
        if state.settings.venue != "online" or state.seq == shown:
            return state.seq, None
        if _own_table(stored, player):
            table = (await self.wait(stored, player, seconds))["table"]
            return state.seq if table else shown, table
        if state.is_staff(player):
            return state.seq, None
        now = time.monotonic()
        turn = max(now, self._next_refresh)
        if turn > now + seconds:
            await asyncio.sleep(seconds)
            return shown, None
        self._next_refresh = turn + REFRESH_SECONDS_AN_ENTRANT * len(state.entrants)
        await asyncio.sleep(turn - now)
        return state.seq, None

    def _delay(self, stored: StoredTournament, player: int | None) -> float:
        """Tables are called one after another, or the last to arrive would stall the first."""
        if (table := _own_table(stored, player)) is None:
            return 0
        round = stored.state.rounds[-1]
        if round.opened_at is None and timing.unopened(stored.state):
            return OPENING_SECONDS * len(round.tables)
        after = (table.number - 1) * CALL_SECONDS
        return min(max((round.opened_at or 0) + after - self.log.context.now(), 0), after)

    async def add_to(self, answer: AwaitedJson, player: Player) -> None:
        """Adds a table that waits for the player."""
        codes = await store.unfinished_of(self.log.db, player.id, TOURNAMENTS_READ)
        for stored in await self.log.get_all(codes):
            seat = seat_json(stored, player.id, 0)
            code = None if self._delay(stored, player.id) else seat["table"]
            if code and not await self._has_sat(code, player):
                answer["tournament"] = {"name": seat["name"], "round": seat["round"], "table": code}

    async def _has_sat(self, code: str, player: Player) -> bool:
        table = await self.tables.get(code)
        return table.status != "waiting" or table.seat_of(player) is not None
