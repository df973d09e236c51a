"""A table as it stands after some event of its log. It holds every secret: send only views."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Protocol

from capicua.core.match import Match
from capicua.core.proof import Proof
from capicua.core.rules import Rules
from capicua.core.view import View
from capicua.table.shared_deals import SharedDeals

Status = Literal["waiting", "playing", "finished"]
Ending = Literal["played", "forfeit", "abandoned"]
Outcome = Literal["win", "loss", "draw"]
WhyForfeited = Literal["resigned", "timeouts"]
WhyClosed = Literal["left", "expired", "no-show", "operator", "decided"]

DAY = 86_400
WAITING_EXPIRES = DAY
PLAYING_EXPIRES = 30 * DAY
# One who asked and walked away must not lose rating when the other accepts hours later.
RATED_REMATCH_EXPIRES = 90
# The least time to reach a tournament's table after an outage.
ARRIVAL_AFTER_OUTAGE = 30


NAMELESS = "?"


class Reader(Protocol):
    """Whoever is looking at a table."""

    @property
    def id(self) -> int: ...


class Person(NamedTuple):
    """A player as the others see them. One who has deleted their data has an empty name."""

    id: int
    name: str
    username: str | None

    @property
    def shown(self) -> str:
        return self.name or NAMELESS


People = Mapping[int, Person]


class Seat(NamedTuple):
    person: Person | None = None
    bot: str | None = None
    """The level or the opponent that plays here: with a person too, it is finishing for them."""
    reserved: bool = False
    """Kept for `person`, who has not sat down yet."""
    moved: bool = False
    """Whether `person` has taken an action of their own."""
    shown_at: float = 0
    """When this seat's page should have shown all that has happened, and so its clock may start."""
    timeouts: int = 0
    forfeited: WhyForfeited | None = None
    forfeited_at: float | None = None
    bot_from: Sequence[int] | None = None
    """Once a bot has taken over: the round, and how many of its moves came before that."""
    rating: int | None = None
    """After a rated match."""
    rating_change: int | None = None

    @property
    def kind(self) -> Literal["human", "bot", "open"]:
        if self.person and not self.reserved:
            return "human"
        return "bot" if self.bot else "open"

    def with_person(self, person: Person | None) -> "Seat":
        """No seat is kept for one who has deleted their data."""
        erased = person is not None and not person.name
        return Seat() if self.reserved and erased else self._replace(person=person)


class Fixture(NamedTuple):
    """A table's place in a tournament."""

    tournament: str
    """Its code."""
    round: int
    number: int


class Schedule(NamedTuple):
    """The times of a tournament's table."""

    starts_by: float
    """Whoever has not sat down by then forfeits."""
    ends_at: float | None = None
    """The first round to end after this is the last."""


class Setup(NamedTuple):
    """What never changes about a table."""

    id: int
    code: str
    rules: Rules
    host_id: int | None
    clock: int | None
    rated: bool
    no_takebacks: bool = False
    public: bool = False
    """The lobby may list it, and so anyone may have its code."""
    fixture: Fixture | None = None
    shared: SharedDeals | None = None
    """In duplicate. Who may then see what is decided in `seal.py`."""


class Last(NamedTuple):
    """The latest event, as far as everyone may know it."""

    kind: str
    seat: int | None = None
    action: str | None = None
    ended_round: bool = False


class Closure(NamedTuple):
    """Its host left, its time ran out, `seat` never moved or players never came, the operator
    closed it, or a tournament's staff decided its result."""

    why: WhyClosed
    seat: int | None


class Departure(NamedTuple):
    """Someone who had a seat before the deal, and has it no longer."""

    player_id: int
    seat: int
    why: Literal["left", "declined", "removed"]


class SheetLine(NamedTuple):
    """A finished round, as the score sheet has it."""

    round: int
    winner: int | None
    ending: str
    points: tuple[int, ...]
    scores: tuple[int, ...]


class Chosen(NamedTuple):
    """An action that a lone player picked from several."""

    seq: int
    """Of its event."""
    moves: int
    """How many of the round's came before it."""


@dataclass(slots=True, kw_only=True)
class Table:
    """Only `apply.py` changes one, and only while it is making it."""

    setup: Setup
    seq: int = -1
    last: Last = Last("open")  # noqa: RUF009 - a tuple
    changed_at: float = 0
    seats: tuple[Seat, ...] = ()
    departures: tuple[Departure, ...] = ()
    match: Match | None = field(default=None, repr=False)
    """Of its finished rounds it may hold only the latest: see `whole`."""
    sheet: tuple[SheetLine, ...] = field(default=(), repr=False)
    proofs: tuple[Proof | None, ...] = field(default=(), repr=False)
    """One for each round dealt, or `None` for a deal that was copied or is not held."""
    secret: str = field(default="", repr=False)
    """Of the next deal."""
    entropy: tuple[str, ...] = field(default=(), repr=False)
    """By seat, for the next deal."""
    winners: tuple[int, ...] | None = None
    ending: Ending | None = None
    closed: Closure | None = None
    rematch: str | None = None
    is_rematch: bool = False
    rematch_of: str | None = None
    from_position: bool = False
    """It began in the middle of another match, so it is in nobody's statistics."""
    chosen: tuple[Chosen, ...] = field(default=(), repr=False)
    """What can be taken back, the latest last: see `takebacks.py`."""
    taken_back: bool = False
    """Whether any move of the match was."""
    schedule: Schedule | None = None
    on_time: bool = False
    """Whether the time limit ended the match."""
    open_deals: int = 0
    """How many shared deals are known to be open. No event sets it: see `seal.py`."""

    @property
    def code(self) -> str:
        return self.setup.code

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def status(self) -> Status:
        return "finished" if self.ending else "playing" if self.match else "waiting"

    @property
    def turn(self) -> int | None:
        return self.match.turn if self.match and not self.ending else None

    @property
    def scores(self) -> tuple[int, ...]:
        return self.match.scores if self.match else (0,) * self.rules.sides

    @property
    def whole(self) -> bool:
        """Whether `match` holds every finished round. One read from a snapshot does not."""
        return self.match is None or len(self.match.rounds) == len(self.sheet)

    @property
    def practice(self) -> bool:
        """One person against the computer."""
        kinds = [seat.kind for seat in self.seats]
        return kinds.count("bot") == len(kinds) - 1 and "human" in kinds

    @property
    def sides_present(self) -> set[int]:
        """Those whose players have all sat down, and not forfeited."""
        gone = (n for n, seat in enumerate(self.seats) if seat.kind != "human" or seat.forfeited)
        return set(range(self.rules.sides)) - {self.rules.side(number) for number in gone}

    def seat_of(self, player: Reader | None) -> int | None:
        number = self.seat_held_by(player.id) if player else None
        return None if number is None or self.seats[number].reserved else number

    def seat_held_by(self, player_id: int | None) -> int | None:
        """The seat that they sit in, or that is kept for them."""
        for number, seat in enumerate(self.seats):
            if seat.person and seat.person.id == player_id:
                return number
        return None

    def departure_of(self, player: Reader | None) -> Departure | None:
        return next((d for d in self.departures if player and d.player_id == player.id), None)

    def view(self, seat: int | None) -> View | None:
        if self.match is None:
            return None
        view = self.match.view(seat)
        if self.ending:
            return replace(view, turn=None, actions=())
        return replace(view, actions=()) if seat is not None and self.seats[seat].bot else view

    def result(self, seat: int) -> Outcome | None:
        """Quitting is a loss, however the bot that took over fares."""
        if self.seats[seat].forfeited:
            return "loss"
        if self.winners is None:
            return None
        if not self.winners:
            return "draw"
        return "win" if self.rules.side(seat) in self.winners else "loss"

    @property
    def server_moves(self) -> bool:
        """Whether the server moves now: for a bot, or to finish a turn whose time ran out."""
        turn, last = self.turn, self.last
        if turn is None:
            return False
        goes_on = last.kind == "timeout" and last.seat == turn and not last.ended_round
        return goes_on or self.seats[turn].bot is not None

    def deadline(self, resumed_at: float = 0) -> float | None:
        """When the player on turn runs out of time. An outage starts their clock afresh."""
        if self.setup.clock is None or self.turn is None or self.server_moves:
            return None
        return max(self.seats[self.turn].shown_at, resumed_at) + self.setup.clock

    def due_at(self, resumed_at: float = 0) -> float | None:
        """When the server must act if nobody else does."""
        if self.ending:
            return None
        if self.server_moves:
            return self.changed_at
        if self.match:
            return self.deadline(resumed_at) or self.changed_at + PLAYING_EXPIRES
        if self.schedule:
            return max(self.schedule.starts_by, resumed_at + ARRIVAL_AFTER_OUTAGE)
        brief = self.is_rematch and self.setup.rated
        return self.changed_at + (RATED_REMATCH_EXPIRES if brief else WAITING_EXPIRES)
