"""What the mover knows of the tiles, counted once a turn: features 0 to 12 of the move model."""

from typing import Annotated

from capicua.search.kernel.game import MAX_ACTIONS, PIPS, TRAINS, Game, next_seat
from capicua.search.kernel.jit import Cells, compiled, inlined
from capicua.search.kernel.machine import FEATURES, HIDDEN, count_bits, lowest_bit
from capicua.search.kernel.trail import Trail, plan_train


class Model:
    """The weights, and room to work in."""

    weights: Annotated[Cells[float], "f4", FEATURES + 1, HIDDEN]
    x: Annotated[Cells[float], "f4", FEATURES]
    merit: Annotated[Cells[float], "f8", MAX_ACTIONS]
    sharpness: float  # of the softmax over merit that other players are taken to follow
    odd_play: float  # the share of their plays that are taken to be random
    work: int

    # The same for all the plays of one turn
    unseen: Annotated[Cells[int], "i4", PIPS]
    theirs: Annotated[Cells[int], "i4", PIPS]  # what the next player can hold of them
    held: int
    singles: int
    follower: int
    partner: int
    previous: int
    pool: int  # the unseen tiles
    followers_pool: int  # those of them that the next player can hold
    followers_weight: float


@inlined
def flag(condition: int) -> float:
    return 1.0 if condition else 0.0


@inlined
def unseen_with(m: Model, numbers: int, without: int) -> int:
    """How many unseen tiles show one of `numbers` and none of `without`."""
    numbers &= ~without
    tiles = 0
    while numbers:
        tiles += count_bits(m.unseen[lowest_bit(numbers)] & ~without)
        without |= numbers & -numbers
        numbers &= numbers - 1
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
def kept_with(g: Game, action: int, pip: int) -> int:
    """The mover's tiles that show `pip`, without the one played."""
    inner, outer = action >> 4 & 15, action & 15
    return g.hand[g.turn, pip] & ~((pip == inner) << outer | (pip == outer) << inner)


@compiled
def describe_turn(g: Game, m: Model, t: Trail) -> None:
    seat = g.turn
    follower = m.follower = next_seat(g, seat)
    lacks = g.lacks[follower]
    held = singles = doubles = tiles = pips = followers_tiles = followers_pips = 0
    for pip in range(g.max_pip + 1):
        mine = g.hand[seat, pip]
        unseen = m.unseen[pip] = g.unlaid[pip] & ~mine
        held |= (mine != 0) << pip
        singles |= (count_bits(mine) == 1) << pip
        doubles += mine >> pip & 1
        halves = count_bits(unseen) + (unseen >> pip & 1)
        tiles, pips = tiles + halves, pips + pip * halves
        theirs = m.theirs[pip] = unseen & ~lacks & (lacks >> pip & 1) - 1
        halves = count_bits(theirs) + (theirs >> pip & 1)
        followers_tiles, followers_pips = followers_tiles + halves, followers_pips + pip * halves
    previous = m.previous = seat - 1 if seat else g.players - 1
    m.partner = seat ^ 2 if g.sides < g.players else seat
    m.held, m.singles = held, singles
    m.pool, m.followers_pool = tiles // 2, followers_tiles // 2
    m.followers_weight = g.size[follower] * followers_pips / max(m.followers_pool, 1)
    fewest = min(g.size[follower], g.size[previous])
    per_tile, per_pip = 1.0 / g.hand_size, 1.0 / g.max_pip
    m.x[0] = 1.0
    m.x[1] = g.size[seat] * per_tile - 0.6
    m.x[2] = g.size[follower] * per_tile - 0.6
    m.x[3] = 2.0 / (1 + fewest) - 0.5
    m.x[4] = 2.0 / g.size[seat] - 0.5
    m.x[5] = min(max(g.size[seat] - fewest, -3), 3) * 0.4
    # How much heavier the hand is than a rival's is likely to be.
    heavier = (g.weight[seat] - 2 * fewest * pips / max(tiles, 1)) * per_pip * 0.5
    m.x[6] = min(max(heavier, -2.0), 2.0)
    m.x[7] = min(g.drawable, 16) * 0.0625
    m.x[8] = min(max(g.size[seat] - g.size[m.partner], -3), 3) * 0.5
    m.x[9] = min(doubles, 4) * 0.4
    m.x[10] = min(g.weight[seat] * per_pip * per_tile * 2, 4.0) - 1.0
    m.x[11] = min(m.followers_weight * per_pip * per_tile * 2, 4.0) - 1.0
    m.x[12] = min(m.followers_pool, 40) * 0.1 - 1.0
    if g.layout == TRAINS:
        plan_train(g, seat, t)
