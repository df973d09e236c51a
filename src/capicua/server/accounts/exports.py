"""What a player may take away: a table's record, and all that is stored about them."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import replace
from datetime import UTC, datetime

from pydantic_core import to_json

from capicua.notation import Record, write_record
from capicua.server import limits
from capicua.server.context import Context
from capicua.server.players.service import Player
from capicua.server.ratings import history
from capicua.server.ratings.profiles import Profiles
from capicua.server.tables.cache import TableCache
from capicua.server.tables.store import chat
from capicua.table.state import Table


def table_record(table: Table) -> str:
    """The finished rounds only: the round in play is still secret."""
    assert table.whole
    rounds = table.match.rounds if table.match else ()
    names = [
        seat.person.shown if seat.person else f"{seat.bot} bot" if seat.bot else "open"
        for seat in table.seats
    ]
    quitters = [(s.forfeited_at, n) for n, s in enumerate(table.seats) if s.forfeited_at]
    record = Record.of(
        table.rules,
        rounds,
        names,
        date=datetime.fromtimestamp(table.changed_at, UTC).date().isoformat(),
        forfeits=[seat for _, seat in sorted(quitters)] if table.winners is not None else (),
    )
    proved = (each.proved_by(table.proofs[each.number - 1]) for each in record.rounds)
    return write_record(replace(record, rounds=tuple(proved)))


class Exports:
    def __init__(self, context: Context, cache: TableCache, profiles: Profiles) -> None:
        self.context = context
        self.cache = cache
        self.profiles = profiles

    async def record(self, table: Table) -> str:
        return await asyncio.to_thread(table_record, await self.cache.whole(table))

    async def of_player(self, player: Player) -> AsyncIterator[bytes]:
        """One JSON object, a table at a time, since there may be thousands."""
        db = self.context.db
        self.context.limiter.spend("exports", limits.EXPORTS, player.id)
        profile = await self.profiles.mine(player)
        head = {
            "name": player.name,
            "username": player.username,
            "since": profile["since"],
            "games": profile["games"],
            "chat": [row._asdict() for row in await chat.of_player(db, player.id)],
        }
        return self._parts(to_json(head), player, await history.codes(db, player.id))

    async def _parts(self, head: bytes, player: Player, codes: list[str]) -> AsyncIterator[bytes]:
        yield head.removesuffix(b"}") + b',"tables":['
        for number, code in enumerate(codes):
            table = await self.cache.get(code)
            seat = table.seat_of(player)
            entry = {
                "code": code,
                "status": table.status,
                "seat": seat,
                "result": None if seat is None else table.result(seat),
                "rating": None if seat is None else table.seats[seat].rating,
                "rating_change": None if seat is None else table.seats[seat].rating_change,
                "record": await self.record(table),
            }
            yield (b"," if number else b"") + to_json(entry)
        yield b"]}"
