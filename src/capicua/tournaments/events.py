"""The things that can happen to a tournament. Their kinds and fields are stored: only add."""

from dataclasses import dataclass
from typing import ClassVar, TypeVar, dataclass_transform

from capicua.tournaments.settings import Settings
from capicua.tournaments.state import Attendance, Result, Sides


@dataclass(frozen=True, kw_only=True)
class Event:
    kind: ClassVar[str]

    at: float = 0.0
    by: int | None = None
    """The player who did it. None is the server, or someone with only a table's key."""


E = TypeVar("E", bound=Event)
KINDS: dict[str, type[Event]] = {}


@dataclass_transform(frozen_default=True)
def event(cls: type[E]) -> type[E]:
    KINDS[cls.kind] = cls
    return dataclass(frozen=True)(cls)


@event
class Created(Event):
    """The first event, by the organiser."""

    kind = "created"
    settings: Settings


@event
class SettingsChanged(Event):
    """Also how a round is added."""

    kind = "settings"
    settings: Settings


@event
class Finished(Event):
    kind = "finished"


@event
class Reopened(Event):
    kind = "reopened"


@event
class HelperJoined(Event):
    kind = "helper"
    player: int


@event
class HelpersDismissed(Event):
    kind = "helpers-dismissed"


@event
class Forgotten(Event):
    """A player deleted their data."""

    kind = "forgotten"
    player: int


@dataclass(frozen=True)
class EntrantEvent(Event):
    entrant: int


@event
class Entered(EntrantEvent):
    """`entrant` is the tournament's `next_id`."""

    kind = "entered"
    name: str
    players: tuple[int, ...] = ()


@event
class Linked(EntrantEvent):
    """The entrant's accounts are now these, as when a partner joins."""

    kind = "linked"
    players: tuple[int, ...]


@event
class Renamed(EntrantEvent):
    kind = "renamed"
    name: str


@event
class Removed(EntrantEvent):
    """Only one who is in no round."""

    kind = "removed"


@event
class Withdrew(EntrantEvent):
    kind = "withdrew"


@event
class CameBack(EntrantEvent):
    kind = "came-back"


@event
class AttendanceSet(EntrantEvent):
    """For the round that is drawn next."""

    kind = "attendance"
    attendance: Attendance


@dataclass(frozen=True)
class RoundEvent(Event):
    round: int


@event
class Paired(RoundEvent):
    kind = "paired"
    tables: tuple[Sides, ...]
    byes: tuple[int, ...] = ()


@event
class Unpaired(RoundEvent):
    kind = "unpaired"


@event
class Swapped(RoundEvent):
    """Each takes the other's place: a seat, a bye, or none."""

    kind = "swapped"
    first: int
    second: int


@event
class TableAdded(RoundEvent):
    """For entrants who have no table, such as a latecomer and the one with the bye."""

    kind = "table-added"
    sides: Sides


@event
class ClockStarted(RoundEvent):
    """With no `seconds` it resumes, or else starts from the settings' minutes."""

    kind = "clock-started"
    seconds: int | None = None


@event
class ClockPaused(RoundEvent):
    kind = "clock-paused"


@event
class ClockExtended(RoundEvent):
    kind = "clock-extended"
    seconds: int


@dataclass(frozen=True)
class TableEvent(RoundEvent):
    table: int


@event
class TableOpened(TableEvent):
    kind = "table-opened"
    code: str


@event
class Reported(TableEvent):
    kind = "reported"
    result: Result


@event
class Scored(TableEvent):
    """Enters, confirms or corrects a result."""

    kind = "scored"
    result: Result


@event
class Cleared(TableEvent):
    """Drops the table's result and any report."""

    kind = "cleared"
