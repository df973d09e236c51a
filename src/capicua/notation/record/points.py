"""A round of which only the points were noted."""

from dataclasses import dataclass, field
from typing import NoReturn

from capicua.core.errors import PositionError
from capicua.core.hidden_tiles import NotedTiles
from capicua.core.match import PointsMatch
from capicua.core.round_setup import checked_seat
from capicua.notation.text.lines import RecordError


@dataclass(frozen=True, kw_only=True)
class PointsRound:
    """It has the public members of a `RecordedRound`, but no moves, tiles or positions."""

    points: tuple[int, ...]
    """By side."""
    match: PointsMatch = field(repr=False)
    """After the round. Without `score_known`, it holds only the points that are certain."""
    score_known: bool = True
    score_written: bool = False
    """Whether the score is that of a Score line, and does not follow from the points."""
    warnings: tuple[RecordError, ...] = field(default=(), repr=False, compare=False)

    ending = "points"
    actions = ()
    complete = False
    result = None
    verified = None

    @property
    def number(self) -> int:
        return self.match.played

    @property
    def scores(self) -> tuple[int, ...] | None:
        """The match score after the round; `None` if the record does not tell."""
        return self.match.scores if self.score_known else None

    def knows(self, seat: int, at: int | None = None) -> bool:
        checked_seat(self.match.rules, seat)
        return False

    def hands(self, at: int | None = None) -> tuple[NotedTiles, ...]:
        return ((),) * self.match.rules.players

    def view(self, seat: int | None, at: int | None = None) -> NoReturn:
        self.position(at)

    def position(self, at: int | None = None) -> NoReturn:
        raise PositionError("round {number} has no moves, only its points", number=self.number)
