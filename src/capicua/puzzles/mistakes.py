"""A player's own reviewed mistakes, as puzzles: which are clear enough, and when each is due."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from capicua.core.round import Round
from capicua.progress.entries import PuzzleTry
from capicua.progress.history import Progress
from capicua.puzzles.answers import listed_action
from capicua.puzzles.puzzle import PlayValue, Puzzle
from capicua.puzzles.records import record_at
from capicua.puzzles.themes import themes_of

# A review gives these grades only to a loss that is clear of its error bar.
CLEAR_GRADES = ("mistake", "blunder")
# Among the other puzzles, one in this many is a mistake that is due.
ONE_IN = 5
# One that is missed again comes back after this many other puzzles, or this long.
TRIES_BEFORE_RETURN, SECONDS_BEFORE_RETURN = 8, 3600

_ID = re.compile(r"([0-9A-Za-z]{1,20})-([0-9]{1,4})-([0-9]{1,4})")


class Mistake(NamedTuple):
    """Where it was made."""

    code: str
    """Of the match."""
    round: int
    at: int
    """How many actions of the round came before it."""

    @property
    def id(self) -> str:
        """Unlike any shipped puzzle's, which has no hyphen."""
        return f"{self.code}-{self.round}-{self.at}"

    @classmethod
    def named(cls, id_: str) -> "Mistake | None":
        found = _ID.fullmatch(id_)
        return cls(found[1], int(found[2]), int(found[3])) if found else None


class Exercise(NamedTuple):
    puzzle: Puzzle
    accepted: frozenset[str]
    """The best play, and those that cannot be told from it."""
    played: str
    """In the match."""


def exercise(
    state: Round, played: str, plays: Sequence[PlayValue], accepted: frozenset[str]
) -> Exercise | None:
    """`plays` are from a new search, best first. If that accepts the move played, `None`."""
    view = state.view(state.turn)
    played = str(listed_action(view, played))
    if played in accepted:
        return None
    puzzle = Puzzle(
        game=state.rules.variant,
        record=record_at(state),
        themes=themes_of(view, plays[0].action, [played]),
        rating=0,
        plays=tuple(plays),
    )
    return Exercise(puzzle, accepted, played)


def is_their_turn(progress: Progress) -> bool:
    """Whether the next of the mixed puzzles should be a mistake."""
    return len(progress.puzzles) % ONE_IN == ONE_IN - 1


def is_due(mistake: Mistake, progress: Progress, now: float) -> bool:
    """Until it is solved, with a rest after each miss."""
    tries = _tries(mistake, progress)
    if not tries or tries[-1].solved:
        return not tries
    since = list(reversed(progress.puzzles)).index(tries[-1].key)
    return since >= TRIES_BEFORE_RETURN or now - tries[-1].at >= SECONDS_BEFORE_RETURN


def try_key(mistake: Mistake, progress: Progress, now: float) -> str:
    """Of the try that an answer now belongs to: a new one only if it is due."""
    return _key(mistake, len(_tries(mistake, progress)) + is_due(mistake, progress, now))


def _tries(mistake: Mistake, progress: Progress) -> list[PuzzleTry]:
    tries: list[PuzzleTry] = []
    while entry := progress.puzzles.get(_key(mistake, len(tries) + 1)):
        tries.append(entry)
    return tries


def _key(mistake: Mistake, number: int) -> str:
    return f"mistake/{mistake.id}/{number}"
