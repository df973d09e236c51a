"""Filling the seats before the deal. The match begins when the last one is taken."""

import re

from capicua import search
from capicua.bots import LEVELS
from capicua.bots.opponents import level_of
from capicua.core.errors import quoted
from capicua.core.proof import ENTROPY_PATTERN
from capicua.server import limits
from capicua.server.context import Context
from capicua.server.errors import Conflict, Forbidden, Refusal
from capicua.server.players import blocks
from capicua.server.players.service import Player
from capicua.server.tables.cache import CachedTable, TableCache
from capicua.server.tables.offers import Offers
from capicua.server.workers.service import Workers
from capicua.table.events import NOBODY, Assigned, Closed, Event, Occupant, Sat, Stood
from capicua.table.levels import playable
from capicua.table.state import Table

_ENTROPY = re.compile(ENTROPY_PATTERN)


def checked_entropy(entropy: str | None) -> str | None:
    if entropy and not _ENTROPY.fullmatch(entropy):
        raise Refusal("entropy is up to 128 letters, digits and the signs + / = _ . -")
    return entropy or None


def occupant_for(player: Player, entropy: str | None) -> Occupant:
    return Occupant(player.id, entropy=checked_entropy(entropy) or "")


def read_occupant(text: str) -> Occupant:
    """From "open" or "bot:LEVEL". An opponent's id may stand for the level."""
    if text == "open":
        return NOBODY
    kind, _, level = text.partition(":")
    if kind == "bot" and level_of(level) in LEVELS:
        return Occupant(bot=playable(level, search.available()))
    raise Refusal(
        "a seat cannot be {seat}; it is me, open, or bot: with one of {levels}",
        seat=quoted(text),
        levels=", ".join(LEVELS),
    )


def leaving(table: Table, player: Player, now: float) -> Event | None:
    """At a table that is waiting."""
    number = table.seat_held_by(player.id)
    if table.setup.host_id == player.id:
        return Closed(seq=table.seq + 1, at=now, seat=number, why="left")
    if number is None or (table.schedule and table.seats[number].reserved):
        return None
    left = Occupant(player.id, reserved=True) if table.schedule else NOBODY
    return Stood(seq=table.seq + 1, at=now, seat=number, seats={number: left})


class Seating:
    def __init__(
        self, context: Context, cache: TableCache, workers: Workers, offers: Offers
    ) -> None:
        self.context = context
        self.cache = cache
        self.workers = workers
        self.offers = offers

    async def join(
        self, code: str, player: Player, seat: int | None = None, entropy: str | None = None
    ) -> Table:
        """Sit down, or move to another seat. Joining again changes nothing."""
        self.context.limiter.spend("seats", limits.TABLES, player.id)
        await self.offers.confirm(code, player)
        return await self.sit(code, player, seat, entropy)

    async def sit(self, code: str, player: Player, seat: int | None, entropy: str | None) -> Table:
        """As `join`, for a caller that has confirmed the others' offers."""
        setup = (await self.cache.get(code, fresh=False)).setup
        public = setup.public and not setup.fixture
        avoided = await blocks.either_way(self.context.db, player.id) if public else set()

        def decide(cached: CachedTable) -> Event | None:
            table = cached.table
            mine = table.seat_of(player)
            if mine is not None and seat in (None, mine):
                return None
            _check_waiting(table)
            if public and mine is None:
                _check_welcome(table, player, avoided)
            held = [n for n, s in enumerate(table.seats) if s.person and s.person.id == player.id]
            free = held + [n for n, s in enumerate(table.seats) if not s.person and not s.bot]
            if table.schedule and (not held or seat not in (None, *held)):
                raise Forbidden("the seats at a tournament's table are given by the draw")
            if seat is None and not free:
                raise Conflict("every seat is taken")
            chosen = free[0] if seat is None else _checked_seat(table, seat)
            if chosen not in free:
                raise Conflict("that seat is taken")
            given = entropy or (None if mine is None else table.entropy[mine])
            seats = {
                n: occupant_for(player, given) if n == chosen else NOBODY for n in (*held, chosen)
            }
            return Sat(seq=table.seq + 1, at=self.context.now(), seat=chosen, seats=seats)

        return await self.cache.change(code, decide)

    async def leave(self, code: str, player: Player) -> Table:
        """Give up a seat, or one kept for a rematch. When the host leaves, the table closes."""

        def decide(cached: CachedTable) -> Event | None:
            table = cached.table
            if table.ending:
                return None
            _check_waiting(table)
            return leaving(table, player, self.context.now())

        return await self.cache.change(code, decide)

    async def assign(self, code: str, host: Player, seat: int | None, text: str) -> Table:
        """The host puts a bot in a seat, or clears it. With no seat named: in every open one."""
        self.context.limiter.spend("seats", limits.TABLES, host.id)
        if text != "open":
            await self.offers.confirm(code, host)

        def decide(cached: CachedTable) -> Event | None:
            table = cached.table
            if table.setup.host_id != host.id:
                raise Forbidden("only the host can change the seats")
            _check_waiting(table)
            new = read_occupant(text)
            if new.bot and table.setup.rated:
                raise Refusal("a rated table is for people only")
            self.workers.check_seatable([new.bot] if new.bot else [], host.id)
            unfilled = [n for n, each in enumerate(table.seats) if each.kind == "open"]
            chosen = unfilled if seat is None else [_checked_seat(table, seat)]
            others = [each for n, each in enumerate(table.seats) if n not in chosen]
            if new.bot and all(each.bot for each in others):
                raise Refusal("a table needs at least one person")
            seats = dict.fromkeys(chosen, new)
            return Assigned(seq=table.seq + 1, at=self.context.now(), seat=seat, seats=seats)

        return await self.cache.change(code, decide)


def _check_waiting(table: Table) -> None:
    if table.ending:
        raise Conflict("this table has closed")
    if table.match:
        raise Conflict("the match has already begun")


def _check_welcome(table: Table, player: Player, avoided: set[int]) -> None:
    """A public table cannot keep its code from anyone, so it keeps them from its seats."""
    there = {table.setup.host_id, *(seat.person.id for seat in table.seats if seat.person)}
    departure = table.departure_of(player)
    if there & avoided or (departure and departure.why == "removed"):
        raise Forbidden("that table has no seat for you")


def _checked_seat(table: Table, seat: int) -> int:
    if not 0 <= seat < len(table.seats):
        raise Refusal("this table's seats are 0 to {last}", last=len(table.seats) - 1)
    return seat
