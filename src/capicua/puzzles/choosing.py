"""Which shipped puzzle comes next for a player, and which is the puzzle of a day."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import cache
from random import Random

from capicua.progress.entries import PuzzleTry, daily_puzzle_key
from capicua.progress.history import Progress
from capicua.puzzles.puzzle import Puzzle
from capicua.puzzles.shipped import Listing, index, load

# All in rating points: how much further off a puzzle may be, and still be chosen for this.
JITTER = 100
FOR_ANOTHER_GAME = FOR_ANOTHER_THEME = 40
FOR_A_PLAIN_START = 400
RECENT = 3
# A newcomer's first puzzles are of the games with the fewest rules.
PLAIN_GAMES, PLAIN_TRIES = ("block", "draw"), 2


def of_the_day(day: date) -> Puzzle:
    """The same for everyone. None comes again until half of the set has had its day."""
    return load(_id_of_the_day(day))


def first_tries(progress: Progress) -> dict[str, PuzzleTry]:
    """By the puzzle's id, oldest first. One that was met as a daily puzzle has been tried too."""
    tries: dict[str, PuzzleTry] = {}
    for key, entry in progress.puzzles.items():
        day = key.removeprefix(daily_puzzle_key(""))
        with suppress(ValueError):
            tries.setdefault(key if day == key else _id_of_the_day(date.fromisoformat(day)), entry)
    return tries


def matching(entries: Iterable[Listing], theme: str = "", game: str = "") -> list[Listing]:
    """An empty `theme` or `game` stands for any."""
    return [each for each in entries if game in ("", each.game) and theme in ("", *each.themes)]


def choose(
    entries: Sequence[Listing], progress: Progress, ratings: Mapping[str, float], seed: str
) -> Listing | None:
    """One that is untried, near the player's rating and unlike their last few.

    `ratings` replace the shipped ones. The choice stays the same until another puzzle is tried.
    """
    tried, by_id = first_tries(progress), {each.id: each for each in entries}
    recent = [by_id[id_] for id_ in tried if id_ in by_id][-RECENT:]
    dice = Random(f"{seed}/{len(progress.puzzles)}")

    def distance(entry: Listing) -> float:
        return (
            abs(ratings.get(entry.id, entry.rating) - progress.puzzle_rating)
            + JITTER * dice.random()
            + FOR_ANOTHER_GAME * sum(entry.game == each.game for each in recent)
            + FOR_ANOTHER_THEME * sum(entry.themes[0] in each.themes for each in recent)
            + FOR_A_PLAIN_START * (len(tried) < PLAIN_TRIES and entry.game not in PLAIN_GAMES)
        )

    return min((each for each in entries if each.id not in tried), key=distance, default=None)


def _id_of_the_day(day: date) -> str:
    ids = _middle_half()
    return ids[day.toordinal() % len(ids)]


@cache
def _middle_half() -> list[str]:
    """By the shipped ratings. An id is a hash, so in their order the games and themes are mixed."""
    ranked = sorted(index(), key=lambda each: (each.rating, each.id))
    quarter = len(ranked) // 4
    return sorted(each.id for each in ranked[quarter : len(ranked) - quarter])
