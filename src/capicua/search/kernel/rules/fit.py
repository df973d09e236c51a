"""Which tiles fit an end: the kernel's copy of `rules.fit`, which `packing.py` hands to it."""

from capicua.search.kernel.intrinsics import lowest_bit
from capicua.search.kernel.jit import inlined
from capicua.search.kernel.rules.game import Game
from capicua.search.kernel.rules.matadors import is_matador, matadors_of, ordinary


@inlined
def suit_for(g: Game, number: int) -> int:
    """The suit whose tiles fit an end that shows `number`."""
    return g.fitting_suit[number]


@inlined
def set_end(g: Game, end: int, number: int) -> None:
    """The suit is stored too: looking it up for each end on each turn slows a round by a tenth."""
    g.pip[end], g.suit[end] = number, suit_for(g, number)


@inlined
def suit_at(g: Game, end: int) -> int:
    return g.suit[end]


@inlined
def suits_at(g: Game, ends: int) -> int:
    """From a mask of ends to a mask of the suits that fit them."""
    suits = 0
    while ends:
        suits |= 1 << suit_at(g, lowest_bit(ends))
        ends &= ends - 1
    # With matadors, no suit fits a blank.
    return suits & -2 if g.matadors else suits


@inlined
def fits(g: Game, tile: int, end: int) -> bool:
    suit = suit_at(g, end)
    if g.matadors and (is_matador(g, tile) or not suit):
        return is_matador(g, tile)
    return (tile >> 4 & 15) == suit or (tile & 15) == suit


@inlined
def can_play(g: Game, seat: int, ends: int) -> bool:
    if g.matadors:
        a, b = suit_at(g, 0), suit_at(g, 1)
        fitting = ordinary(g, g.hand[seat, a], a) | ordinary(g, g.hand[seat, b], b)
        return fitting | matadors_of(g, seat) != 0
    while ends and not g.hand[seat, suit_at(g, lowest_bit(ends))]:
        ends &= ends - 1
    return ends != 0


@inlined
def is_exhausted(g: Game, end: int) -> bool:
    """Whether every tile that fits the end is on the table."""
    return not g.unlaid[suit_at(g, end)]
