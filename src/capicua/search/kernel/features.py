"""What the move model sees of a play. It reads the mover's hand and the table, and nothing else.

Features 13 to 33 serve every game. Trains have their own from 34 to 49. The other layouts have
the ends from 34 to 57, and from 58 either the points or, where ends do not score, the hand's shape.
"""

from capicua.search.kernel.counting import Model, chance_of_none, flag, kept_with, unseen_with
from capicua.search.kernel.ends import count_of, grow, numbers_on, points_for, score_ends, worth
from capicua.search.kernel.game import FEET, FIVES, HEADERS, NO_SCORING, TRAINS, Game, weight_of
from capicua.search.kernel.jit import compiled, inlined
from capicua.search.kernel.machine import count_bits, lowest_bit
from capicua.search.kernel.trail import Trail


@inlined
def _shift(numbers: int, action: int) -> float:
    """1 if the play opens one of `numbers`, less 1 if it covers one."""
    return flag(numbers >> (action & 15) & 1) - flag(numbers >> (action >> 4 & 15) & 1)


@inlined
def _describe_train(g: Game, m: Model, t: Trail, action: int) -> None:
    seat, end, inner, outer = g.turn, action >> 8, action >> 4 & 15, action & 15
    home, planned, length = end == seat, t.tiles[inner] >> outer & 1, g.plan_size[seat] - 1
    as_planned = home and length > 0 and g.plan[seat, 1] == outer
    last = min(g.plan[seat, max(length - 1, 0)], g.plan[seat, length]) == min(inner, outer)
    m.x[34] = flag(home)
    m.x[35] = flag(as_planned)
    m.x[36] = flag(planned and not as_planned)
    m.x[37] = flag(planned and not as_planned and last)
    m.x[38] = flag(home and g.shared >> seat & 1)
    m.x[39] = flag(end == g.players)
    m.x[40] = min(length, 10) * 0.2 - 0.6
    m.x[41] = min(g.size[seat] - length, 10) * 0.2 - 0.6
    m.x[42] = flag(g.shared >> seat & 1)
    m.x[43] = flag(g.shared >> m.follower & 1)
    m.x[44] = count_bits(g.hand[seat, outer] & ~t.tiles[outer] & ~(1 << inner)) * 0.7
    m.x[45] = count_bits(g.hand[seat, inner] & ~t.tiles[inner] & ~(1 << outer)) * 0.7
    m.x[46] = flag(inner == g.plan[seat, length] or outer == g.plan[seat, length])
    m.x[47] = flag(g.doubled >> end & 1)
    m.x[48] = flag(inner == outer and g.hand[seat, outer] != 1 << outer)
    m.x[49] = flag(g.doubled & g.live)


@inlined
def _describe_ends(g: Game, m: Model, action: int, beside: int, held: int, answers: int) -> None:
    """Who can follow on the new end and on the one `beside` it, and what that would leave."""
    inner, outer = action >> 4 & 15, action & 15
    follower, partner, per_pip = m.follower, m.partner, 1.0 / g.max_pip
    outers, besides = kept_with(g, action, outer), kept_with(g, action, beside)
    on_outer, on_beside = m.theirs[outer], m.theirs[beside]
    # Replies after which this hand could not play.
    stuck = 0 if besides else count_bits(on_outer & ~held)
    stuck += 0 if outers or beside == outer else count_bits(on_beside & ~held)
    lighter = (m.followers_weight - g.weight[g.turn] + inner + outer) * per_pip
    blocks = (
        0.0 if outers or besides else chance_of_none(answers, m.followers_pool, g.size[follower])
    )
    m.x[34] = flag(g.opened[partner] >> outer & 1)
    m.x[35] = flag(g.opened[partner] >> inner & 1)
    m.x[36] = flag(g.opened[partner] >> beside & 1)
    m.x[37] = _shift(g.covered[follower], action)
    m.x[38] = flag(not answers)
    m.x[39] = count_bits(on_outer & held) * 0.5 - 1.0
    m.x[40] = count_bits(on_outer & ~held) * 0.5 - 0.5
    m.x[41] = 2 * stuck / max(answers, 1)
    m.x[42] = min(max(lighter * 0.75, -1.5), 1.5)
    m.x[43] = blocks * min(max(lighter * 1.2, -1.5), 1.5)
    m.x[44] = beside * per_pip - 0.5
    m.x[45] = count_bits(besides) * 0.6 - 0.6
    m.x[46] = count_bits(m.unseen[beside]) * per_pip * 3 - 1.5
    m.x[47] = flag(m.unseen[outer] >> beside & 1)
    m.x[48] = flag(outers >> beside & 1)
    # Replies that the follower's own plays make more likely, or less.
    m.x[49] = count_bits(on_outer & g.opened[follower]) * 0.6
    m.x[50] = count_bits(on_beside & g.opened[follower]) * 0.6
    m.x[51] = count_bits(on_outer & ~g.declined[follower]) * 0.5 - 1.0
    m.x[52] = count_bits(on_beside & ~g.declined[follower]) * 0.5 - 1.0
    m.x[53] = flag((on_outer & ~g.undoubled[follower]) >> outer & 1)
    if g.players > 2:
        lacks = g.lacks[partner]
        wanted = unseen_with(m, 1 << outer | 1 << beside, lacks)
        m.x[54] = 2 * chance_of_none(wanted, m.pool - unseen_with(m, lacks, 0), g.size[partner])
        m.x[55] = _shift(lacks, action)
        m.x[56] = _shift(g.lacks[m.previous], action)
        m.x[57] = _shift(g.opened[m.previous], action)
    else:
        m.x[54] = count_bits(on_beside & held) * 0.5 - 1.0
        m.x[55] = count_bits(on_beside & ~held) * 0.5 - 0.5
        m.x[56] = flag(besides >> beside & 1)
        m.x[57] = min(m.followers_pool / max(answers, 1), 12) * 0.3 - 1.0


@compiled
def _describe_scoring(g: Game, m: Model, action: int) -> None:
    """The points that the play makes, and those that it offers to the next tile."""
    before = g.ends, g.live, g.grown, g.doubled, g.asleep
    pips = g.pip[0], g.pip[1], g.pip[2], g.pip[3]
    grow(g, action)
    count = count_of(g)
    lone = not before[0] and g.doubled
    offered = most = ways = own = 0
    for end in range(4 if g.live > 3 else 2):
        pip = g.pip[end]
        rest = count - (0 if lone else worth(g, end))
        mine = g.hand[g.turn, pip] & ~(1 << (action >> 4 & 15) if pip == action & 15 else 0)
        theirs = m.theirs[pip] + 0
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
    m.x[58] = points * unit
    m.x[59] = most * unit
    m.x[60] = offered * unit * min(g.size[m.follower] / max(m.followers_pool, 1), 1.0)
    m.x[61] = 1.0 - chance_of_none(ways, m.followers_pool, g.size[m.follower])
    m.x[62] = own * unit
    m.x[63] = count * 0.05
    g.ends, g.live, g.grown, g.doubled, g.asleep = before
    g.pip[0], g.pip[1], g.pip[2], g.pip[3] = pips


@inlined
def _describe_shape(g: Game, m: Model, action: int, beside: int, held: int) -> None:
    """The tiles that the play leaves hard to lay."""
    inner, outer = action >> 4 & 15, action & 15
    outers, showing = kept_with(g, action, outer), 1 << outer | 1 << beside
    singles = m.singles & held | (count_bits(outers) == 1) << outer
    singles |= (count_bits(kept_with(g, action, inner)) == 1) << inner
    near = showing | outers | kept_with(g, action, beside)
    stranded = lone_doubles = far = dying = 0
    while held:
        pip = lowest_bit(held)
        held &= held - 1
        row = kept_with(g, action, pip)
        single, double = singles >> pip & 1, row >> pip & 1
        stranded += single & ((row & singles) != 0)
        lone_doubles += single & double
        far += count_bits(row) * (((row | 1 << pip) & near) == 0)
        ways_in = count_bits(m.theirs[pip]) + 2 * count_bits(row) - 2
        dying += (double & ~showing >> pip) * max(3 - ways_in, 0) * (pip + 2)
    m.x[58] = min(stranded, 6) * 0.4
    m.x[59] = lone_doubles * 0.8
    m.x[60] = min(far, 10) * 0.3
    m.x[61] = dying * 0.5 / g.max_pip
    m.x[62] = _shift(g.covered[m.partner], action)
    m.x[63] = flag(not g.ends or g.due)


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
    answers = unseen_with(m, left, g.lacks[follower])
    outers, inners = kept_with(g, action, outer), kept_with(g, action, inner)
    per_pip = 1.0 / g.max_pip

    m.x[13] = min(weight_of(g, action) * per_pip, 4.0) - 1.0
    m.x[14] = flag(double)
    m.x[15] = count_bits(outers) * 0.6 - 0.6
    m.x[16] = count_bits(inners) * 0.6 - 0.6
    m.x[17] = flag(outers)
    m.x[18] = flag(inners)
    m.x[19] = min(fitting, 8) * 0.5 - 1.0
    m.x[20] = count_bits(m.unseen[outer]) * per_pip * 3 - 1.5
    m.x[21] = count_bits(m.unseen[inner]) * per_pip * 3 - 1.5
    m.x[22] = min(answers, 16) * 0.25 - 1.5
    m.x[23] = 2 * chance_of_none(answers, m.followers_pool, g.size[follower])
    m.x[24] = flag(outers >> outer & 1)
    m.x[25] = flag(inners >> inner & 1)
    m.x[26] = (count_bits(held) - count_bits(m.held)) * 0.7
    m.x[27] = flag(rest >> outer & 1)
    m.x[28] = _shift(g.lacks[follower], action)
    m.x[29] = flag(m.unseen[outer] >> outer & 1) - flag(m.unseen[inner] >> inner & 1)
    m.x[30] = (outer - inner) * per_pip
    m.x[31] = flag(outers and not m.unseen[outer]) - flag(inners and not m.unseen[inner])
    m.x[32] = flag(held & rest)
    m.x[33] = _shift(g.opened[follower], action)
    if g.layout == TRAINS:
        _describe_train(g, m, t, action)
        return
    beside = lowest_bit(rest | 1 << g.max_pip)
    _describe_ends(g, m, action, beside, held, answers)
    if g.scoring == NO_SCORING:
        _describe_shape(g, m, action, beside, held)
    else:
        _describe_scoring(g, m, action)
