"""One player's entries, and the figures that follow from them."""

from collections.abc import Iterable
from functools import cached_property

from capicua.progress import rating
from capicua.progress.entries import DailyTry, Entry, MatchResult, PuzzleTry


class Progress:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        first: dict[tuple[str, str], Entry] = {}
        for entry in entries:
            first.setdefault((entry.kind, entry.key), entry)
        self.entries = tuple(sorted(first.values(), key=lambda entry: entry.at))
        """Oldest first. Of two with the same key, the one given first stands."""
        self.puzzles = {e.key: e for e in self.entries if isinstance(e, PuzzleTry)}
        self.matches = [e for e in self.entries if isinstance(e, MatchResult)]
        self.days = {e.key: e for e in self.entries if isinstance(e, DailyTry)}

    def adding(self, *entries: Entry) -> "Progress":
        return Progress((*self.entries, *entries))

    @cached_property
    def puzzle_ratings(self) -> tuple[int, ...]:
        """At the start, and after each rated try."""
        ratings = [float(rating.FIRST_RATING)]
        for each in self.puzzles.values():
            if each.rating is not None:
                tries = len(ratings) - 1
                ratings.append(rating.after_try(ratings[-1], tries, each.rating, each.solved))
        return tuple(map(round, ratings))

    @property
    def puzzle_rating(self) -> int:
        return self.puzzle_ratings[-1]

    @property
    def provisional(self) -> bool:
        return len(self.puzzle_ratings) <= rating.PROVISIONAL_TRIES

    @cached_property
    def beaten(self) -> frozenset[str]:
        """The ladders' opponents that have lost to the player, with no move taken back."""
        won = (match for match in self.matches if match.outcome == "win" and not match.taken_back)
        return frozenset(match.opponent for match in won if match.opponent)
