"""Planning a train: the best run of one's own tiles from a number."""

from functools import cache

from capicua.core.fit import Fit
from capicua.core.masks import BIT, mask_of, tiles_in
from capicua.core.tiles import Hand, Tile

# A large hand has millions of trails; the best of the first few thousand is nearly as long.
STEPS = 2000
# Laying one more tile is worth about this many pips, since it also saves a draw.
TILE_WORTH = 8


def best_trail(fit: Fit, hand: Hand, pip: int) -> Hand:
    """The tiles, in order, of the longest and heaviest run found from an end showing `pip`."""

    @cache
    def steps(end: int, tiles: int) -> list[tuple[Tile, int, int, int]]:
        """Each of those tiles, its bit, the number that it leaves and its worth; the best last."""
        onward = sorted(tiles_in(tiles), key=lambda tile: (tile.is_double, tile.weight, tile))
        if onward and onward[-1].is_double:
            # A double costs nothing on the way, so there is no need to try without it.
            del onward[:-1]
        halves = fit.by_number[end]
        return [(tile, BIT[tile], halves[tile][1], TILE_WORTH + tile.weight) for tile in onward]

    best: Hand = ()
    best_worth = 0
    stack: list[tuple[Hand, int, int, int]] = [((), mask_of(hand), pip, 0)]
    for _ in range(STEPS):
        if not stack:
            break
        trail, left, end, worth = stack.pop()
        if worth > best_worth:
            best, best_worth = trail, worth
        for tile, bit, leaves, gain in steps(end, left & fit.mask_on(end)):
            stack.append(((*trail, tile), left ^ bit, leaves, worth + gain))
    return best
