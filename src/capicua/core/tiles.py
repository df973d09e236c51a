"""Tiles, and the sets that they come in."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple, Self

from capicua.core.errors import NotationError, quoted
from capicua.core.numbers import whole
from capicua.core.spelling import read_pair, read_pairs

MAX_PIP = 15


class _Halves(NamedTuple):
    high: int
    low: int


class Tile(_Halves):
    """A domino. It has no direction: `Tile(4, 6) == Tile(6, 4)`, and `4 in Tile(6, 4)`."""

    __slots__ = ()

    def __new__(cls, high: int, low: int) -> Self:
        high, low = _checked_pip(high), _checked_pip(low)
        return super().__new__(cls, max(high, low), min(high, low))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `6-4`, `[6|4]`, `(6, 4)`, `64` or any other usual spelling."""
        return cls(*read_pair(text))

    @property
    def weight(self) -> int:
        """The pips on both halves."""
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    def other(self, pip: int) -> int:
        """The half left showing when `pip` is the one joined."""
        return self.low if pip == self.high else self.high

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"

    def __repr__(self) -> str:
        return f"Tile({self.high}, {self.low})"

    def _repr_svg_(self) -> str:
        from capicua.display.picture import tile_picture

        return tile_picture(self)


def _checked_pip(value: object) -> int:
    if (pip := whole(value, 0, MAX_PIP)) is None:
        raise NotationError(
            "a tile's numbers run from 0 to {top}, not {pip}", top=MAX_PIP, pip=quoted(value)
        )
    return pip


Hand = tuple[Tile, ...]

DOUBLE_BLANK = Tile(0, 0)


@cache
def tile_set(max_pip: int) -> tuple[Tile, ...]:
    """Every tile up to that double, in order: 0-0, 1-0, 1-1, 2-0 and so on."""
    return tuple(Tile(high, low) for high in range(max_pip + 1) for low in range(high + 1))


def read_tiles(tiles: str | Iterable[Sequence[int] | str], max_pip: int | None = None) -> Hand:
    """A hand given as one text, or as tiles, pairs of numbers and texts one by one."""
    if isinstance(tiles, str):
        return tuple(Tile(*pair) for pair in read_pairs(tiles, max_pip))
    if not isinstance(tiles, Iterable):
        raise NotationError("expected tiles, not {value}", value=quoted(tiles))
    return tuple(_read_tile(tile, max_pip) for tile in tiles)


def _read_tile(tile: Any, max_pip: int | None) -> Tile:
    is_pair = isinstance(tile, tuple | list) and len(tile) == 2
    return Tile(*(tile if is_pair else read_pair(tile, max_pip)))


def highest_double(tiles: Iterable[Tile]) -> Tile | None:
    return max([tile for tile in tiles if tile.high == tile.low], default=None)
