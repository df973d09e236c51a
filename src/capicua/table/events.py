"""The things that can happen to a table. Its log is a list of them, and holds no names."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from capicua.table.deals import Dealt, StartPosition
from capicua.table.state import Schedule, WhyClosed, WhyForfeited


class Occupant(NamedTuple):
    """Who is put in a seat: a player, a bot, or nobody."""

    player_id: int | None = None
    bot: str | None = None
    reserved: bool = False
    """The seat is only kept for the player."""
    entropy: str = ""


NOBODY = Occupant()


class NewRating(NamedTuple):
    rating: int
    change: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    kind: ClassVar[str]
    """Its name in the log, and in the table's JSON."""

    seq: int
    at: float
    seat: int | None = None
    dealt: Dealt | None = None
    """If it led to a deal. `apply.apply_new_event` fills it in."""
    ratings: tuple[NewRating, ...] = ()
    """By seat, if it ended a rated match."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatsChanged(Event):
    """The match begins with the one of these that fills the last seat."""

    seats: Mapping[int, Occupant]


@dataclass(frozen=True, slots=True, kw_only=True)
class Opened(SeatsChanged):
    kind = "open"

    secret: str
    """Of the first deal."""
    position: StartPosition | None = None
    rematch_of: str | None = None
    schedule: Schedule | None = None


class Sat(SeatsChanged):
    kind = "sit"


class Stood(SeatsChanged):
    kind = "stand"


class Assigned(SeatsChanged):
    """The host cleared seats or put bots in them, or bots took those of a tournament's no-shows."""

    kind = "seat"


@dataclass(frozen=True, slots=True, kw_only=True)
class Moved(Event):
    seat: int
    action: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Acted(Moved):
    """A player's or a bot's own action."""

    kind = "action"

    action_id: str | None = None
    entropy: str | None = None
    """For the next deal."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TimedOut(Moved):
    """An action taken for a player whose time ran out."""

    kind = "timeout"

    counted: bool = False
    """Whether it counts towards a forfeit. Only a turn's first action does."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TookBack(Event):
    """The round returns to where it stood after its first `moves`."""

    kind = "takeback"

    seat: int
    moves: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Forfeited(Event):
    kind = "forfeit"

    seat: int
    why: WhyForfeited


@dataclass(frozen=True, slots=True, kw_only=True)
class Closed(Event):
    """The table is abandoned, with no result."""

    kind = "close"

    why: WhyClosed | None
    """Version 0.1.0 stored none."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RematchAsked(Event):
    kind = "rematch"

    code: str


KINDS = (Opened, Sat, Stood, Assigned, Acted, TimedOut, TookBack, Forfeited, Closed, RematchAsked)


def player_ids(event: Event) -> list[int]:
    """Those whose names are needed to apply `event`."""
    seats = event.seats.values() if isinstance(event, SeatsChanged) else ()
    return [seat.player_id for seat in seats if seat.player_id is not None]
