"""A player's results by level and by theme, and the one thing to practise next."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from capicua.bots.levels import LEVELS
from capicua.bots.searching import master_is_stronger
from capicua.core.variants import VARIANTS, rules
from capicua.progress.history import Progress

# Fewer tries or matches than this say nothing yet.
LEAST = 3
# A theme that is solved less often is weak; a level that is beaten this often is outgrown.
GOOD_SHARE = 0.6
RECENT_MATCHES = 5


class LevelResults(NamedTuple):
    level: str
    won: int
    lost: int
    drawn: int
    taken_back: int
    """Matches with a move taken back, which are in none of the other counts."""


class ThemeResults(NamedTuple):
    theme: str
    solved: int
    tried: int

    @property
    def estimate(self) -> float:
        """Laplace's, so that three of three does not rank above nineteen of twenty."""
        return (self.solved + 1) / (self.tried + 2)


class ReviewedMatch(NamedTuple):
    code: str
    game: str
    at: int
    accuracy: float
    luck: float
    """Of the deals and the draws, in points a round."""
    mistakes: int
    """Blunders included."""


class Next(NamedTuple):
    kind: Literal["theme", "mistakes", "puzzles", "level", "opponents"]
    subject: str = ""
    """The theme, or the level to try."""
    game: str = ""
    """Where to try that level, if it is not stronger in every game."""


def by_level(progress: Progress) -> list[LevelResults]:
    """Those that were played, from the weakest."""
    counts = Counter((m.level, None if m.taken_back else m.outcome) for m in progress.matches)
    results = (
        LevelResults(level, *(counts[level, outcome] for outcome in ("win", "loss", "draw", None)))
        for level in LEVELS
    )
    return [each for each in results if any(each[1:])]


def by_theme(progress: Progress) -> list[ThemeResults]:
    """Those that were tried often enough, from the strongest."""
    tries = [(theme, each.solved) for each in progress.puzzles.values() for theme in each.themes]
    tried, solved = Counter(theme for theme, _ in tries), Counter(t for t, right in tries if right)
    results = (ThemeResults(theme, solved[theme], n) for theme, n in tried.items() if n >= LEAST)
    return sorted(results, key=lambda each: (-each.estimate, each.theme))


def practise_next(
    progress: Progress, reviewed: Sequence[ReviewedMatch], levels: Sequence[str]
) -> Next:
    """`reviewed` is oldest first. `levels` are those on offer, from the weakest."""
    themes = by_theme(progress)
    if themes and themes[-1].solved < GOOD_SHARE * themes[-1].tried:
        return Next("theme", themes[-1].theme)
    if reviewed and reviewed[-1].mistakes and not _tried_mistakes(progress, reviewed[-1].at):
        return Next("mistakes")
    if level := _level_to_try(progress, levels):
        return level
    return Next("puzzles" if progress.provisional else "opponents")


def _tried_mistakes(progress: Progress, since: int) -> bool:
    return any(each.is_own_mistake and each.at >= since for each in progress.puzzles.values())


def _level_to_try(progress: Progress, levels: Sequence[str]) -> Next | None:
    """The one above the strongest that was played, once that one is outgrown."""
    played = [m for m in progress.matches if m.level in levels and not m.taken_back]
    top = max((levels.index(match.level) for match in played), default=0)
    recent = [m for m in played if m.level == levels[top]][-RECENT_MATCHES:]
    won = [m.game for m in recent if m.outcome == "win"]
    if len(recent) < LEAST or len(won) < GOOD_SHARE * len(recent) or top + 1 == len(levels):
        return None
    if levels[top + 1] != "master":
        return Next("level", levels[top + 1])
    games = [game for game in won if game in VARIANTS and master_is_stronger(rules(game))]
    return Next("level", "master", games[-1]) if games else None
