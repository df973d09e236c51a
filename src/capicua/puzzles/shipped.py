"""The puzzles that come with the package: in `data/`, a file of JSON lines for each game.

The first line has the game and the headers that all its records share. Each later line is a
puzzle: `[id, rating, themes, round, plays]`.
"""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

from capicua.core.errors import CapicuaError, quoted
from capicua.puzzles.puzzle import PlayValue, Puzzle
from capicua.search.explain.reasons import Reason


class Listing(NamedTuple):
    """Enough of a puzzle to choose it by."""

    id: str
    game: str
    themes: tuple[str, ...]
    rating: int


@cache
def index() -> tuple[Listing, ...]:
    """Every shipped puzzle, in order of id."""
    return tuple(
        Listing(id_, shared["game"], tuple(row[2]), row[1])
        for id_, (shared, row) in sorted(_rows().items())
    )


@lru_cache(maxsize=64)
def load(id: str) -> Puzzle:
    """The shipped puzzle with that id."""
    if id not in _rows():
        raise CapicuaError("there is no puzzle {id}", id=quoted(id))
    return _puzzle(*_rows()[id])


def read_puzzles(text: str) -> list[Puzzle]:
    shared, *rows = map(json.loads, text.splitlines())
    return [_puzzle(shared, row) for row in rows]


def write_puzzles(puzzles: Sequence[Puzzle]) -> str:
    """The text of a data file. The puzzles must share their rules."""
    (headers,) = {puzzle.record.partition("\n\n")[0] for puzzle in puzzles}
    lines = [{"game": puzzles[0].game, "headers": headers}, *map(_row, puzzles)]
    return "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)


@cache
def _rows() -> dict[str, tuple[dict[str, str], list[Any]]]:
    found: dict[str, tuple[dict[str, str], list[Any]]] = {}
    for file in files(__package__).joinpath("data").iterdir():
        if file.name.endswith(".jsonl"):
            shared, *rows = map(json.loads, file.read_text("utf-8").splitlines())
            found |= {row[0]: (shared, row) for row in rows}
    return found


def _row(puzzle: Puzzle) -> list[object]:
    plays = [
        [play.action, play.chance, play.chance_error, play.points, play.points_error]
        + ([play.reason.key, play.reason.values] if play.reason else [])
        for play in puzzle.plays
    ]
    return [puzzle.id, puzzle.rating, puzzle.themes, puzzle.record.partition("\n\n")[2], plays]


def _puzzle(shared: dict[str, str], row: list[Any]) -> Puzzle:
    _id, rating, themes, round_, plays = row
    return Puzzle(
        game=shared["game"],
        record=f"{shared['headers']}\n\n{round_}",
        themes=tuple(themes),
        rating=rating,
        plays=tuple(_play(*play) for play in plays),
    )


def _play(
    action: str, chance: float, chance_error: float, points: float, points_error: float, *why: Any
) -> PlayValue:
    reason = Reason(*why) if why else None
    return PlayValue(action, chance, chance_error, points, points_error, reason)
