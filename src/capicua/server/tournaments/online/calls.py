"""Where a player must be: for programs, and for the notice on every page."""

import time
from typing import Literal

from typing_extensions import TypedDict

from capicua.server.players.service import Player
from capicua.server.tables.awaited import AwaitedJson
from capicua.server.tables.cache import TableCache
from capicua.server.tournaments.log import TournamentLog
from capicua.server.tournaments.online import store, timing
from capicua.server.tournaments.stored import StoredTournament

TOURNAMENTS_READ = 5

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


def seat_json(stored: StoredTournament, player: int | None, now: float) -> TournamentSeatJson:
    state, entrant = stored.state, stored.state.entrant_of(player)
    table = state.rounds[-1].table_of(entrant.id) if entrant and state.rounds else None
    match = table.code if table and not table.result else None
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


class Calls:
    def __init__(self, log: TournamentLog, tables: TableCache) -> None:
        self.log = log
        self.tables = tables

    async def wait(
        self, stored: StoredTournament, player: int | None, seconds: float
    ) -> StoredTournament:
        """The tournament once the player need wait no longer, or when the time is up."""
        until = time.monotonic() + seconds
        while seat_json(stored, player, 0)["status"] == "wait" and time.monotonic() < until:
            stored = await self.log.wait(stored.code, stored.state.seq, until - time.monotonic())
        return stored

    async def add_to(self, answer: AwaitedJson, player: Player) -> None:
        """Adds a table that waits for the player, and whether one may soon."""
        codes = await store.unfinished_of(self.log.db, player.id, TOURNAMENTS_READ)
        for stored in await self.log.get_all(codes):
            seat = seat_json(stored, player.id, 0)
            if stored.state.settings.venue != "online" or seat["status"] not in ("play", "wait"):
                continue
            answer["soon"] = True
            if (code := seat["table"]) and not await self._has_sat(code, player):
                answer["tournament"] = {"name": seat["name"], "round": seat["round"], "table": code}

    async def _has_sat(self, code: str, player: Player) -> bool:
        table = await self.tables.get(code)
        return table.status != "waiting" or table.seat_of(player) is not None
