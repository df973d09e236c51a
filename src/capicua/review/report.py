"""What a review says. Every `error` is half the width of a 95% interval."""

import math
from dataclasses import dataclass, fields
from statistics import fmean
from typing import Literal

from capicua.search.explain.reasons import Reason

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

# The least that a move must have lost, allowing for the error in that figure.
GRADE_THRESHOLDS: tuple[tuple[float, Grade], ...] = (
    (0.25, "blunder"),
    (0.10, "mistake"),
    (0.03, "inaccuracy"),
)
# A move that gives away this much of a round's usual stake scores 37 out of 100.
ACCURACY_SCALE = 0.08


@dataclass(frozen=True, slots=True)
class Decision:
    """A turn at which the choice of action mattered."""

    round: int
    at: int
    """How many actions of the round came before it."""
    seat: int
    played: str
    best: str
    grade: Grade
    chance: float
    """Of winning the match, with the best action."""
    chance_error: float
    chance_lost: float
    chance_lost_error: float
    points_lost: float
    points_lost_error: float
    close: bool
    """Whether the action played cannot be told from the best, or is the best."""
    loss: float
    """The likeliest, as a share of what a round usually puts at stake at this score."""
    reason: Reason
    """For the best action: against the one played, or else the nearest that is clearly worse."""
    also_close: tuple[str, ...] = ()
    """The other actions that cannot be told from the best."""


@dataclass(frozen=True, slots=True)
class Luck:
    """The points by which a hand or a drawn tile beat the average of the possible ones."""

    seat: int
    at: int | None
    """Which action the draw was; `None` for the deal."""
    points: float


@dataclass(frozen=True, slots=True)
class ChartPoint:
    """The chance of winning the match, as the seat on turn could see it. A draw has none."""

    at: int
    seat: int
    chance: float


@dataclass(frozen=True, slots=True)
class RoundReview:
    number: int
    decisions: tuple[Decision, ...]
    luck: tuple[Luck, ...]
    moments: tuple[ChartPoint, ...]
    before: tuple[float, ...] | None
    """Each side's chance before the deal; `None` if the record does not tell the score."""
    after: tuple[float, ...] | None
    """The same once the round is over."""
    unknown: int
    """How many actions were left unjudged because the record does not tell the mover's hand."""


@dataclass(frozen=True, slots=True)
class Performance:
    """One player's match. A figure is `None` where nothing could be judged."""

    decisions: int
    accuracy: float | None
    """From 0 to 100."""
    inaccuracies: int
    mistakes: int
    blunders: int
    deal_luck: float | None
    """In points."""
    draw_luck: float | None


@dataclass(frozen=True, slots=True)
class Review:
    rounds: tuple[RoundReview, ...]

    @property
    def decisions(self) -> tuple[Decision, ...]:
        return tuple(decision for round_ in self.rounds for decision in round_.decisions)

    def rows(self) -> list[dict[str, str | float | bool]]:
        """A flat dictionary for each decision, as a data frame takes them."""
        return [
            {field.name: getattr(each, field.name) for field in fields(each)}
            | {"reason": each.reason.text(), "also_close": " ".join(each.also_close)}
            for each in self.decisions
        ]

    def performance(self, seat: int) -> Performance:
        own = [decision for decision in self.decisions if decision.seat == seat]
        grades = [decision.grade for decision in own]
        marks = [100 * math.exp(-decision.loss / ACCURACY_SCALE) for decision in own]
        luck = [each for round_ in self.rounds for each in round_.luck if each.seat == seat]
        deals = [each.points for each in luck if each.at is None]
        draws = [each.points for each in luck if each.at is not None]
        return Performance(
            decisions=len(own),
            accuracy=round(fmean(marks), 1) if own else None,
            inaccuracies=grades.count("inaccuracy"),
            mistakes=grades.count("mistake"),
            blunders=grades.count("blunder"),
            deal_luck=round(sum(deals), 2) if deals else None,
            draw_luck=round(sum(draws), 2) if draws else None,
        )
