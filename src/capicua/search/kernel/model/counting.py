"""The counts of tiles that the move model's features are made from."""

from capicua.search.kernel.intrinsics import count_bits, lowest_bit
from capicua.search.kernel.jit import inlined
from capicua.search.kernel.model.move_model import Model
from capicua.search.kernel.rules.game import Game


@inlined
def flag(condition: int) -> float:
    return 1.0 if condition else 0.0


@inlined
def unseen_with(m: Model, suits: int, without: int) -> int:
    """How many unseen tiles are of one of `suits` and of none of `without`."""
    suits &= ~without
    tiles = 0
    while suits:
        tiles += count_bits(m.unseen[lowest_bit(suits)] & ~without)
        without |= suits & -suits
        suits &= suits - 1
    return tiles


@inlined
def chance_of_none(wanted: int, pool: int, size: int) -> float:
    """Roughly, that `size` tiles from `pool` include none of the `wanted` ones."""
    middle = max(pool - 0.5 * (size - 1), 1.0)
    miss = max(1.0 - wanted / middle, 0.0)
    twice = miss * miss
    chance = (miss if size & 1 else 1.0) * (twice if size & 2 else 1.0)
    twice *= twice
    return chance * (twice if size & 4 else 1.0) * (twice * twice if size >= 8 else 1.0)


@inlined
def kept_with(g: Game, action: int, suit: int) -> int:
    """The mover's tiles of `suit`, without the one played."""
    inner, outer = action >> 4 & 15, action & 15
    return g.hand[g.turn, suit] & ~((suit == inner) << outer | (suit == outer) << inner)
