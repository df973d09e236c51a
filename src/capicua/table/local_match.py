"""A match that is kept on one device: a table's event log as text, and the computer's moves.

The text is JSON Lines: a `Header`, then each event as `stored.py` has it. It is users' data, so
what a release has written must always read.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from hashlib import sha256
from typing import Any, Self

from capicua.bots.opponents import OPPONENTS, level_of
from capicua.core import legal
from capicua.core.errors import CapicuaError, IllegalActionError, quoted
from capicua.core.first_options import every_release_plays, stored_rules
from capicua.core.proof import Proof
from capicua.core.rules import Rules
from capicua.table.apply import apply_event, apply_new_event
from capicua.table.bot_seats import seat_bots
from capicua.table.deals import Dealt
from capicua.table.events import Acted, Event, Forfeited, Occupant, Opened
from capicua.table.levels import NETWORK, bot_without_search, offered_levels, playable
from capicua.table.state import Person, Setup, Table
from capicua.table.stored import StoredEvent, read_event, store_event
from capicua.table.takebacks import taking_back

# Format 2 added the daily deal, takebacks and opponents. Format 3 added rules, and 4 the network.
# A match has the lowest that it needs, since a browser's stored app may be an older release.
FORMAT = 4
LOCAL_LEVELS = offered_levels(searches=False)
LOCAL_BOTS = (*LOCAL_LEVELS, *OPPONENTS)


@dataclass(frozen=True)
class Header:
    code: str
    rules: dict[str, Any]
    names: Sequence[str | None]
    """By seat. The computer has none."""
    seed: str
    """The deals and the computer's choices follow from it."""
    form: str = ""
    """The query that would start another match like it."""
    format: int = FORMAT
    daily: str = ""
    """The ISO date, if it is that day's deal."""

    @property
    def people(self) -> dict[int, Person]:
        """A person's id is their seat."""
        return {n: Person(n, name, None) for n, name in enumerate(self.names) if name is not None}

    def secret(self, purpose: int | str) -> str:
        """One that is revealed says nothing of the others."""
        return sha256(f"{self.seed}/{purpose}".encode()).hexdigest()

    def deals(self, setup: Setup, number: int, proof: Proof) -> Dealt:
        return Dealt(proof.deal(setup.rules, number), self.secret(number + 1))


@dataclass(frozen=True)
class LocalMatch:
    """It holds every secret: hand out only its table's views."""

    header: Header
    table: Table
    text: str

    @classmethod
    def start(cls, header: Header, level: str, now: int) -> Self:
        """The match at its first deal, with the computer at `level` in each seat with no name.

        An opponent's id may stand for the level: it takes the first of those seats.
        """
        rules = Rules(**header.rules)
        bots = (playable(bot, searches=False) for bot in seat_bots(level, len(header.names)))
        seats = {
            seat: Occupant(bot=next(bots)) if name is None else Occupant(seat)
            for seat, name in enumerate(header.names)
        }
        header = replace(header, rules=stored_rules(rules), format=_format(rules, seats.values()))
        empty = cls(header, _empty_table(header), _line(asdict(header)))
        return empty._after(Opened(seq=0, at=now, seats=seats, secret=header.secret(1)))._checked()

    @classmethod
    def read(cls, text: str) -> Self:
        try:
            first, *rest = map(json.loads, text.rstrip("\n").split("\n"))
            if first["format"] > FORMAT:
                raise NewerFormat
            header = Header(**first)
            table, people = _empty_table(header), header.people
            for stored in rest:
                table = apply_event(table, read_event(StoredEvent(*stored)), people)
            return cls(header, table, text)._checked()
        except NewerFormat:
            raise CapicuaError(
                "this was saved by a newer version of Capicúa; reload the page with a connection"
            ) from None
        except (ValueError, LookupError, TypeError, AttributeError, RuntimeError) as error:
            raise CapicuaError("this saved match is damaged, and cannot be opened") from error

    @property
    def shared(self) -> bool:
        """Whether several people pass the device round."""
        return len(self.header.people) > 1

    @property
    def has_hints(self) -> bool:
        """Not against other people, whether they share the device or the day's deal."""
        return not (self.shared or self.header.daily)

    def act(self, seat: int, action: str, now: int) -> Self:
        assert self.table.match
        self._check_playing(seat)
        taken = legal.checked(self.table.match.round, seat, action)
        return self._after(Acted(seq=self.table.seq + 1, at=now, seat=seat, action=str(taken)))

    def take_back(self, seat: int, seq: int, now: int) -> Self:
        self._check_playing(seat)
        return self._after(taking_back(self.table, seat, seq, now))

    def resign(self, seat: int, now: int) -> Self:
        self._check_playing(seat)
        return self._after(Forfeited(seq=self.table.seq + 1, at=now, seat=seat, why="resigned"))

    def play_on(self, now: int) -> Iterator[Self]:
        """The match as it stands, then after each of the computer's actions, until a person's."""
        match = self
        yield match
        while (turn := match.table.turn) is not None and (level := match.table.seats[turn].bot):
            assert match.table.match
            bot = bot_without_search(level, self.header.secret("bots"))
            action = bot.choose(match.table.match.view(turn))
            match = match._after(
                Acted(seq=match.table.seq + 1, at=now, seat=turn, action=str(action))
            )
            yield match

    def _after(self, event: Event) -> Self:
        event, table = apply_new_event(self.table, event, self.header.people, self.header.deals)
        return type(self)(self.header, table, self.text + _line(store_event(event)))

    def _check_playing(self, seat: int) -> None:
        if self.table.ending:
            raise IllegalActionError("the match is over")
        if seat not in self.header.people or self.table.seats[seat].forfeited:
            raise IllegalActionError("you have no seat at this table")

    def _checked(self) -> Self:
        seats = self.table.seats
        if self.table.match is None or not any(seat.person for seat in seats):
            raise CapicuaError("a table needs at least one person")
        for seat in seats:
            if seat.bot and seat.bot not in LOCAL_BOTS:
                raise CapicuaError(
                    "there is no level called {name}; the levels are {levels}",
                    name=quoted(seat.bot),
                    levels=", ".join(LOCAL_LEVELS),
                )
        return self


class NewerFormat(Exception):
    pass


def _format(rules: Rules, seats: Iterable[Occupant]) -> int:
    if any(seat.bot and playable(level_of(seat.bot), searches=False) == NETWORK for seat in seats):
        return 4
    return 2 if every_release_plays(rules) else 3


def _empty_table(header: Header) -> Table:
    rules, daily = Rules(**header.rules), bool(header.daily)
    return Table(setup=Setup(0, header.code, rules, None, None, False, no_takebacks=daily))


def _line(value: object) -> str:
    return json.dumps(value, separators=(",", ":")) + "\n"
