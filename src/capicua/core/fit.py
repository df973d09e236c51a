"""Which tiles fit an end, and which way round. No other code knows that touching halves match."""

from collections.abc import Callable, Iterable
from functools import cache

from capicua.core.actions import Play
from capicua.core.ends import End
from capicua.core.masks import mask_of
from capicua.core.tiles import MAX_PIP, Hand, Tile, tile_set

# A tile as it lies: the half that touches the end, and the half left open.
Halves = tuple[int, int]


class Fit:
    """One rule of matching, worked out for every tile and number. Ask `rules.fit` for it."""

    def __init__(self, touching: Callable[[Tile, int], int | None]) -> None:
        """`touching` gives the half of a tile that may touch an end with that number, if any."""
        self.by_number: tuple[dict[Tile, Halves], ...] = tuple(
            {
                tile: (half, tile.other(half))
                for tile in tile_set(MAX_PIP)
                if (half := touching(tile, number)) is not None
            }
            for number in range(MAX_PIP + 1)
        )
        """For each number that an end may show, the tiles that fit, and how each would lie."""
        self._masks = tuple(map(mask_of, self.by_number))
        # There are few plays, and finding one again is quicker than building it.
        self._plays_on = cache(self._list_plays)

    def mask(self, ends: Iterable[End]) -> int:
        """The tiles that fit any of `ends`."""
        tiles = 0
        for end in ends:
            tiles |= self._masks[end.pip]
        return tiles

    def mask_on(self, number: int) -> int:
        """The tiles that fit an end showing `number`."""
        return self._masks[number]

    def allows(self, tile: Tile, end: End) -> bool:
        return tile in self.by_number[end.pip]

    def halves(self, play: Play, end: End) -> Halves:
        """How the tile of `play` lies on `end`, which it fits."""
        return self.by_number[end.pip][play.tile]

    def plays(self, ends: Iterable[End], hand: Hand) -> tuple[Play, ...]:
        """Every way to lay a tile of `hand` on one of `ends`."""
        plays: tuple[Play, ...] = ()
        for end in ends:
            fitting = self._plays_on(end.letter, end.pip)
            for tile in hand:
                if tile in fitting:
                    plays += fitting[tile]
        return plays

    def _list_plays(self, letter: str, number: int) -> dict[Tile, tuple[Play, ...]]:
        return {tile: (Play(tile, letter),) for tile in self.by_number[number]}

    def unplayable(self, not_held: int) -> frozenset[int]:
        """The numbers on which a hand cannot play, if it has none of the tiles `not_held`."""
        return frozenset(
            number for number, tiles in enumerate(self._masks) if not tiles & ~not_held
        )


SAME_NUMBER = Fit(lambda tile, number: number if number in tile else None)
