"""What the move model looks at. It reads the mover's hand and the table, and nothing else."""

from typing import Annotated

from capicua.search.kernel.ends import count_of, grow, numbers_on, points_for, score_ends, worth
from capicua.search.kernel.game import (
    FEET,
    FIVES,
    HEADERS,
    MAX_ACTIONS,
    NO_SCORING,
    PIPS,
    TRAINS,
    Game,
    next_seat,
    weight_of,
)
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
    held: int
    singles: int
    follower: int
    partner: int
    previous: int
    followers_pool: int


@inlined
def _flag(condition: int) -> float:
    return 1.0 if condition else 0.0


@inlined
def _unseen_with(m: Model, numbers: int, without: int) -> int:
    """How many unseen tiles show one of `numbers` and none of `without`."""
    numbers &= ~without
    tiles = 0
    while numbers:
        tiles += count_bits(m.unseen[lowest_bit(numbers)] & ~without)
        without |= numbers & -numbers
        numbers &= numbers - 1
    return tiles


@inlined
def _chance_of_none(wanted: int, pool: int, size: int) -> float:
    """Roughly, that `size` tiles from `pool` include none of the `wanted` ones."""
    middle = max(pool - 0.5 * (size - 1), 1.0)
    miss = max(1.0 - wanted / middle, 0.0)
    twice = miss * miss
    chance = (miss if size & 1 else 1.0) * (twice if size & 2 else 1.0)
    twice *= twice
    return chance * (twice if size & 4 else 1.0) * (twice * twice if size >= 8 else 1.0)


@compiled
def describe_turn(g: Game, m: Model, t: Trail) -> None:
    seat = g.turn
    held = singles = doubles = tiles = pips = 0
    for pip in range(g.max_pip + 1):
        mine = g.hand[seat, pip]
        unseen = m.unseen[pip] = g.unlaid[pip] & ~mine
        held |= (mine != 0) << pip
        singles |= (count_bits(mine) == 1) << pip
        doubles += mine >> pip & 1
        halves = count_bits(unseen) + (unseen >> pip & 1)
        tiles, pips = tiles + halves, pips + pip * halves
    follower = m.follower = next_seat(g, seat)
    previous = m.previous = seat - 1 if seat else g.players - 1
    m.partner = seat ^ 2 if g.sides < g.players else seat
    m.held, m.singles = held, singles
    m.followers_pool = tiles // 2 - _unseen_with(m, g.lacks[follower], 0)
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
    if g.layout == TRAINS:
        plan_train(g, seat, t)


@compiled
def _describe_scoring(g: Game, m: Model, action: int) -> None:
    """The points that the play makes, and those that it offers to the next tile."""
    before = g.ends, g.live, g.grown, g.doubled, g.asleep
    pips = g.pip[0], g.pip[1], g.pip[2], g.pip[3]
    grow(g, action)
    count, lacks = count_of(g), g.lacks[m.follower]
    lone = not before[0] and g.doubled
    offered = most = ways = own = 0
    for end in range(4 if g.live > 3 else 2):
        pip = g.pip[end]
        rest = count - (0 if lone else worth(g, end))
        mine = g.hand[g.turn, pip] & ~(1 << (action >> 4 & 15) if pip == action & 15 else 0)
        theirs = 0 if lacks >> pip & 1 else m.unseen[pip] & ~lacks
        replies = mine | theirs
        while replies:
            outer = lowest_bit(replies)
            replies &= replies - 1
            if g.scoring == HEADERS:
                triple = (g.doubled >> (1 - end) & 1) | (outer == pip)
                points = (2 + triple) * (outer == g.pip[1 - end])
            else:
                points = points_for(g, rest + outer * (1 + (outer == pip)))
            rivals = points * (theirs >> outer & 1)
            offered, most, ways = offered + rivals, max(most, rivals), ways + (rivals > 0)
            own = max(own, points - rivals)
    unit = 0.1 if g.scoring == FIVES else 0.4
    points = score_ends(g)
    m.x[42] = points * unit
    m.x[43] = most * unit
    m.x[44] = offered * unit * min(g.size[m.follower] / max(m.followers_pool, 1), 1.0)
    m.x[45] = 1.0 - _chance_of_none(ways, m.followers_pool, g.size[m.follower])
    m.x[46] = own * unit
    m.x[47] = count * 0.05
    g.ends, g.live, g.grown, g.doubled, g.asleep = before
    g.pip[0], g.pip[1], g.pip[2], g.pip[3] = pips


@inlined
def _describe_train(g: Game, m: Model, t: Trail, action: int) -> None:
    seat, end, inner, outer = g.turn, action >> 8, action >> 4 & 15, action & 15
    home, planned, length = end == seat, t.tiles[inner] >> outer & 1, g.plan_size[seat] - 1
    as_planned = home and length > 0 and g.plan[seat, 1] == outer
    last = min(g.plan[seat, max(length - 1, 0)], g.plan[seat, length]) == min(inner, outer)
    m.x[32] = _flag(home)
    m.x[33] = _flag(as_planned)
    m.x[34] = _flag(planned and not as_planned)
    m.x[35] = _flag(planned and not as_planned and last)
    m.x[36] = _flag(home and g.shared >> seat & 1)
    m.x[37] = _flag(end == g.players)
    m.x[38] = min(length, 10) * 0.2 - 0.6
    m.x[39] = min(g.size[seat] - length, 10) * 0.2 - 0.6
    m.x[40] = _flag(g.shared >> seat & 1)
    m.x[41] = _flag(g.shared >> m.follower & 1)
    m.x[42] = count_bits(g.hand[seat, outer] & ~t.tiles[outer] & ~(1 << inner)) * 0.7
    m.x[43] = count_bits(g.hand[seat, inner] & ~t.tiles[inner] & ~(1 << outer)) * 0.7
    m.x[44] = _flag(inner == g.plan[seat, length] or outer == g.plan[seat, length])
    m.x[45] = _flag(g.doubled >> end & 1)
    m.x[46] = _flag(inner == outer and g.hand[seat, outer] != 1 << outer)
    m.x[47] = _flag(g.doubled & g.live)


@compiled
def describe_play(g: Game, m: Model, t: Trail, action: int) -> None:
    """Call `describe_turn` first."""
    seat, end, inner, outer = g.turn, action >> 8, action >> 4 & 15, action & 15
    follower, double = m.follower, inner == outer
    others = g.live & ~(1 << end)
    if double and g.layout >= TRAINS:
        rest = mine = 0
    elif g.layout == TRAINS:
        rest = numbers_on(g, others & (g.shared | 1 << follower))
        mine = numbers_on(g, others & (g.shared | 1 << seat))
    elif g.layout == FEET and g.due & others:
        rest = mine = 1 << inner
    else:
        rest = mine = numbers_on(g, others) if g.ends else 1 << inner
    private = g.layout == TRAINS and end == seat and not double
    left = rest if private else rest | 1 << outer
    mine |= 1 << outer
    held = m.held & ~(m.singles & (1 << inner | 1 << outer))
    fitting, numbers, counted = -1, mine, 0
    while numbers:
        fitting += count_bits(g.hand[seat, lowest_bit(numbers)] & ~counted)
        counted |= numbers & -numbers
        numbers &= numbers - 1
    lacks = g.lacks[follower]
    answers = _unseen_with(m, left, lacks)
    outers, inners = g.hand[seat, outer] & ~(1 << inner), g.hand[seat, inner] & ~(1 << outer)
    per_pip = 1.0 / g.max_pip

    m.x[10] = min(weight_of(g, action) * per_pip, 4.0) - 1.0
    m.x[11] = _flag(double)
    m.x[12] = count_bits(outers) * 0.6 - 0.6
    m.x[13] = count_bits(inners) * 0.6 - 0.6
    m.x[14] = _flag(outers)
    m.x[15] = _flag(inners)
    m.x[16] = min(fitting, 8) * 0.5 - 1.0
    m.x[17] = _flag(fitting)
    m.x[18] = count_bits(m.unseen[outer]) * per_pip * 3 - 1.5
    m.x[19] = count_bits(m.unseen[inner]) * per_pip * 3 - 1.5
    m.x[20] = min(answers, 16) * 0.25 - 1.5
    m.x[21] = 2 * _chance_of_none(answers, m.followers_pool, g.size[follower])
    m.x[22] = _flag(outers >> outer & 1)
    m.x[23] = _flag(inners >> inner & 1)
    m.x[24] = (count_bits(held) - count_bits(m.held)) * 0.7
    m.x[25] = _flag(rest >> outer & 1)
    m.x[26] = _flag(lacks >> outer & 1) - _flag(lacks >> inner & 1)
    m.x[27] = _flag(m.unseen[outer] >> outer & 1) - _flag(m.unseen[inner] >> inner & 1)
    m.x[28] = (outer - inner) * per_pip
    m.x[29] = _flag(outers and not m.unseen[outer]) - _flag(inners and not m.unseen[inner])
    m.x[30] = _flag(held & rest)
    m.x[31] = _flag(g.opened[follower] >> outer & 1) - _flag(g.opened[follower] >> inner & 1)
    if g.layout == TRAINS:
        _describe_train(g, m, t, action)
        return
    partner, previous = m.partner, m.previous
    m.x[32] = _flag(g.opened[partner] >> outer & 1)
    m.x[33] = _flag(g.opened[partner] >> inner & 1)
    m.x[34] = _flag(g.covered[follower] >> outer & 1) - _flag(g.covered[follower] >> inner & 1)
    m.x[35] = _flag(not answers)
    # Replies that would leave this hand a number that it holds.
    m.x[36] = count_bits(m.unseen[outer] & ~lacks & held) * 0.5 - 1.0
    m.x[37] = count_bits(m.unseen[outer] & ~lacks & ~held) * 0.5 - 0.5
    if g.players > 2:
        m.x[38] = _flag(g.lacks[partner] >> outer & 1) - _flag(g.lacks[partner] >> inner & 1)
        m.x[39] = _flag(not left & ~g.lacks[partner])
        m.x[40] = _flag(g.lacks[previous] >> outer & 1) - _flag(g.lacks[previous] >> inner & 1)
        m.x[41] = _flag(g.opened[previous] >> outer & 1) - _flag(g.opened[previous] >> inner & 1)
    else:
        beside = lowest_bit(rest | 1 << g.max_pip)
        m.x[38] = count_bits(m.unseen[beside] & ~lacks & held) * 0.5 - 1.0
        m.x[39] = count_bits(m.unseen[beside] & ~lacks & ~held) * 0.5 - 0.5
        m.x[40] = count_bits(g.hand[seat, beside]) * 0.6 - 0.6
        m.x[41] = _flag(lacks >> beside & 1)
    if g.scoring != NO_SCORING:
        _describe_scoring(g, m, action)
        return
    # Tiles that the play leaves with no other in the hand to lead to them.
    stranded = lone_doubles = 0
    singles = (m.singles | (count_bits(outers) == 1) << outer) & held
    singles |= (count_bits(inners) == 1) << inner
    numbers = singles
    while numbers:
        pip = lowest_bit(numbers)
        numbers &= numbers - 1
        row = outers if pip == outer else inners if pip == inner else g.hand[seat, pip]
        stranded += (row & singles) != 0
        lone_doubles += row >> pip & 1
    m.x[42] = min(stranded, 6) * 0.4
    m.x[43] = lone_doubles * 0.8
    m.x[44] = _flag(g.covered[partner] >> outer & 1) - _flag(g.covered[partner] >> inner & 1)
    m.x[45] = _flag(g.opened[seat] >> outer & 1) - _flag(g.opened[seat] >> inner & 1)
    m.x[46] = _flag(not g.ends or g.due)
    m.x[47] = m.x[10] * m.x[3]
