"""Finding a replay, keeping an upload, and trying a move again."""

import asyncio
import re
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from random import Random
from weakref import WeakValueDictionary

from capicua.core.errors import CapicuaError
from capicua.core.tiles import Tile
from capicua.core.view import View
from capicua.notation import read_record, write_record
from capicua.notation.unseen.random_deal import random_deal
from capicua.server import limits
from capicua.server.analysis.replay import Replay
from capicua.server.analysis.store import uploads
from capicua.server.context import Context
from capicua.server.errors import NotFound, Refusal, TooLarge
from capicua.server.players.service import Player
from capicua.server.tables.service import Tables
from capicua.table.deals import StartPosition
from capicua.table.state import Table

# An upload's code is a hash of it, so only someone who has the record or the link can find it.
UPLOAD_CODE = re.compile(r"[0-9a-f]{20}")
DEFAULT_LEVEL = "hard"


class Replays:
    def __init__(self, context: Context, tables: Tables) -> None:
        self.context = context
        self.tables = tables
        self._read = lru_cache(maxsize=16)(read_record)
        self._reading = asyncio.Lock()
        self._opening: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def get(self, code: str) -> Replay:
        if not UPLOAD_CODE.fullmatch(code):
            return await self.of_table(await self.tables.get(code))
        text = await uploads.text_of(self.context.db, code)
        if text is None:
            raise NotFound("that record is not here; upload it again")
        async with self._reading:
            return Replay(code, await asyncio.to_thread(self._read, text), None)

    async def of_table(self, table: Table) -> Replay:
        return await asyncio.to_thread(Replay.of_table, await self.tables.cache.whole(table))

    async def upload(self, data: bytes, address: str) -> str:
        """Keep a record, without its comments, and give its code."""
        self.context.limiter.spend("uploads", limits.UPLOADS, address)
        async with self._reading:
            text = await asyncio.to_thread(_written_out, data)
        code = sha256(text.encode()).hexdigest()[:20]
        await uploads.add(self.context.db, code, text, self.context.now(), limits.KEPT_UPLOADS)
        return code

    async def try_again(self, replay: Replay, player: Player, number: int, at: int) -> Table:
        """A table against the computer, with `player` to take that action afresh.

        While they have such a table and have not moved at it, asking again gives that one.
        """
        round_ = replay.round(number)
        if not 0 <= at < len(round_.actions):
            raise NotFound("this round has no such move")
        if round_.ending is None:
            raise Refusal("only a round that is over can be tried again")
        if not round_.knows(round_.actions[at][0], at):
            raise Refusal("the record does not tell the hand that made this move")
        bots = [seat.bot for seat in replay.table.seats] if replay.table else []
        levels = bots or [None] * len(replay.record.players)
        seats = [f"bot:{level or DEFAULT_LEVEL}" for level in levels]
        seat, rules = round_.actions[at][0], replay.record.rules
        seats[seat] = "me"
        taken = tuple(str(action) for _, action in round_.actions[:at])
        position = StartPosition(round_.view(None, 0).opening, random_deal(round_, Random()), taken)
        view = position.replay(rules).view(seat)
        async with self._opening.setdefault(player.id, asyncio.Lock()):
            for table in await self.tables.unfinished(player):
                if _waits_at(table, player, view, round_.hands(at)):
                    return table
            return await self.tables.open(player, rules, seats, position=position)


def _waits_at(
    table: Table, player: Player, view: View, hands: Sequence[Sequence[Tile | None]]
) -> bool:
    """Whether the table was opened at that position, as far as it is known, and is still there."""
    if table.seq or not table.match or table.view(table.seat_of(player)) != view:
        return False
    dealt = table.match.round.hands
    return all(set(known) <= {*held, None} for known, held in zip(hands, dealt, strict=True))


def _written_out(data: bytes) -> str:
    record = read_record(data)
    if not record.rounds:
        raise CapicuaError("the record has no round")
    text = write_record(record)
    if len(text.encode()) > limits.KEPT_UPLOAD_BYTES:
        raise TooLarge("that record is too long to keep here")
    return text
