"""Alpha-beta with open hands, for positions with nothing left to draw."""

import math
from typing import Annotated

from capicua.search.kernel.intrinsics import below, count_bits, mix
from capicua.search.kernel.jit import Array, compiled, entry, inlined
from capicua.search.kernel.model.equity import Odds, Stakes, utility
from capicua.search.kernel.rules.fit import suit_at, suit_for
from capicua.search.kernel.rules.game import (
    MAX_ACTIONS,
    NO_SCORING,
    NOBODY,
    WORD,
    Actions,
    Game,
    Games,
    next_seat,
    tile_of,
    weight_of,
)
from capicua.search.kernel.rules.turns import apply, list_actions

# Below this many tiles in the hands, searching is quicker than looking up.
WORTH_STORING = 7


class Frame:
    """A position on the line being searched. Numba cannot cache recursion, so this is the stack."""

    laid: int  # a hash of the tiles laid since the root
    key: int
    floor: float  # the window as it was on entry
    ceiling: float
    alpha: float
    beta: float
    value: float
    best: int
    tried: int
    count: int
    order: Annotated[Array[int], "i4", MAX_ACTIONS]  # priority << 16 | action


class Entry:
    key: int
    least: float
    most: float
    best: int


class Solver:
    side: int  # plays for the most, and all others for the least
    depth: int
    nodes: int


Frames = Annotated[Array[Frame], Frame, None]
Table = Annotated[Array[Entry], Entry, None]


@inlined
def _key(g: Game, laid: int) -> int:
    turn = (((g.passes << 4 | g.last_player + 1) << 4 | g.leader) << 4 | g.phase) << 4 | g.turn
    if g.has_two_ends and g.scoring == NO_SCORING:
        # Only the two numbers matter, in either order.
        ends = min(g.pip[0], g.pip[1]) << 4 | max(g.pip[0], g.pip[1])
        key = mix(laid, turn << 8 | ends)
    else:
        key = mix(mix(mix(laid, turn), g.live ^ g.shared << 16), g.doubled)
        key = mix(mix(key, g.due ^ g.spinners), g.grown)
        for end in range(g.ends):
            waiting = g.since[end] if end <= g.players and g.doubled >> end & 1 else 0
            key = mix(key, waiting << 4 | g.pip[end])
    for side in range(g.sides):
        key = mix(key, g.points[side])
    return key


@inlined
def _priority(g: Game, action: int) -> int:
    """A guess at how good a play is: few replies, a number that the side holds, a heavy tile."""
    if action >= WORD:
        return 0
    seat, inner, outer = g.turn, action >> 4 & 15, action & 15
    rival, opened = next_seat(g, seat), suit_for(g, outer)
    beside = suit_at(g, 1 - (action >> 8 & 1)) if g.ends else suit_for(g, inner)
    replies = count_bits(g.hand[rival, opened]) + count_bits(g.hand[rival, beside])
    friends = count_bits(g.hand[seat, opened])
    if g.sides < g.players:
        friends += count_bits(g.hand[seat ^ 2, opened]) - count_bits(g.hand[rival ^ 2, opened])
    priority = 4 * friends - 6 * replies + 12 * (replies == 0) + 8 * (inner == outer)
    return 1000 + priority + min(weight_of(g, action), 50)


@compiled
def _enter(g: Game, f: Frame, side: int, table: Table, actions: Actions) -> None:
    """Get ready to search `actions`, or leave none to try if the table has the answer."""
    f.tried, f.count, f.key, hint = 0, 0, 0, NOBODY
    held = 0
    for seat in range(g.players):
        held += g.size[seat]
    if held >= WORTH_STORING:
        f.key = _key(g, f.laid)
        known = table[below(f.key, len(table))]
        if known.key == f.key:
            hint = f.best = known.best
            if known.least >= f.beta or known.most <= f.alpha or known.least == known.most:
                f.value, f.key = known.least if known.least >= f.beta else known.most, 0
                return
    f.floor, f.ceiling, f.count = f.alpha, f.beta, actions.count
    f.value = -math.inf if g.side[g.turn] == side else math.inf
    for at in range(actions.count):
        action = actions.codes[at]
        ranked = (2000 if action == hint else _priority(g, action)) << 16 | action
        place = at
        while place and f.order[place - 1] < ranked:
            f.order[place] = f.order[place - 1]
            place -= 1
        f.order[place] = ranked


@inlined
def _store(f: Frame, table: Table) -> None:
    known = table[below(f.key, len(table))]
    if known.key != f.key:
        known.key, known.least, known.most = f.key, -math.inf, math.inf
    known.best = f.best
    if f.value > f.floor:
        known.least = f.value
    if f.value < f.ceiling:
        known.most = f.value


@entry
def begin(
    s: Solver,
    games: Games,
    frames: Frames,
    table: Table,
    actions: Actions,
    alpha: float,
    beta: float,
) -> None:
    """Start on `games[0]`. To share a table between different positions, give each its own
    `frames[0].laid`."""
    s.depth, frames[0].alpha, frames[0].beta = 0, alpha, beta
    list_actions(games[0], actions)
    _enter(games[0], frames[0], s.side, table, actions)


@entry
def resume(
    s: Solver,
    games: Games,
    frames: Frames,
    table: Table,
    actions: Actions,
    stakes: Stakes,
    odds: Odds,
    nodes: int,
) -> bool:
    """Search up to `nodes` more positions. True once `frames[0]` has its value and best action."""
    depth, stop = s.depth, s.nodes + nodes
    while s.nodes < stop:
        f = frames[depth]
        if f.tried < f.count and f.alpha < f.beta:
            s.nodes += 1
            games[depth + 1] = games[depth]
            g, laid, action = games[depth + 1], f.laid, f.order[f.tried] & 0xFFFF
            while True:
                laid ^= mix(g.turn, tile_of(action)) if action < WORD else 0
                apply(g, action)
                if g.turn == NOBODY:
                    break
                list_actions(g, actions)
                if actions.count > 1:
                    break
                action = actions.codes[0]
            if g.turn != NOBODY:
                depth += 1
                child = frames[depth]
                child.laid, child.alpha, child.beta = laid, f.alpha, f.beta
                _enter(g, child, s.side, table, actions)
                continue
            value = utility(g, stakes, odds, s.side)
        else:
            if f.key:
                _store(f, table)
            if not depth:
                return True
            depth -= 1
            value, f = f.value, frames[depth]
        g = games[depth]
        if g.side[g.turn] == s.side:
            better, f.alpha = value > f.value, max(f.alpha, value)
        else:
            better, f.beta = value < f.value, min(f.beta, value)
        if better:
            f.value, f.best = value, f.order[f.tried] & 0xFFFF
        f.tried += 1
    s.depth = depth
    return False
