"""The tiles that fit any end. They lie in the rows of their suits, and are picked out here."""

from capicua.search.kernel.intrinsics import lowest_bit
from capicua.search.kernel.jit import compiled, inlined
from capicua.search.kernel.rules.game import Actions, Game


@inlined
def other_half(g: Game, half: int) -> int:
    """Of the one matador that has `half`. It is also the suit that fits an end with that number."""
    return g.max_pip + 1 - half if half else 0


@inlined
def is_matador(g: Game, tile: int) -> bool:
    return other_half(g, tile >> 4 & 15) == tile & 15


@inlined
def ordinary(g: Game, row: int, suit: int) -> int:
    """The tiles of that row which fit by their number. A blank's suit is 0, and none of it fits."""
    return row & ~(1 << other_half(g, suit)) if suit else 0


@inlined
def matadors_of(g: Game, seat: int) -> int:
    """A mask of the halves of the seat's matadors."""
    halves = 0
    for half in range(g.max_pip + 1):
        halves |= (g.hand[seat, half] >> other_half(g, half) & 1) << half
    return halves


@compiled
def list_with_matadors(g: Game, out: Actions) -> bool:
    """The plays on a line. True if there is none but with a matador."""
    only_matadors, matadors = True, matadors_of(g, g.turn)
    for end in range(1 if g.pip[0] == g.pip[1] else 2):
        suit = g.suit[end]
        tiles, halves = ordinary(g, g.hand[g.turn, suit], suit), matadors
        only_matadors &= not tiles
        # A matador with both ends' numbers can leave them as they are from either end.
        if end and other_half(g, g.pip[0]) == g.pip[1]:
            halves &= ~(1 << g.pip[0])
        while tiles:
            out.codes[out.count] = end << 8 | suit << 4 | lowest_bit(tiles)
            out.count, tiles = out.count + 1, tiles & tiles - 1
        while halves:
            inner = lowest_bit(halves)
            out.codes[out.count] = end << 8 | inner << 4 | other_half(g, inner)
            out.count, halves = out.count + 1, halves & halves - 1
    return only_matadors
