"""A tournament as its log leaves it. Rounds and tables count from 1."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from capicua.core.errors import quoted
from capicua.tournaments.errors import MissingError
from capicua.tournaments.settings import Settings

Side = tuple[int, ...]
Sides = tuple[Side, ...]
Attendance = Literal["play", "absent", "bye"]
Status = Literal["coming", "playing", "finished"]


@dataclass(frozen=True, slots=True)
class Entrant:
    """A player, or a fixed pair."""

    id: int
    name: str
    """Empty once its player has deleted their data."""
    players: tuple[int, ...] = ()
    """The accounts that it is linked to."""
    withdrawn: bool = False
    came_back: bool = False
    attendance: Mapping[int, Attendance] = field(default_factory=dict)
    """By round, as announced before its draw."""

    def attends(self, round: int) -> Attendance:
        return self.attendance.get(round, "play")


@dataclass(frozen=True, slots=True)
class Result:
    scores: tuple[int, ...] = ()
    """By side. May be left out where absences leave nobody an opponent."""
    absent: tuple[int, ...] = ()
    """The entrants who forfeit."""
    winners: tuple[int, ...] | None = None
    """The winning sides, from 0. In a table's result they are filled in, from the scores."""
    deals: tuple[tuple[int, ...], ...] = ()
    """In duplicate, each deal's points by side. A table that ran out of time has fewer."""


@dataclass(frozen=True, slots=True)
class Table:
    number: int
    sides: Sides
    seated_seq: int
    """The event that last changed who sits here."""
    result: Result | None = None
    report: Result | None = None
    """What the players sent, until it is confirmed."""
    code: str | None = None
    """Of its match, online."""
    sealed: Result | None = None
    """In duplicate, the true result until the round's last is in. `result` is meanwhile blank."""

    @property
    def entrants(self) -> tuple[int, ...]:
        return tuple(id for side in self.sides for id in side)

    @property
    def scores(self) -> tuple[int, ...] | None:
        return self.result.scores if self.result else None

    def present(self, result: Result) -> list[int]:
        """The sides with nobody absent."""
        return [at for at, side in enumerate(self.sides) if not set(side) & set(result.absent)]


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    tables: tuple[Table, ...]
    byes: tuple[int, ...]
    drawn_at: float
    ends_at: float | None = None
    """While its clock runs, and after it has run out."""
    seconds_left: float | None = None
    """While its clock is paused."""
    opened_at: float | None = None
    """Online, when the last of the tables that were drawn opened."""
    completed_at: float | None = None
    """When its last result came in."""

    @property
    def complete(self) -> bool:
        return all(table.result for table in self.tables)

    @property
    def entrants(self) -> set[int]:
        return {*self.byes, *(id for table in self.tables for id in table.entrants)}

    def table(self, number: int) -> Table:
        if type(number) is not int or not 1 <= number <= len(self.tables):
            raise MissingError(
                "round {round} has no table {table}", round=self.number, table=quoted(number)
            )
        return self.tables[number - 1]

    def table_of(self, entrant: int) -> Table | None:
        return next((table for table in self.tables if entrant in table.entrants), None)


@dataclass(frozen=True, slots=True, repr=False)
class Tournament:
    settings: Settings
    organiser: int | None = None
    seq: int = 0
    """Of its last event. The first is 0."""
    entrants: Mapping[int, Entrant] = field(default_factory=dict)
    """By id, in order of entry."""
    next_id: int = 1
    rounds: tuple[Round, ...] = ()
    finished: bool = False
    reopened: bool = False
    """Whether it has been since the last draw."""
    helpers: frozenset[int] = frozenset()
    helpers_seq: int = 0
    """The event that last dismissed the helpers."""

    def __repr__(self) -> str:
        return f"<Tournament of {len(self.entrants)}, {len(self.rounds)} rounds drawn>"

    @property
    def status(self) -> Status:
        return "finished" if self.finished else "playing" if self.rounds else "coming"

    @property
    def active(self) -> list[Entrant]:
        return [each for each in self.entrants.values() if not each.withdrawn]

    def entrant(self, id: int) -> Entrant:
        if type(id) is not int or id not in self.entrants:
            raise MissingError("there is no entrant {id}", id=quoted(id))
        return self.entrants[id]

    def lacks_partner(self, entrant: Entrant) -> bool:
        """Online, half a pair sits out until the other half has joined."""
        settings = self.settings
        return settings.venue == "online" and 0 < len(entrant.players) < settings.entrant_size

    def entrant_of(self, player: int | None) -> Entrant | None:
        return next((each for each in self.entrants.values() if player in each.players), None)

    def round(self, number: int) -> Round:
        if type(number) is not int or not 1 <= number <= len(self.rounds):
            raise MissingError("round {round} has not been drawn", round=quoted(number))
        return self.rounds[number - 1]

    def tables(self) -> Iterator[tuple[Round, Table]]:
        return ((round, table) for round in self.rounds for table in round.tables)

    def results_sealed(self, round: Round) -> bool:
        """In duplicate, a table's total tells of deals that others are still playing."""
        return bool(self.settings.deals) and not round.complete

    def is_staff(self, player: int | None) -> bool:
        """Whether they are the organiser or a helper."""
        return player is not None and (player == self.organiser or player in self.helpers)
