"""A table as it stands after some event of its log. It holds every secret: send only views."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from capicua.core.match import Match
from capicua.core.proof import Proof
from capicua.core.rules import Rules
from capicua.core.view import View
from capicua.server.services.players import Person, Player

Status = Literal["waiting", "playing", "finished"]
Ending = Literal["played", "forfeit", "abandoned"]
Outcome = Literal["win", "loss", "draw"]

DAY = 86_400
WAITING_EXPIRES = DAY
PLAYING_EXPIRES = 30 * DAY
# One who asked and walked away must not lose rating when the other accepts hours later.
RATED_REMATCH_EXPIRES = 90


class Seat(NamedTuple):
    person: Person | None = None
    bot: str | None = None
    """The level that plays here: with a person too, it is finishing for them."""
    reserved: bool = False
    """Kept for `person`, who has not sat down yet."""
    timeouts: int = 0
    forfeited: str | None = None
    forfeited_at: float | None = None
    rating: int | None = None
    """After a rated match."""
    rating_change: int | None = None

    @property
    def kind(self) -> Literal["human", "bot", "open"]:
        if self.person and not self.reserved:
            return "human"
        return "bot" if self.bot else "open"


class Setup(NamedTuple):
    """What never changes about a table."""

    id: int
    code: str
    rules: Rules
    host_id: int | None
    clock: int | None
    rated: bool


class Last(NamedTuple):
    """The latest event, as far as everyone may know it."""

    kind: str
    seat: int | None = None
    action: str | None = None
    ended_round: bool = False


@dataclass(slots=True, kw_only=True)
class Table:
    """Only `events.advance` changes one, and only while it is making it."""

    setup: Setup
    seq: int = -1
    last: Last = Last("open")  # noqa: RUF009 - a tuple
    changed_at: float = 0
    shown_at: float = 0
    """When the page should have shown all that has happened, and so when the clock starts."""
    seats: tuple[Seat, ...] = ()
    match: Match | None = field(default=None, repr=False)
    proofs: tuple[Proof | None, ...] = field(default=(), repr=False)
    """One for each round dealt, or `None` where the deal was copied from another match."""
    secret: str = field(default="", repr=False)
    """Of the next deal."""
    entropy: tuple[str, ...] = field(default=(), repr=False)
    """By seat, for the next deal."""
    winners: tuple[int, ...] | None = None
    ending: Ending | None = None
    rematch: str | None = None
    is_rematch: bool = False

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
    def practice(self) -> bool:
        """One person against the computer."""
        kinds = [seat.kind for seat in self.seats]
        return kinds.count("bot") == len(kinds) - 1 and "human" in kinds

    def seat_of(self, player: Player | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if player and seat.person and seat.person.id == player.id and not seat.reserved:
                return number
        return None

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
    def plays_itself(self) -> bool:
        """Whether the server moves now: for a bot, or to finish a turn whose time ran out."""
        turn, last = self.turn, self.last
        if turn is None:
            return False
        goes_on = last.kind == "timeout" and last.seat == turn and not last.ended_round
        return goes_on or self.seats[turn].bot is not None

    def deadline(self, resumed_at: float = 0) -> float | None:
        """When the player on turn runs out of time. An outage starts their clock afresh."""
        if self.setup.clock is None or self.turn is None or self.plays_itself:
            return None
        return max(self.shown_at, resumed_at) + self.setup.clock

    def due_at(self, resumed_at: float = 0) -> float | None:
        """When the server must act if nobody else does."""
        if self.ending:
            return None
        if self.plays_itself:
            return self.changed_at
        if self.match:
            return self.deadline(resumed_at) or self.changed_at + PLAYING_EXPIRES
        brief = self.is_rematch and self.setup.rated
        return self.changed_at + (RATED_REMATCH_EXPIRES if brief else WAITING_EXPIRES)
