"""What an opponent and a ladder are."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from capicua.bots.heuristics import Heuristic
from capicua.bots.levels import STRATEGIES, Strategy
from capicua.bots.styles import Style
from capicua.core.rules import Rules
from capicua.core.variants import rules

# The wins and losses are the opponent's own. A turn's first draw counts as a pass.
Moment = Literal[
    "greeting", "you_passed", "it_passed", "won_round", "lost_round", "won_match", "lost_match"
]

RUNG_LEVELS = ("easy", "easy", "medium", "hard", "expert")


@dataclass(frozen=True, kw_only=True)
class Opponent:
    """A computer player with a character. Its texts are messages, to be translated."""

    id: str
    """Stored in a seat's `bot` and in players' progress, so it never changes."""
    world: str
    rung: int
    name: str = field(repr=False)
    creature: str = field(repr=False)
    style: Style = field(repr=False)
    pull: float = field(default=1, repr=False)
    """How much its style counts against its judgement. Set so that the ladder rises evenly."""
    talk: Mapping[Moment, tuple[str, ...]] = field(repr=False, compare=False)
    """No line speaks of a hidden tile, and the choice of one never depends on any."""

    @property
    def level(self) -> str:
        return RUNG_LEVELS[self.rung - 1]

    @property
    def portrait(self) -> str:
        """A path under the site's static files."""
        return f"portraits/{self.id}.svg"

    @property
    def strategy(self) -> Strategy:
        plain = STRATEGIES[self.level]
        if not isinstance(plain, Heuristic):
            return plain
        # The first rung has its habit and no judgement.
        return replace(plain, style=self.style, pull=self.pull, care=float(self.rung > 1))


@dataclass(frozen=True)
class Ladder:
    """A world's opponents, weakest first, and the game in which that order is measured."""

    world: str
    name: str
    """One word, as five share the width of a phone."""
    game: str
    target: int
    opponents: tuple[Opponent, ...]

    def rules(self) -> Rules:
        return rules(self.game, target=self.target)
