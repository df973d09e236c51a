"""What the end of a round is worth: the chance of going on to win the match."""

import math
from typing import Annotated

from capicua.search.kernel.jit import Array, compiled, entry, inlined
from capicua.search.kernel.rules.game import SEATS, Game, lowest_wins

# How a match is won: a race to a target, a run of rounds with resets, a fixed number of rounds,
# or by the lowest total once somebody has reached a limit.
RACE, RUN, ROUNDS, LIMIT = range(4)
MOMENTS = 32

# In a race, a row for each number of points still needed: the chance of not having them yet at
# each of a series of moments. In a run, a row for each score: each side's chance.
Odds = Annotated[Array[float], "f8", None, None]


class Stakes:
    kind: int
    resets: bool
    only_round: bool
    unit: int  # points a row, in a race
    spread: float  # of the points still to come, over a number of rounds
    pace: float  # towards a limit: the points that a side takes in a round
    swing: float  # and the spread of one round
    needs: Annotated[Array[int], "i8", SEATS]  # scratch: each side's row in a race
    # What is played for: so much for the match, and so much a point.
    per_match: float
    per_point: float
    per_rival: float  # how much of each rival's points is set against one's own


@inlined
def _total(g: Game, side: int) -> int:
    return g.scores[side] + g.points[side]


@compiled
def _race(g: Game, s: Stakes, odds: Odds, side: int, best: int) -> float:
    """The chance of being the first to collect what is needed."""
    rows = len(odds) - 1
    # A race longer than the table is judged as if it were nearer its end.
    nearer = max(g.target - best - rows * s.unit // 2, 0) if g.target > rows * s.unit else 0
    goal = g.target - nearer + s.unit - 1
    for step in range(g.sides):
        s.needs[step] = min((goal - _total(g, (side + step) % g.sides)) // s.unit, rows)
    own, first = s.needs[0], s.needs[1]
    chance, before = 0.0, 1.0
    for at in range(1, MOMENTS):
        rivals = odds[first, at]
        for step in range(2, g.sides):
            rivals *= odds[s.needs[step], at]
        chance += (odds[own, at - 1] - odds[own, at]) * (before + rivals)
        before = rivals
    return 0.5 * chance


@entry
def match_chance(g: Game, s: Stakes, odds: Odds, side: int) -> float:
    """For `side`, once the round `g` is over. A shared or drawn match counts as a share."""
    sign = -1 if lowest_wins(g) else 1
    best, highest, level, everyone_scored = -(1 << 62), 0, 0, True
    for other in range(g.sides):
        total = sign * _total(g, other)
        level = 1 if total > best else level + (total == best)
        best, highest = max(best, total), max(highest, sign * total)
        everyone_scored &= total != 0
    if s.resets and everyone_scored:
        return 1.0 / g.sides
    spread = s.spread
    if s.kind == LIMIT and highest < g.target:
        spread = s.swing * math.sqrt((g.target - highest) / s.pace + 0.5)
    if spread:
        weights = 0.0
        for other in range(g.sides):
            weights += math.exp((sign * _total(g, other) - best) / spread)
        return math.exp((sign * _total(g, side) - best) / spread) / weights
    if s.kind == ROUNDS or highest >= g.target:
        if s.only_round and g.winner >= 0 and _total(g, g.winner) == best:
            return 1.0 if g.winner == side else 0.0
        return 1.0 / level if sign * _total(g, side) == best else 0.0
    if s.kind == RACE:
        first = _race(g, s, odds, side, highest)
        return 1.0 - first if lowest_wins(g) else first
    row = 0
    for other in range(g.sides):
        row = row * g.target + _total(g, other)
    return odds[row, side]


@inlined
def margin(g: Game, s: Stakes, side: int) -> float:
    """How far this round has put `side` ahead."""
    total = 0
    for other in range(g.sides):
        total += g.points[other]
    lead = g.points[side] - (total - g.points[side]) * s.per_rival
    return -lead if lowest_wins(g) else lead


@inlined
def utility(g: Game, s: Stakes, odds: Odds, side: int) -> float:
    chance = match_chance(g, s, odds, side) if s.per_match else 0.0
    return s.per_match * chance + s.per_point * margin(g, s, side)
