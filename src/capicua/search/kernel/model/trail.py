"""The best train that a hand can build by itself. A plan is the numbers that its end will show."""

from typing import Annotated

from capicua.search.kernel.intrinsics import lowest_bit
from capicua.search.kernel.jit import Array, compiled, inlined
from capicua.search.kernel.rules.fit import suit_at, suit_for
from capicua.search.kernel.rules.game import MAX_PLAN, PIPS, Game

# Large hands have too many trails to try them all.
MAX_STEPS = 150


class Trail:
    """Scratch space. After `plan_train`, `tiles` holds the tiles of the plan."""

    tiles: Annotated[Array[int], "i4", PIPS]
    pips: Annotated[Array[int], "i4", MAX_PLAN]
    untried: Annotated[Array[int], "i4", MAX_PLAN]
    steps: int


@inlined
def _flip(t: Trail, a: int, b: int) -> None:
    t.tiles[a] ^= 1 << b
    t.tiles[b] ^= (a != b) << a


@inlined
def _onward(t: Trail, suit: int) -> int:
    """A double costs the trail nothing, so it is always taken first."""
    double = t.tiles[suit] & 1 << suit
    return double if double else t.tiles[suit]


@compiled
def _search(g: Game, seat: int, t: Trail) -> None:
    """Depth first, for the most tiles and pips."""
    for pip in range(PIPS):
        t.tiles[pip] = g.hand[seat, pip]
    t.pips[0] = g.plan[seat, 0] = g.pip[seat]
    t.untried[0] = _onward(t, suit_at(g, seat))
    g.plan_size[seat] = 1
    depth = value = best = steps = 0
    while steps < MAX_STEPS:
        if t.untried[depth] and depth + 1 < MAX_PLAN:
            inner, outer = suit_for(g, t.pips[depth]), lowest_bit(t.untried[depth])
            t.untried[depth] &= t.untried[depth] - 1
            _flip(t, inner, outer)
            depth, value, steps = depth + 1, value + inner + outer + 2 * g.max_pip, steps + 1
            t.pips[depth], t.untried[depth] = outer, _onward(t, suit_for(g, outer))
            if value > best:
                best, g.plan_size[seat] = value, depth + 1
                for at in range(depth + 1):
                    g.plan[seat, at] = t.pips[at]
        elif depth:
            depth -= 1
            inner, outer = suit_for(g, t.pips[depth]), t.pips[depth + 1]
            _flip(t, inner, outer)
            value -= inner + outer + 2 * g.max_pip
        else:
            break
    t.steps += steps


@compiled
def _still_holds(g: Game, seat: int) -> bool:
    """Drop the tiles already laid from the front of the plan, and check the rest."""
    size, done = g.plan_size[seat], 0
    for at in range(size - 1):
        if not g.hand[seat, suit_for(g, g.plan[seat, at])] >> g.plan[seat, at + 1] & 1:
            if at != done:
                return False
            done += 1
    for at in range(size - done):
        g.plan[seat, at] = g.plan[seat, at + done]
    g.plan_size[seat] = size - done
    return size > 0 and g.plan[seat, 0] == g.pip[seat]


@compiled
def plan_train(g: Game, seat: int, t: Trail) -> None:
    if not _still_holds(g, seat):
        _search(g, seat, t)
    for pip in range(PIPS):
        t.tiles[pip] = 0
    for at in range(g.plan_size[seat] - 1):
        _flip(t, suit_for(g, g.plan[seat, at]), g.plan[seat, at + 1])
