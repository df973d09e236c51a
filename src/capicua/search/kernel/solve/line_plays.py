"""The line solver's records, and the order in which it tries plays.

Each tile still held has a bit, in the order of the seats. The processor cannot guess a branch that
depends on the tiles, so arithmetic stands in for most. An index is masked, as in `seat & 3`, to
spare Numba's test for a negative one.
"""

from typing import Annotated

from capicua.search.kernel.intrinsics import count_bits, lowest_bit
from capicua.search.kernel.jit import Array, inlined
from capicua.search.kernel.rules.game import PIPS, Game

MAX_HELD = 62


class Ply:
    held: int
    weights: int  # of all the hands, in `line.WEIGHT_BITS` bits each
    turn: int
    left: int
    right: int
    key: int
    hint: int  # the best play of an earlier search
    sign: int  # the mover's
    best: int  # its value to the mover << 16 | the best play so far
    enough: int  # a `best` of this much ends the search here
    tried: int
    count: int
    # priority << 16 | the tile's bit << 8 | the end left alone << 4 | the new end
    order: Annotated[Array[int], "i8", MAX_HELD]


class LineSolver:
    side: int  # plays for the most, and all others for the least
    depth: int
    salt: int  # makes the table's entries from earlier searches miss
    least: int  # the value lies between these, and `asked` is the one being tested
    most: int
    asked: int
    action: int
    paying: int  # a mask of the `weights` that can count toward a value of `asked`'s sign
    extras: int  # the most that the round can pay beyond those

    # By seat
    sign: Annotated[Array[int], "i8", 4]  # 1 on `side`, and -1 on the others
    hand: Annotated[Array[int], "i8", 4]
    later: Annotated[Array[int], "i8", 4]  # the tiles of the higher seats

    # By a tile's bit
    tile: Annotated[Array[int], "i4", MAX_HELD]
    pips: Annotated[Array[int], "i4", MAX_HELD]
    weight: Annotated[Array[int], "i8", MAX_HELD]  # as a part of `weights`
    holder: Annotated[Array[int], "i1", MAX_HELD]

    suit: Annotated[Array[int], "i8", PIPS]
    bit: Annotated[Array[int], "i1", 256]  # by tile


@inlined
def fitting_right(s: LineSolver, left: int, right: int) -> int:
    """The tiles that fit the right end, or none if the left end is the same."""
    return s.suit[right & 15] & -(left ^ right) >> 4


@inlined
def end_joined(left: int, right: int, on_left: int, bit: int) -> int:
    return right + (left - right) * (on_left >> bit & 1)


@inlined
def add_play(g: Game, s: LineSolver, p: Ply, bit: int, kept: int, outer: int) -> None:
    """Insert a play by its priority: above all, how few replies it leaves to search."""
    seat, play, held = p.turn & 3, bit << 8 | kept << 4 | outer, p.held ^ 1 << bit
    rival = (seat + 1) * (seat + 1 < g.players) & 3
    on_kept, on_outer = held & s.suit[kept & 15], held & fitting_right(s, kept, outer)
    fits = on_kept | on_outer
    replies = count_bits(on_kept & s.hand[rival]) + count_bits(on_outer & s.hand[rival])
    # These weights searched about the fewest positions over 600 partnership deals.
    priority = s.pips[bit] + 2 * count_bits(fits & s.hand[seat]) - 20 * replies
    if g.sides < g.players:
        partner, last = count_bits(fits & s.hand[seat ^ 2]), count_bits(fits & s.hand[rival ^ 2])
        priority += 2 * partner - 6 * last + (4 - 12 * partner - 5 * last) * (replies == 0)
    else:
        priority += 17 * (replies == 0)
    ranked = priority + 4096 * (play == p.hint) << 16 | play
    for place in range(p.count):
        p.order[place], ranked = max(p.order[place], ranked), min(p.order[place], ranked)
    p.order[p.count & 63] = ranked
    p.count += 1


@inlined
def list_plays(g: Game, s: LineSolver, p: Ply) -> None:
    hand, left, right, p.count = p.held & s.hand[p.turn & 3], p.left, p.right, 0
    on_left, on_right = hand & s.suit[left & 15], hand & fitting_right(s, left, right)
    for _ in range(count_bits(on_left) + count_bits(on_right)):
        from_right = on_right & -(on_left == 0)
        bit = lowest_bit(on_left | from_right) & 63
        joined = end_joined(left, right, on_left, bit)
        add_play(g, s, p, bit, left + right - joined, s.pips[bit] - joined)
        on_left, on_right = on_left & on_left - 1, on_right ^ from_right & -from_right
