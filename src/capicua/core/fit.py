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

    def __init__(
        self, touching: Callable[[Tile, int], int | None], wild: Hand = (), top: int = MAX_PIP
    ) -> None:
        """`touching` gives the half of a tile that may touch an end with that number, if any.

        A `wild` tile fits every end, either way round. No end shows more than `top`.
        """
        self.wild = mask_of(wild)
        self._two_ways = frozenset(tile for tile in wild if not tile.is_double)
        self.by_number: tuple[dict[Tile, Halves], ...] = tuple(
            {tile: (tile.high, tile.low) for tile in wild}
            | {
                tile: (half, tile.other(half))
                for tile in tile_set(MAX_PIP)
                if (half := touching(tile, number)) is not None
            }
            for number in range(top + 1)
        )
        """For each number that an end may show, the tiles that fit, and a way for each to lie."""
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
        if play.outer is None:
            return self.by_number[end.pip][play.tile]
        return play.tile.other(play.outer), play.outer

    def ways(self, tile: Tile, number: int) -> tuple[Halves, ...]:
        """Each way that `tile` can lie on an end showing `number`."""
        if tile not in (fitting := self.by_number[number]):
            return ()
        return (fitting[tile], fitting[tile][::-1]) if tile in self._two_ways else (fitting[tile],)

    def play(self, tile: Tile, letter: str | None, outer: int) -> Play:
        """The play that leaves `outer` open. It says so only if there is a choice."""
        return Play(tile, letter, outer if letter and tile in self._two_ways else None)

    def is_spelled_out(self, play: Play, end: End) -> bool:
        """Whether `play` is one of those that `plays` lists for `end`."""
        return play in self._plays_on(end.letter, end.pip).get(play.tile, ())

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
        return {
            tile: tuple(self.play(tile, letter, outer) for _, outer in self.ways(tile, number))
            for tile in self.by_number[number]
        }

    def unplayable(self, not_held: int) -> frozenset[int]:
        """The numbers on which a hand cannot play, if it has none of the tiles `not_held`."""
        return frozenset(
            number for number, tiles in enumerate(self._masks) if not tiles & ~not_held
        )


SAME_NUMBER = Fit(lambda tile, number: number if number in tile else None)


@cache
def matador_fit(max_pip: int) -> Fit:
    """Touching halves total seven, or one more than the top number of a larger set.

    The matadors are 0-0 and the tiles with that total. Nothing else fits a blank.
    """
    total = max_pip + 1

    def touching(tile: Tile, number: int) -> int | None:
        return total - number if number and total - number in tile else None

    matadors = tuple(tile for tile in tile_set(max_pip) if tile.weight in (0, total))
    return Fit(touching, matadors, max_pip)
