"""The solver again, several times faster, for the rules that `fast_paths.LINE_SOLVER` lists.

A position is then one mask of the tiles still held, two numbers and a turn. The value is found by
a series of yes-or-no searches (MTD(f)), which share a hash table.
"""

from typing import Annotated

from capicua.search.kernel.intrinsics import below, count_bits, lowest_bit, mix
from capicua.search.kernel.jit import Array, compiled, entry, inlined
from capicua.search.kernel.rules.fit import set_end
from capicua.search.kernel.rules.game import (
    ALL_HANDS,
    NOBODY,
    PASS,
    PAYS_PENALTY,
    PAYS_PIPS,
    PAYS_POINT,
    PIPS,
    Actions,
    Game,
    Games,
    Small,
    give,
    tile_of,
    weight_of,
)
from capicua.search.kernel.rules.settle import block_winner, settle
from capicua.search.kernel.rules.turns import list_actions
from capicua.search.kernel.solve.line_plays import (
    LineSolver,
    Ply,
    add_play,
    end_joined,
    fitting_right,
    list_plays,
)

# With fewer tiles in the hands, searching is quicker than looking up.
WORTH_STORING = 10
HUGE = 1 << 30
# The hands' weights share one number, with this many bits each. Their sum must fit in as many.
WEIGHT_BITS = 15
ONE_WEIGHT = (1 << WEIGHT_BITS) - 1
MAX_DOUBLE_BLANK = 30_000


class Bounds:
    key: int
    least: Small
    most: Small
    best: Small


Bytes = Annotated[Array[int], "i1", None]
Solvers = Annotated[Array[LineSolver], LineSolver, None]
ActionLists = Annotated[Array[Actions], Actions, None]
Plies = Annotated[Array[Ply], Ply, None]
Known = Annotated[Array[Bounds], Bounds, None]


@inlined
def _restart(s: LineSolver, p: Ply) -> None:
    p.tried, p.best, p.sign = 0, -HUGE << 16, s.sign[p.turn]
    p.enough = p.sign * s.asked + (p.sign < 0) << 16


@compiled
def _ask(g: Game, s: LineSolver, root: Ply, asked: int) -> None:
    """Start the search of whether the value is at least `asked`."""
    s.asked, s.paying, winning = asked, 0, 1 if asked > 0 else -1
    # Among three sides or more, one rival may collect from another.
    from_all = g.payout == PAYS_PIPS and (g.collect == ALL_HANDS or (g.sides > 2 and winning < 0))
    for seat in range(g.players):
        if from_all or (s.sign[seat] != winning and g.payout != PAYS_POINT):
            s.paying |= ONE_WEIGHT << WEIGHT_BITS * seat
    _restart(s, root)


@inlined
def _most_paid(s: LineSolver, weights: int) -> int:
    """How far from zero the value can still lie, on the side of `asked`."""
    weights &= s.paying
    weights += weights >> 2 * WEIGHT_BITS
    return (weights + (weights >> WEIGHT_BITS) & ONE_WEIGHT) + s.extras


@compiled
def _final_value(g: Game, s: LineSolver, weights: int, out: int, bonus: int) -> int:
    for seat in range(4):
        g.weight[seat], g.points[seat] = weights >> WEIGHT_BITS * seat & ONE_WEIGHT, 0
    settle(g, block_winner(g) if out == NOBODY else g.side[out], 0, bonus, 1)
    lead = 2 * g.points[s.side]
    for side in range(4):
        lead -= g.points[side]
    return -lead if g.payout == PAYS_PENALTY else lead


@compiled
def _set_line(g: Game, position: Bytes) -> None:
    """Fill a game that has only its rules and opening, as far as this solver reads it.

    `position` is the turn, the number of ends, their numbers, each hand's size, and then the
    halves of each hand's tiles. Packing a whole game takes longer than most searches.
    """
    g.turn, g.ends, g.shared = position[0], position[1], -1
    g.live = (1 << g.ends) - 1
    for end in range(g.ends):
        set_end(g, end, position[2 + end])
    at = 2 + g.ends + g.players
    for seat in range(g.players):
        for _ in range(position[2 + g.ends + seat]):
            give(g, seat, position[at] << 4 | position[at + 1])
            at += 2


@compiled
def begin_line(g: Game, s: LineSolver, plies: Plies, plays: Actions) -> bool:
    """Start on `g`, which the search uses up. False if nobody can play: `s.least` is the value."""
    p, bit = plies[0], 0
    for _ in range(g.players):
        list_actions(g, plays)
        if plays.codes[0] != PASS:
            break
        g.turn = (g.turn + 1) % g.players
    for pip in range(PIPS):
        s.suit[pip] = 0
    p.weights = 0
    for seat in range(g.players):
        s.hand[seat], s.sign[seat] = 0, 1 if g.side[seat] == s.side else -1
        for high in range(g.max_pip + 1):
            lows = g.hand[seat, high] & (2 << high) - 1
            while lows:
                low = lowest_bit(lows)
                lows &= lows - 1
                s.hand[seat] |= 1 << bit
                s.suit[high] |= 1 << bit
                s.suit[low] |= 1 << bit
                s.tile[bit], s.bit[high << 4 | low] = high << 4 | low, bit
                s.pips[bit], s.holder[bit] = high + low, seat
                s.weight[bit] = weight_of(g, high << 4 | low) << WEIGHT_BITS * seat
                p.weights += s.weight[bit]
                bit += 1
        s.later[seat] = -1 << bit
    if plays.codes[0] == PASS:
        s.least = _final_value(g, s, p.weights, NOBODY, 0)
        return False
    p.held, p.turn, p.hint, p.count = (1 << bit) - 1, g.turn, NOBODY, 0
    for at in range(plays.count):
        play = plays.codes[at]
        kept = g.pip[1 - (play >> 8)] if g.ends else play >> 4
        add_play(g, s, p, s.bit[tile_of(play)], kept, play & 15)
    rounding = (g.round_to - 1) * g.players + (g.payout == PAYS_POINT)
    s.extras = rounding + g.prize + g.capicua + g.chuchazo
    s.depth, s.salt = 0, mix(s.salt, 0)
    s.least, s.most = -HUGE, HUGE
    _ask(g, s, p, 1)
    return True


@inlined
def _descend(g: Game, s: LineSolver, parent: Ply, p: Ply) -> int:
    """Make the parent's next play, and any forced ones after it. Returns the value, or HUGE with
    `p` at the next choice."""
    play, seat = parent.order[parent.tried & 63], parent.turn & 3
    bit, left, right = play >> 8 & 63, play >> 4 & 15, play & 15
    held, weights = parent.held, parent.weights
    while True:
        held ^= 1 << bit
        weights -= s.weight[bit]
        if not held & s.hand[seat]:
            joined = s.pips[bit] - right
            fits_both = (joined != right) & ((left == joined) | (left == right))
            bonus = g.prize + g.capicua * fits_both + g.chuchazo * (s.pips[bit] == 0)
            return _final_value(g, s, weights, seat, bonus)
        most = _most_paid(s, weights)
        if most < max(s.asked, 1 - s.asked):
            return most if s.asked > 0 else -most
        fits = (s.suit[left] | s.suit[right]) & held
        if not fits:
            return _final_value(g, s, weights, NOBODY, 0)
        # The bits are in the order of the seats, so this skips those who must pass.
        later = fits & s.later[seat]
        bit = lowest_bit(later | fits & -(later == 0)) & 63
        seat = s.holder[bit] & 3
        hand = held & s.hand[seat]
        on_left, on_right = hand & s.suit[left], hand & fitting_right(s, left, right)
        if count_bits(on_left) + count_bits(on_right) > 1:
            p.held, p.weights, p.turn, p.left, p.right = held, weights, seat, left, right
            return HUGE
        joined = end_joined(left, right, on_left, bit)
        left, right = left + right - joined & 15, s.pips[bit] - joined & 15


@inlined
def _recall(s: LineSolver, p: Ply, bounds: Bounds) -> int:
    """The value of `p` if the table has enough of it, or else HUGE."""
    if bounds.key != p.key:
        return HUGE
    p.hint = bounds.best
    if bounds.least >= s.asked:
        return bounds.least
    return bounds.most if bounds.most < s.asked else HUGE


@inlined
def _store(s: LineSolver, p: Ply, bounds: Bounds, value: int) -> None:
    if bounds.key != p.key:
        bounds.key, bounds.least, bounds.most = p.key, -HUGE, HUGE
    bounds.best = p.best & 0xFFFF
    bounds.least = value if value >= s.asked else bounds.least
    bounds.most = value if value < s.asked else bounds.most


@inlined
def _narrow(g: Game, s: LineSolver, root: Ply) -> None:
    """Narrow the bounds by the last search's result, and choose the next value to test."""
    value, bit = root.sign * (root.best >> 16), root.best >> 8 & 63
    if value >= s.asked:
        s.least, kept, outer = value, root.best >> 4 & 15, root.best & 15
        joined = s.pips[bit] - outer
        on_right = g.pip[0] != joined or g.pip[1] != kept
        s.action = on_right << 8 | joined << 4 | outer if g.ends else s.tile[bit]
    else:
        s.most = value
    _ask(g, s, root, value + (value >= s.asked))


@compiled
def resume_line(g: Game, s: LineSolver, plies: Plies, known: Known, nodes: int) -> bool:
    """Search up to `nodes` more positions. True once `s.least` is the value, by `s.action`."""
    depth, p = s.depth, plies[s.depth]
    while nodes > 0:
        if (p.tried < p.count) & (p.best < p.enough):
            nodes -= 1
            child = plies[depth + 1]
            value = _descend(g, s, p, child)
            if value == HUGE:
                child.key, child.hint = 0, NOBODY
                if count_bits(child.held) >= WORTH_STORING:
                    ends = 1 << child.left | 1 << child.right
                    child.key = mix(child.held ^ s.salt, ends << 2 | child.turn)
                    value = _recall(s, child, known[below(child.key, len(known))])
                if value == HUGE:
                    depth, p = depth + 1, child
                    list_plays(g, s, p)
                    _restart(s, p)
                    continue
        elif depth:
            value = p.sign * (p.best >> 16)
            if p.key:
                _store(s, p, known[below(p.key, len(known))], value)
            depth, p = depth - 1, plies[depth - 1]
        else:
            _narrow(g, s, p)
            if s.least >= s.most:
                return True
            continue
        p.best = max(p.best, p.sign * value << 16 | p.order[p.tried & 63] & 0xFFFF)
        p.tried += 1
    s.depth = depth
    return False


# Python calls these two, with arrays of one record: Numba takes longer to read a bare record
# than to solve a small position.
@entry
def start_line(games: Games, s: Solvers, plies: Plies, plays: ActionLists, position: Bytes) -> bool:
    _set_line(games[0], position)
    return begin_line(games[0], s[0], plies, plays[0])


@entry
def continue_line(games: Games, s: Solvers, plies: Plies, known: Known, nodes: int) -> bool:
    return resume_line(games[0], s[0], plies, known, nodes)
