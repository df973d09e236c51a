"""Sets of tiles as the bits of a number."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from capicua.core.tiles import MAX_PIP, Hand, Tile, tile_set

TILES = tile_set(MAX_PIP)
BIT = {tile: 1 << index for index, tile in enumerate(TILES)}


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def mask_of(tiles: Iterable[Tile | None]) -> int:
    return sum({BIT[tile] for tile in tiles if tile})


def tiles_in(mask: int) -> Hand:
    return tuple(TILES[index] for index in bits(mask))


DOUBLES = mask_of(tile for tile in TILES if tile.is_double)
# For each number, its suit: the tiles that show it.
SUITS = tuple(mask_of(tile for tile in TILES if pip in tile) for pip in range(MAX_PIP + 1))


@lru_cache(maxsize=4096)
def suits_in(mask: int) -> frozenset[int]:
    """The numbers all of whose tiles are in `mask`."""
    return frozenset(pip for pip, suit in enumerate(SUITS) if suit & mask == suit)


def doubles_above(double: Tile) -> int:
    return DOUBLES & -(BIT[double] << 1)
