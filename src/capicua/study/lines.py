"""The moves tried from a position: a tree, kept as the list of its lines from root to leaf."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from capicua.core.errors import CapicuaError

MAX_MOVES = 1000
MAX_LINES = 50


class Step(NamedTuple):
    seat: int
    text: str
    """As in a record: `6-4@B`, `pass`, or `draw 4-2` where the drawn tile is known."""


Line = tuple[Step, ...]


def shared(one: Line, other: Line) -> int:
    """How many moves two lines have in common before they part."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


@dataclass(frozen=True)
class Lines:
    """Lines that start alike stand together, and the main line is first."""

    all: tuple[Line, ...] = ((),)
    current: int = 0
    at: int = 0
    """How many moves of the current line have been made."""

    def __post_init__(self) -> None:
        check_size(len(self.all), sum(len(line) - start for start, line in self.branches))

    @property
    def branches(self) -> list[tuple[int, Line]]:
        """Each line, after the number of moves that it shares with the one before."""
        return list(zip(map(shared, ((), *self.all), self.all), self.all, strict=True))

    @property
    def line(self) -> Line:
        return self.all[self.current]

    @property
    def path(self) -> Line:
        """The moves up to the position on show."""
        return self.line[: self.at]

    def go(self, current: int, at: int) -> "Lines":
        """To the nearest move that there is."""
        current = min(max(current, 0), len(self.all) - 1)
        return replace(self, current=current, at=min(max(at, 0), len(self.all[current])))

    def switch(self, by: int) -> "Lines":
        """To a neighbouring line, no earlier than the move at which it differs."""
        other = self.go(self.current + by, self.at)
        if other.current == self.current:
            return self
        return other.go(other.current, max(self.at, shared(self.line, other.line) + 1))

    def play(self, step: Step) -> "Lines":
        """Follow the move if it was tried before. Otherwise it starts a line, or continues one."""
        path, lines = (*self.path, step), list(self.all)
        if known := self._through(path):
            return self.go(self.current if self.current in known else known[0], len(path))
        if self.path == self.line:
            place = self.current
            lines[place] = path
        else:
            place = self._through(self.path)[-1] + 1
            lines.insert(place, path)
        return Lines(tuple(lines), place, len(path))

    def cut(self) -> "Lines":
        """Without the last move made, and all that follows it."""
        if not self.at:
            return self
        gone, before = self._through(self.path), self.path[:-1]
        lines = [line for index, line in enumerate(self.all) if index not in gone]
        if len(gone) == len(self._through(before)):
            lines.insert(gone[0], before)
        current = next(i for i, line in enumerate(lines) if line[: len(before)] == before)
        return Lines(tuple(lines), current, len(before))

    def promote(self) -> "Lines":
        """With the current line as the main one."""
        lines = sorted(self.all, key=lambda line: -shared(line, self.line))
        return Lines(tuple(lines), 0, self.at)

    def _through(self, path: Line) -> list[int]:
        return [index for index, line in enumerate(self.all) if line[: len(path)] == path]


def check_size(lines: int, moves: int) -> None:
    if lines > MAX_LINES or moves > MAX_MOVES:
        raise CapicuaError(
            "a board holds at most {moves} moves in {lines} lines; delete a variation first",
            moves=MAX_MOVES,
            lines=MAX_LINES,
        )
