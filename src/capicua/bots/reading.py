"""Reading the table: who is likely to hold what, as far as a player troubles to remember."""

from collections.abc import Iterable
from functools import cache

from capicua.core.actions import Draw, Play
from capicua.core.evidence import exclusions
from capicua.core.tiles import MAX_PIP, Tile, tile_set
from capicua.core.view import View

# Sets of tiles are bit masks here, since every candidate play asks about several.
BIT = {tile: 1 << index for index, tile in enumerate(tile_set(MAX_PIP))}
SUIT = [sum(bit for tile, bit in BIT.items() if pip in tile) for pip in range(MAX_PIP + 1)]


def mask(tiles: Iterable[Tile]) -> int:
    return sum(map(BIT.__getitem__, tiles))


@cache
def suits(numbers: frozenset[int]) -> int:
    """Every tile that shows one of `numbers`."""
    tiles = 0
    for pip in numbers:
        tiles |= SUIT[pip]
    return tiles


class Reading:
    """A counting player tracks the tiles laid and every pass; any other, only a partner's."""

    def __init__(self, view: View, seat: int, *, counts: bool) -> None:
        rules = view.rules
        self.unseen = mask(rules.tiles) & ~mask(view.hand) & ~(mask(view.laid) if counts else 0)
        self._pools: list[list[int]] = []
        self.voids: list[frozenset[int]] = []
        for other, hand in enumerate(exclusions(view)):
            possible = self.unseen & ~(_not_dealt(view, other) if counts else 0)
            remembered = counts or rules.side(other) == rules.side(seat)
            self._pools.append([possible & ~suits(n) if remembered else possible for n in hand])
            self.voids.append(hand[-1] if hand and remembered else frozenset())
        self.shown = [0] * rules.players
        """By seat, a bit for each number that the player chose to leave open."""
        for laid in view.layout:
            if laid.seat is not None:
                self.shown[laid.seat] |= 1 << laid.outer | (0 if laid.end else 1 << laid.inner)

    def lacks(self, seat: int, tiles: int) -> float:
        """The chance that `seat` holds none of `tiles`."""
        chance = 1.0
        for taken, pool in enumerate(self._pools[seat]):
            if wanted := (pool & tiles).bit_count():
                chance *= max(0.0, 1 - wanted / max(pool.bit_count() - taken, 1))
        return chance

    def weight(self, seat: int) -> float:
        """The pips that `seat` is expected to hold."""
        return sum(map(_mean_weight, self._pools[seat]))


def _mean_weight(pool: int) -> float:
    return sum(tile.weight for tile, bit in BIT.items() if pool & bit) / max(pool.bit_count(), 1)


def _not_dealt(view: View, seat: int) -> int:
    """The doubles that would have had to open, if `seat` still has only the tiles dealt."""
    first = view.moves[0].action if view.moves else None
    if not view.opening.lead.by_double or not isinstance(first, Play):
        return 0
    if any(move.seat == seat and isinstance(move.action, Draw) for move in view.moves):
        return 0
    above = first.tile.high + 1 if first.tile.is_double else 0
    return mask(Tile(pip, pip) for pip in range(above, view.rules.max_pip + 1))
