"""A position with one best play, and all that a page needs to show why without a search."""

from base64 import b32encode
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256

from capicua.core.actions import Action
from capicua.core.view import View
from capicua.puzzles.answers import listed_action
from capicua.puzzles.records import view_at_end
from capicua.search.explain.reasons import Reason


@dataclass(frozen=True, slots=True)
class PlayValue:
    """A legal action. Every `error` is half the width of a 95% interval."""

    action: str
    chance: float
    """Of winning the match."""
    chance_error: float
    points: float
    """The lead over the average rival that this round should bring. More is always better."""
    points_error: float
    reason: Reason | None = field(default=None, hash=False)
    """Why the solution is best, or why another play is worse. `None` only during mining."""


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    game: str
    """The preset's name."""
    record: str = field(repr=False)
    """A `.dom` text that ends at the decision. It names only tiles that the solver has seen."""
    themes: tuple[str, ...]
    rating: int
    """A first estimate of its difficulty, on the scale of players' ratings."""
    plays: tuple[PlayValue, ...] = field(repr=False)
    """Every legal action, the solution first."""

    @property
    def id(self) -> str:
        return puzzle_id(self.record)

    @property
    def solution(self) -> str:
        return self.plays[0].action

    def view(self) -> View:
        """What the solver knows."""
        return self._view

    def play(self, answer: Action | str) -> PlayValue:
        """The play that an answer comes to. An illegal one is refused."""
        action = str(listed_action(self._view, answer))
        return next(play for play in self.plays if play.action == action)

    def is_solution(self, answer: Action | str) -> bool:
        return self.play(answer).action == self.solution

    @cached_property
    def _view(self) -> View:
        return view_at_end(self.record)


def puzzle_id(record: str) -> str:
    """Eight characters. The options are left out, so that an id outlives the adding of one."""
    lines = (line for line in record.splitlines() if not line.startswith(("Rules:", "Format:")))
    return b32encode(sha256("\n".join(lines).encode()).digest()[:5]).decode().lower()
