"""Opening a table, playing at it, and resigning."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any

from capicua.core import legal
from capicua.core.errors import IllegalActionError, quoted
from capicua.core.rules import Rules
from capicua.core.variants import rules as preset
from capicua.i18n.refusals import NOT_YOUR_TURN
from capicua.server import limits
from capicua.server.context import Context
from capicua.server.errors import Conflict, Forbidden, Refusal
from capicua.server.players.service import Player, acting, spend_secret
from capicua.server.tables.cache import CachedTable, TableCache
from capicua.server.tables.opener import Opener, TablePlan
from capicua.server.tables.seating import checked_entropy, occupant_for, read_occupant
from capicua.table.deals import StartPosition
from capicua.table.events import Acted, Event, Forfeited
from capicua.table.record import table_record
from capicua.table.state import Reader, Table
from capicua.table.takebacks import taking_back

RATED_CLOCK = 30
UNFINISHED_SHOWN = 20
ABANDONED_READ = 3


def seated(table: Table, player: Player | None) -> int:
    seat = table.seat_of(player)
    if seat is None:
        raise Forbidden("you have no seat at this table")
    return seat


def resigning(table: Table, seat: int, now: float) -> Event | None:
    if table.seats[seat].forfeited:
        return None
    return Forfeited(seq=table.seq + 1, at=now, seat=seat, why="resigned")


def table_rules(variant: str, options: Mapping[str, Any], seats: int) -> Rules:
    rules = preset(variant, **{"players": seats, **options})
    if rules.players != seats:
        raise Refusal(
            "the rules are for {players} players, but there are {seats} seats",
            players=rules.players,
            seats=seats,
        )
    return rules


class Tables:
    def __init__(self, context: Context, cache: TableCache, opener: Opener) -> None:
        self.context = context
        self.cache = cache
        self.opener = opener

    async def get(self, code: str) -> Table:
        return await self.cache.get(code)

    async def unfinished(
        self, player: Reader, limit: int | None = UNFINISHED_SHOWN, *, practice: bool = True
    ) -> list[Table]:
        codes = await self.cache.event_log.store.unfinished(player.id, limit, practice=practice)
        return [await self.get(code) for code in codes]

    async def called_off(self, player: Player, within: float) -> list[Table]:
        """The latest rated matches, of the last `within` seconds, in which they never moved."""
        store, since = self.cache.event_log.store, self.context.now() - within
        tables = [
            await self.get(c) for c in await store.abandoned(player.id, since, ABANDONED_READ)
        ]
        return [table for table in tables if table.closed == ("no-show", table.seat_of(player))]

    async def record(self, table: Table) -> str:
        return await asyncio.to_thread(table_record, await self.cache.whole(table))

    async def create(
        self,
        player: Player,
        variant: str,
        options: Mapping[str, Any],
        seats: Sequence[str],
        *,
        clock: int | None = None,
        rated: bool = False,
        public: bool = False,
        entropy: str | None = None,
    ) -> Table:
        rules = table_rules(variant, options, len(seats))
        return await self.open(
            player, rules, seats, clock=clock, rated=rated, public=public, entropy=entropy
        )

    async def open(
        self,
        player: Player,
        rules: Rules,
        seats: Sequence[str],
        *,
        clock: int | None = None,
        rated: bool = False,
        public: bool = False,
        entropy: str | None = None,
        position: StartPosition | None = None,
    ) -> Table:
        """`seats` has "me", "open" or "bot:LEVEL" for each player."""
        self.context.limiter.spend("tables", limits.TABLES, player.id)
        occupants = [
            occupant_for(player, entropy) if s == "me" else read_occupant(s) for s in seats
        ]
        check_setup(rules, seats, clock, rated)
        async with acting(self.context.db, player) as (transaction, _):
            plan = TablePlan(
                rules=rules,
                seats=occupants,
                secret=await spend_secret(transaction, player),
                host_id=player.id,
                clock=clock or (RATED_CLOCK if rated else None),
                rated=rated,
                public=public,
                position=position,
            )
            return await self.opener.open(transaction, plan)

    async def act(
        self,
        code: str,
        player: Player | None,
        seq: int,
        action_id: str,
        action: str,
        entropy: str | None = None,
    ) -> Table:
        def decide(cached: CachedTable) -> Event | None:
            table = cached.table
            seat = seated(table, player)
            if cached.has_seen(seat, action_id):
                return None
            if seq != table.seq:
                raise Conflict("the table has moved on; look again")
            if table.ending:
                raise IllegalActionError("the match is over")
            if table.match is None:
                raise IllegalActionError("the match has not begun")
            if table.seats[seat].forfeited:
                raise Forbidden("you have left this match")
            if table.turn != seat:
                raise IllegalActionError(NOT_YOUR_TURN)
            return Acted(
                seq=table.seq + 1,
                at=self.context.now(),
                seat=seat,
                action=str(legal.checked(table.match.round, seat, action)),
                action_id=action_id,
                entropy=checked_entropy(entropy),
            )

        with self.context.metrics.action_seconds.time():
            return await self.cache.change(code, decide)

    async def take_back(self, code: str, player: Player, seq: int) -> Table:
        def decide(cached: CachedTable) -> Event:
            table = cached.table
            return taking_back(table, seated(table, player), seq, self.context.now())

        return await self.cache.change(code, decide)

    async def resign(self, code: str, player: Player) -> Table:
        def decide(cached: CachedTable) -> Event | None:
            table = cached.table
            seat = seated(table, player)
            if table.ending and not table.seats[seat].forfeited:
                raise Conflict("the match is over")
            if table.match is None:
                raise Conflict("the match has not begun")
            return resigning(table, seat, self.context.now())

        return await self.cache.change(code, decide)


def check_setup(rules: Rules, seats: Sequence[str], clock: int | None, rated: bool) -> None:
    if seats.count("me") > 1:
        raise Refusal("you can take only one seat")
    people = seats.count("me") + seats.count("open")
    if not people:
        raise Refusal("a table needs at least one person")
    check_clock(clock)
    if rated and people < len(seats):
        raise Refusal("a rated table is for people only")
    if rated:
        check_ratable(rules)


def check_ratable(rules: Rules) -> None:
    if rules != preset(rules.variant, players=rules.players, teams=rules.teams):
        raise Refusal("a rated table plays by the game's default rules")


def check_clock(clock: int | None) -> None:
    least, most = limits.CLOCK_SECONDS
    if clock is not None and not least <= clock <= most:
        raise Refusal(
            "a clock gives from {least} to {most} seconds a turn, not {value}",
            least=least,
            most=most,
            value=quoted(clock),
        )
