"""From what a page asks for to the puzzle that it gets, on a server or in the browser."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from capicua.core.errors import CapicuaError, quoted
from capicua.daily.deal import read_day
from capicua.daily.streak import has_begun
from capicua.i18n.names import GAMES
from capicua.progress.entries import PuzzleTry, daily_puzzle_key
from capicua.progress.history import Progress
from capicua.puzzles import THEMES, Puzzle, index, load
from capicua.puzzles.choosing import choose, first_tries, matching, of_the_day
from capicua.server.errors import NotFound

# Chosen like a theme.
MISTAKES = "mistakes"


class Wanted(NamedTuple):
    """The page's query. Each part may be empty."""

    id: str = ""
    day: str = ""
    theme: str = ""
    game: str = ""

    @classmethod
    def read(cls, query: Mapping[str, str], now: float) -> "Wanted":
        id_, day, theme, game = (query.get(name, "").strip() for name in cls._fields)
        return cls(
            id_,
            day and _checked_day(day, now),
            theme and _one_of("theme", theme, [*THEMES, MISTAKES]),
            game and _one_of("game", game, list(GAMES)),
        )


class Origin(NamedTuple):
    """The match in which a mistake was made."""

    link: str
    names: list[str]
    seat: int
    round: int
    played: str


@dataclass(frozen=True)
class Task:
    """A puzzle as it is set to one player."""

    id: str
    puzzle: Puzzle
    accepted: frozenset[str]
    key: str
    """Of the entry that the first answer makes, or made."""
    rating: int | None = None
    """The puzzle's. A mistake has none."""
    day: str = ""
    origin: Origin | None = None

    @property
    def rated(self) -> bool:
        return self.key == self.id

    def entry(self, answer: str, now: float) -> PuzzleTry:
        """An empty answer asks to be shown, which is a miss. An illegal one is refused."""
        action = answer and self.puzzle.play(answer).action
        return PuzzleTry(
            key=self.key,
            at=int(now),
            solved=action in self.accepted,
            action=action,
            # Progress sends a player to practise a theme, so it counts only those that ship.
            themes=tuple(each for each in self.puzzle.themes if matching(index(), each, "")),
            rating=self.rating if self.rated else None,
        )


def named_task(wanted: Wanted, progress: Progress, ratings: Mapping[str, float]) -> Task:
    """The shipped puzzle of that day, or else with that id."""
    if wanted.day:
        puzzle, key = of_the_day(date.fromisoformat(wanted.day)), daily_puzzle_key(wanted.day)
    else:
        try:
            puzzle = load(wanted.id.lower())
        except CapicuaError:
            raise no_such_puzzle(wanted.id) from None
        tried = first_tries(progress).get(puzzle.id)
        key = tried.key if tried else puzzle.id
    rating = round(ratings.get(puzzle.id, puzzle.rating))
    return Task(puzzle.id, puzzle, frozenset([puzzle.solution]), key, rating, wanted.day)


def next_task(
    wanted: Wanted, progress: Progress, ratings: Mapping[str, float], seed: str
) -> Task | None:
    """The shipped puzzle that is named, or else one that suits. `None` if all have been tried."""
    if wanted.id or wanted.day:
        return named_task(wanted, progress, ratings)
    entry = choose(matching(index(), wanted.theme, wanted.game), progress, ratings, seed)
    return named_task(Wanted(entry.id), progress, ratings) if entry else None


def no_such_puzzle(id_: str) -> NotFound:
    return NotFound("there is no puzzle {id}", id=quoted(id_))


def _checked_day(text: str, now: float) -> str:
    day = read_day(text)
    if not has_begun(day, now):
        raise NotFound("the puzzle of {day} is not out yet", day=day.isoformat())
    return day.isoformat()


def _one_of(name: str, text: str, choices: list[str]) -> str:
    key = text.lower().replace(" ", "-").replace("_", "-")
    if key not in choices:
        raise CapicuaError(
            "{option} must be one of {allowed}, not {value}",
            option=name,
            allowed=", ".join(choices),
            value=quoted(text),
        )
    return key
