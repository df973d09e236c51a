"""The solver again, several times faster, for the rules that `fast_paths.LINE_SOLVER` lists.

A position is then one mask of the tiles still held, two numbers and a turn. The value is found by
a series of yes-or-no searches (MTD(f)), which share a hash table.
"""

from typing import Annotated

from capicua.search.kernel.intrinsics import below, count_bits, lowest_bit, mix
from capicua.search.kernel.jit import Array, compiled, entry, inlined
from capicua.search.kernel.rules.fit import set_end
from capicua.search.kernel.rules.game import (
    NOBODY,
    PASS,
    PAYS_PENALTY,
    PAYS_POINT,
    PIPS,
    Actions,
    Game,
    give,
    tile_of,
    weight_of,
)
from capicua.search.kernel.rules.settle import block_winner, settle
from capicua.search.kernel.rules.turns import list_actions

MAX_HELD = 62
WORTH_STORING = 9
HUGE = 1 << 30


class Ply:
    held: int
    turn: int
    key: int
    value: int
    best: int
    tried: int
    count: int
    weight: Annotated[Array[int], "i4", 4]
    # priority << 16 | the tile's bit << 8 | the end left alone << 4 | the new end
    order: Annotated[Array[int], "i4", MAX_HELD]


class Bounds:
    key: int
    least: int
    most: int
    best: int


class LineSolver:
    side: int  # plays for the most, and all others for the least
    depth: int
    nodes: int
    salt: int  # makes the table's entries from earlier searches miss
    least: int  # the value lies between these, and `asked` is the one being tested
    most: int
    asked: int
    action: int
    extras: int  # the most that the round can pay beyond the pips still held
    hand: Annotated[Array[int], "i8", 4]
    suit: Annotated[Array[int], "i8", PIPS]
    tile: Annotated[Array[int], "i4", MAX_HELD]
    pips: Annotated[Array[int], "i4", MAX_HELD]
    weight: Annotated[Array[int], "i4", MAX_HELD]
    bit: Annotated[Array[int], "i1", 256]


Bytes = Annotated[Array[int], "i1", None]
Plies = Annotated[Array[Ply], Ply, None]
Known = Annotated[Array[Bounds], Bounds, None]


@inlined
def _add(g: Game, s: LineSolver, p: Ply, bit: int, kept: int, outer: int, hint: int) -> None:
    """Insert a play by its priority: few replies, numbers that the side holds, a heavy tile."""
    seat, play = p.turn, bit << 8 | kept << 4 | outer
    rival = seat + 1 if seat + 1 < g.players else 0
    fits = (s.suit[kept] | s.suit[outer]) & p.held & ~(1 << bit)
    replies, own = count_bits(fits & s.hand[rival]), count_bits(fits & s.hand[seat])
    # These weights searched the fewest positions over a few hundred partnership deals.
    priority = s.pips[bit] + 2 * own - 18 * replies + 17 * (replies == 0)
    if g.sides < g.players:
        later = count_bits(fits & s.hand[rival ^ 2])
        priority += 2 * count_bits(fits & s.hand[seat ^ 2]) - 4 * later + 4 * (later == 0)
    ranked = (2000 if play == hint else 1000 + priority) << 16 | play
    place = p.count
    while place and p.order[place - 1] < ranked:
        p.order[place] = p.order[place - 1]
        place -= 1
    p.order[place] = ranked
    p.count += 1


@inlined
def _restart(g: Game, s: LineSolver, p: Ply) -> None:
    p.tried, p.value = 0, -HUGE if g.side[p.turn] == s.side else HUGE


@compiled
def _final_value(g: Game, s: LineSolver, p: Ply, out: int, bonus: int) -> int:
    for seat in range(g.players):
        g.weight[seat], g.points[seat] = p.weight[seat], 0
    settle(g, block_winner(g) if out == NOBODY else g.side[out], 0, bonus, 1)
    lead = 2 * g.points[s.side]
    for side in range(g.sides):
        lead -= g.points[side]
    return -lead if g.payout == PAYS_PENALTY else lead


@entry
def set_line(g: Game, position: Bytes) -> None:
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


@entry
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
    p.weight[2] = p.weight[3] = 0
    for seat in range(g.players):
        s.hand[seat], p.weight[seat] = 0, g.weight[seat]
        for high in range(g.max_pip + 1):
            lows = g.hand[seat, high] & (2 << high) - 1
            while lows:
                low = lowest_bit(lows)
                lows &= lows - 1
                s.hand[seat] |= 1 << bit
                s.suit[high] |= 1 << bit
                s.suit[low] |= 1 << bit
                s.tile[bit], s.bit[high << 4 | low] = high << 4 | low, bit
                s.pips[bit], s.weight[bit] = high + low, weight_of(g, high << 4 | low)
                bit += 1
    if plays.codes[0] == PASS:
        s.least = _final_value(g, s, p, NOBODY, 0)
        return False
    p.held, p.turn, p.key, p.count = (1 << bit) - 1, g.turn, 0, 0
    for at in range(plays.count):
        play = plays.codes[at]
        kept = g.pip[1 - (play >> 8)] if g.ends else play >> 4
        _add(g, s, p, s.bit[tile_of(play)], kept, play & 15, NOBODY)
    rounding = (g.round_to - 1) * g.players + (g.payout == PAYS_POINT)
    s.extras = rounding + g.prize + g.capicua + g.chuchazo
    s.depth, s.salt = 0, mix(s.salt, 0)
    s.least, s.most, s.asked = -HUGE, HUGE, 1
    _restart(g, s, p)
    return True


@inlined
def _descend(g: Game, s: LineSolver, parent: Ply, p: Ply, known: Known) -> int:
    """Make the parent's next play. Returns its value, or HUGE with `p` ready to be searched."""
    play, seat = parent.order[parent.tried], parent.turn
    bit, left, right = play >> 8 & 63, play >> 4 & 15, play & 15
    held = parent.held
    for other in range(4):
        p.weight[other] = parent.weight[other]
    while True:
        held ^= 1 << bit
        p.weight[seat] -= s.weight[bit]
        if not held & s.hand[seat]:
            joined = s.pips[bit] - right
            fits_both = joined != right and (left == joined or left == right)  # noqa: SIM109
            bonus = g.prize + g.capicua * fits_both + g.chuchazo * (s.pips[bit] == 0)
            return _final_value(g, s, p, seat, bonus)
        most = p.weight[0] + p.weight[1] + p.weight[2] + p.weight[3] + s.extras
        if not -most < s.asked <= most:
            return most if most < s.asked else -most
        fits = (s.suit[left] | s.suit[right]) & held
        if not fits:
            return _final_value(g, s, p, NOBODY, 0)
        on_left = on_right = 0
        while not on_left | on_right:
            seat = seat + 1 if seat + 1 < g.players else 0
            on_left = s.hand[seat] & held & s.suit[left]
            on_right = s.hand[seat] & held & s.suit[right] & -(left != right)
        if count_bits(on_left) + count_bits(on_right) > 1:
            break
        bit = lowest_bit(on_left | on_right)
        left, right = (right, s.pips[bit] - left) if on_left else (left, s.pips[bit] - right)

    p.held, p.turn, p.key, p.count, hint = held, seat, 0, 0, NOBODY
    if count_bits(held) >= WORTH_STORING:
        p.key = mix(held ^ s.salt, seat << 8 | min(left, right) << 4 | max(left, right))
        bounds = known[below(p.key, len(known))]
        if bounds.key == p.key:
            if bounds.least >= s.asked:
                return bounds.least
            if bounds.most < s.asked:
                return bounds.most
            hint = bounds.best
    while on_left:
        bit = lowest_bit(on_left)
        on_left &= on_left - 1
        _add(g, s, p, bit, right, s.pips[bit] - left, hint)
    while on_right:
        bit = lowest_bit(on_right)
        on_right &= on_right - 1
        _add(g, s, p, bit, left, s.pips[bit] - right, hint)
    _restart(g, s, p)
    return HUGE


@inlined
def _narrow(g: Game, s: LineSolver, root: Ply) -> None:
    """Narrow the bounds by the last search's result, and choose the next value to test."""
    if root.value >= s.asked:
        s.least, s.asked = root.value, root.value + 1
        tile, kept, outer = s.tile[root.best >> 8], root.best >> 4 & 15, root.best & 15
        joined = s.pips[root.best >> 8] - outer
        on_right = g.pip[0] != joined or g.pip[1] != kept
        s.action = on_right << 8 | joined << 4 | outer if g.ends else tile
    else:
        s.most = s.asked = root.value
    _restart(g, s, root)


@entry
def resume_line(g: Game, s: LineSolver, plies: Plies, known: Known, nodes: int) -> bool:
    """Search up to `nodes` more positions. True once `s.least` is the value, by `s.action`."""
    depth, stop = s.depth, s.nodes + nodes
    while s.nodes < stop:
        p = plies[depth]
        settled = (p.value >= s.asked) == (g.side[p.turn] == s.side)
        if p.tried < p.count and not settled:
            s.nodes += 1
            value = _descend(g, s, p, plies[depth + 1], known)
            if value == HUGE:
                depth += 1
                continue
        elif depth:
            if p.key:
                bounds = known[below(p.key, len(known))]
                if bounds.key != p.key:
                    bounds.key, bounds.least, bounds.most = p.key, -HUGE, HUGE
                bounds.best = p.best
                bounds.least = p.value if p.value >= s.asked else bounds.least
                bounds.most = p.value if p.value < s.asked else bounds.most
            depth -= 1
            value, p = p.value, plies[depth]
        else:
            _narrow(g, s, p)
            if s.least >= s.most:
                return True
            continue
        if (value > p.value) == (g.side[p.turn] == s.side):
            p.value, p.best = value, p.order[p.tried] & 0xFFFF
        p.tried += 1
    s.depth = depth
    return False
