"""Planning a train: the best run of one's own tiles from a number."""

from capicua.core.fit import Fit
from capicua.core.tiles import Hand, Tile

# A large hand has millions of trails; the best of the first few thousand is nearly as long.
STEPS = 2000
# Laying one more tile is worth about this many pips, since it also saves a draw.
TILE_WORTH = 8


def best_trail(fit: Fit, hand: Hand, pip: int) -> Hand:
    """The tiles, in order, of the longest and heaviest run found from an end showing `pip`."""
    ranked = sorted(hand, key=lambda tile: (tile.is_double, tile.weight, tile), reverse=True)
    fitting: dict[int, list[Tile]] = {}
    best: Hand = ()
    best_worth = 0
    stack: list[tuple[Hand, int, int]] = [((), pip, 0)]
    for _ in range(STEPS):
        if not stack:
            break
        trail, end, worth = stack.pop()
        if worth > best_worth:
            best, best_worth = trail, worth
        halves = fit.by_number[end]
        if end not in fitting:
            fitting[end] = [tile for tile in ranked if tile in halves]
        onward = [tile for tile in fitting[end] if tile not in trail]
        if onward and onward[0].is_double:
            # A double costs nothing on the way, so there is no need to try without it.
            del onward[1:]
        for tile in reversed(onward):
            stack.append(((*trail, tile), halves[tile][1], worth + TILE_WORTH + tile.weight))
    return best
