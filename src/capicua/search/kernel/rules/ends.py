"""The ends in every layout: which are open, how a tile changes them, and what they count."""

from capicua.search.kernel.intrinsics import count_bits, lowest_bit
from capicua.search.kernel.jit import compiled, inlined
from capicua.search.kernel.rules.fit import is_exhausted, set_end
from capicua.search.kernel.rules.game import (
    CHAIN,
    CHAIN_START,
    FIVES,
    FIVES_AND_THREES,
    HEADERS,
    NO_SCORING,
    Game,
)


@inlined
def open_ends(g: Game, seat: int) -> int:
    if g.own_train_first and not g.grown >> seat & 1:
        return 1 << seat
    if g.due:
        return g.due
    chaining = g.phase == CHAIN_START or g.phase == CHAIN
    return g.live & (1 << seat | (0 if chaining else g.shared))


@inlined
def tips_waiting_for(g: Game, end: int) -> int:
    """If the end is a bare side of a spinner, that spinner's bare tips."""
    tips, rest = 0, g.waiting if g.doubled >> end & 1 else 0
    while rest:
        tips |= rest & -rest if g.pip[lowest_bit(rest)] == g.pip[end] else 0
        rest &= rest - 1
    return tips


@inlined
def worth(g: Game, end: int) -> int:
    doubled = g.doubled >> end & 1
    if g.open_tips and doubled and g.spinners >> g.pip[end] & 1:
        return g.pip[end] * count_bits(tips_waiting_for(g, end))
    return g.pip[end] * ((g.grown >> end & 1) + doubled)


@compiled
def end_kind(g: Game, end: int) -> int:
    """Equal for two ends when nothing in the game can tell a play on one from the other."""
    pip, doubled = g.pip[end], g.doubled >> end & 1
    if g.has_trains:
        return end
    if g.scoring == HEADERS:
        return pip << 1 | doubled
    counted = g.scoring != NO_SCORING
    changes_tips = 1 if tips_waiting_for(g, end) and (counted or not g.open_tips) else 0
    return ((worth(g, end) if counted else 0) << 4 | pip) << 1 | changes_tips


@inlined
def _open_tips(g: Game) -> None:
    """Of the spinners that have both sides covered."""
    opened, sides = g.waiting, g.doubled
    while sides:
        opened &= ~tips_waiting_for(g, lowest_bit(sides))
        sides &= sides - 1
    g.waiting &= ~opened
    g.live |= opened
    g.grown |= opened if g.tips_count else 0


@inlined
def grow(g: Game, action: int) -> None:
    """Lay a tile on a line or a spinner, or on one arm of the other layouts."""
    end, inner, outer = action >> 8, action >> 4 & 15, action & 15
    double = 1 if inner == outer else 0
    if g.ends:
        set_end(g, end, outer)
        g.grown |= 1 << end
        g.doubled = g.doubled & ~(1 << end) | double << end
    else:
        set_end(g, 0, inner)
        set_end(g, 1, outer)
        g.ends, g.live, g.grown, g.doubled = 2, 3, 3, 3 * double
    if not g.has_spinner:
        return
    g.waiting &= ~(1 << end)
    if double and (g.every_double_spins or g.ends == 2):
        set_end(g, g.ends, outer)
        set_end(g, g.ends + 1, outer)
        g.waiting |= 3 << g.ends
        g.live |= g.waiting if g.open_tips else 0
        g.spinners |= 1 << outer
        g.ends += 2
    if g.waiting:
        _open_tips(g)


@compiled
def branch(g: Game, action: int, seat: int) -> None:
    """What trains and feet add to `grow`: markers, toes, and doubles that nothing can cover."""
    end, pip = action >> 8, action & 15
    bit = 1 << end
    g.due &= ~bit
    if g.has_toes:
        if g.doubled & bit:
            toes = 7 << g.ends
            for toe in range(g.ends, g.ends + 3):
                set_end(g, toe, pip)
            g.live = g.live & ~bit | toes
            g.due |= toes
            g.ends += 3
        waiting = g.due
    else:
        g.since[end] = g.laid
        if end == seat:
            g.shared &= ~bit
        if g.must_cover and g.doubled & bit:
            g.due = bit
        waiting = g.doubled
    while waiting:
        at = lowest_bit(waiting)
        waiting &= waiting - 1
        if is_exhausted(g, at):
            g.live &= ~(1 << at)
    g.due &= g.live


@compiled
def make_oldest_double_due(g: Game) -> None:
    bare, oldest = g.doubled & g.live, 1 << 30
    while bare:
        end = lowest_bit(bare)
        bare &= bare - 1
        if g.since[end] < oldest:
            oldest, g.due = g.since[end], 1 << end


@inlined
def count_of(g: Game) -> int:
    """The sum of the ends. A lone double lies at both but counts once."""
    lone = g.doubled & 3 == 3 and g.pip[0] == g.pip[1]
    count = worth(g, 0) + (0 if lone else worth(g, 1))
    for end in range(2, g.ends):
        count += worth(g, end)
    return count


@inlined
def points_for(g: Game, count: int) -> int:
    fives = count if count % 5 == 0 else 0
    if g.scoring == FIVES:
        return fives // 5 if g.divided else fives
    threes = count if count % 3 == 0 else 0
    if g.scoring == FIVES_AND_THREES:
        return fives // 5 + threes // 3
    return threes // 3 if g.divided else threes


@inlined
def score_ends(g: Game) -> int:
    if g.scoring == NO_SCORING:
        return 0
    if g.scoring != HEADERS:
        return points_for(g, count_of(g))
    if g.pip[0] != g.pip[1]:
        return 0
    return 2 + ((g.doubled ^ g.doubled >> 1) & 1)
