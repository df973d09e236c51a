"""Opening a table, playing at it, resigning, and asking for a rematch."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from capicua.core import legal
from capicua.core.errors import IllegalActionError, quoted
from capicua.core.rules import Rules
from capicua.core.variants import rules as preset
from capicua.server import limits
from capicua.server.errors import Conflict, Forbidden, Refusal, TooMany
from capicua.server.services.context import Context
from capicua.server.services.deals import Preface, new_secret
from capicua.server.services.events import advance, next_event
from capicua.server.services.journal import new_code
from capicua.server.services.lobby import Lobby, checked_entropy, occupant, sitting
from capicua.server.services.players import Person, Player
from capicua.server.services.rooms import Room, Rooms
from capicua.server.services.table import Setup, Table
from capicua.server.store import players
from capicua.server.store.log import Event

RATED_CLOCK = 30
UNFINISHED_SHOWN = 20

logger = logging.getLogger(__name__)


def seated(table: Table, player: Player | None) -> int:
    seat = table.seat_of(player)
    if seat is None:
        raise Forbidden("you have no seat at this table")
    return seat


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
    def __init__(self, context: Context, rooms: Rooms, lobby: Lobby) -> None:
        self.context = context
        self.rooms = rooms
        self.lobby = lobby

    async def get(self, code: str) -> Table:
        return await self.rooms.get(code)

    async def unfinished(self, player: Player, limit: int = UNFINISHED_SHOWN) -> list[Table]:
        return [
            await self.get(code) for code in await self.context.log.unfinished(player.id, limit)
        ]

    async def create(
        self,
        player: Player,
        variant: str,
        options: Mapping[str, Any],
        seats: Sequence[str],
        *,
        clock: int | None = None,
        rated: bool = False,
        entropy: str | None = None,
    ) -> Table:
        rules = table_rules(variant, options, len(seats))
        return await self.open(player, rules, seats, clock=clock, rated=rated, entropy=entropy)

    async def open(
        self,
        player: Player,
        rules: Rules,
        seats: Sequence[str],
        *,
        clock: int | None = None,
        rated: bool = False,
        entropy: str | None = None,
        preface: Preface | None = None,
    ) -> Table:
        """`seats` has "me", "open" or "bot:LEVEL" for each player."""
        self.context.limiter.spend("tables", limits.TABLES, player.id)
        filled = [sitting(player, entropy) if seat == "me" else occupant(seat) for seat in seats]
        _check_setup(rules, seats, clock, rated)
        self.lobby.check_free(filled)
        setup = Setup(
            0, new_code(), rules, player.id, clock or (rated and RATED_CLOCK) or None, rated
        )
        people = {player.id: Person(player.id, player.name, player.username)}
        async with self.context.db.write() as transaction:
            secret = await players.swap_secret(transaction, player.id, new_secret())
            hosted = await self.context.log.count_hosted(transaction, player.id)
            if hosted >= limits.OPEN_TABLES and self.context.limiter.enabled:
                raise TooMany(
                    "you have {limit} unfinished tables; finish or resign one first",
                    limit=limits.OPEN_TABLES,
                )
            table = await self.rooms.journal.open(
                transaction,
                setup,
                people,
                filled,
                secret=secret,
                preface=preface and preface.stored(),
            )
        logger.info("table opened", extra={"table": table.setup.id, "variant": rules.variant})
        return self.rooms.opened(table)

    async def act(
        self,
        code: str,
        player: Player | None,
        seq: int,
        action_id: str,
        action: str,
        entropy: str | None = None,
    ) -> Table:
        def decide(room: Room) -> Event | None:
            table = room.table
            seat = seated(table, player)
            if room.has_seen(seat, action_id):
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
                raise IllegalActionError("it is not your turn")
            played = str(legal.checked(table.match.round, seat, action))
            now, mixed = self.context.now(), checked_entropy(entropy)
            return next_event(table, "action", now, seat, played, action_id, entropy=mixed)

        with self.context.metrics.action_seconds.time():
            return await self.rooms.change(code, decide)

    async def resign(self, code: str, player: Player) -> Table:
        def decide(room: Room) -> Event | None:
            table = room.table
            seat = seated(table, player)
            if table.seats[seat].forfeited:
                return None
            if table.ending:
                raise Conflict("the match is over")
            if table.match is None:
                raise Conflict("the match has not begun")
            return next_event(table, "forfeit", self.context.now(), seat, why="resigned")

        return await self.rooms.change(code, decide)

    async def rematch(self, code: str, player: Player, entropy: str | None = None) -> Table:
        """The next table, with the same seats. The first to ask opens it, and the rest join."""
        self.context.limiter.spend("tables", limits.TABLES, player.id)
        journal, opened = self.rooms.journal, []
        withdrawn = await self._withdrawn_rematch(code)

        def decide(room: Room) -> Event | None:
            table = room.table
            seat = seated(table, player)
            if not table.ending:
                raise Conflict("the match is not over yet")
            if table.rematch not in (None, withdrawn):
                return None
            return next_event(table, "rematch", self.context.now(), seat, code=new_code())

        async def write(before: Table, event: Event) -> Table:
            after = advance(before, event, {})
            setup = before.setup._replace(code=event.data["code"], host_id=player.id)
            people = {seat.person.id: seat.person for seat in before.seats if seat.person}
            seats = _same_seats(before, player, entropy)
            async with self.context.db.write() as transaction:
                await journal.write_in(transaction, event, after)
                # The secret promised for a round that never came deals the first of the rematch.
                table = await journal.open(transaction, setup, people, seats, secret=before.secret)
            opened.append(self.rooms.opened(table))
            return after

        old = await self.rooms.change(code, decide, write)
        return (
            opened[0] if opened else await self.lobby.join(old.rematch or "", player, None, entropy)
        )

    async def _withdrawn_rematch(self, code: str) -> str | None:
        """The code of one that closed undealt. Its secret is unspent, so another may be asked."""
        asked = (await self.get(code)).rematch
        table = await self.get(asked) if asked else None
        return asked if table and table.ending and table.match is None else None


def _same_seats(table: Table, asker: Player, entropy: str | None) -> list[dict[str, Any]]:
    seats: list[dict[str, Any]] = []
    for seat in table.seats:
        if seat.person is None:
            seats.append({"bot": seat.bot} if seat.bot else {})
        elif seat.person.id == asker.id:
            seats.append(sitting(asker, entropy))
        else:
            seats.append({"player": seat.person.id, "reserved": True})
    return seats


def _check_setup(rules: Rules, seats: Sequence[str], clock: int | None, rated: bool) -> None:
    if seats.count("me") > 1:
        raise Refusal("you can take only one seat")
    people = seats.count("me") + seats.count("open")
    if not people:
        raise Refusal("a table needs at least one person")
    least, most = limits.CLOCK_SECONDS
    if clock is not None and not least <= clock <= most:
        raise Refusal(
            "a clock gives from {least} to {most} seconds a turn, not {value}",
            least=least,
            most=most,
            value=quoted(clock),
        )
    if rated and people < len(seats):
        raise Refusal("a rated table is for people only")
    if rated:
        check_ratable(rules)


def check_ratable(rules: Rules) -> None:
    if rules != preset(rules.variant, players=rules.players, teams=rules.teams):
        raise Refusal("a rated table plays by the game's default rules")
