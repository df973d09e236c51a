"""Counts what happens in the rounds that the search plays out, so that a reason can quote it."""

from typing import Annotated

from capicua.search.kernel.jit import Array, entry
from capicua.search.kernel.rules.ends import score_ends
from capicua.search.kernel.rules.game import (
    CLAIM,
    DRAW,
    MUGGINS,
    PASS,
    SEATS,
    WORD,
    Game,
    doubles_of,
)
from capicua.search.kernel.rules.turns import apply

# The rows of a tally, as `explain.outcomes.Outcome` names and describes them.
PLAYS, STUCK, DRAWS, SCORES, NEXT_POINTS, MARKED = range(6)
TILES_DRAWN, TURNS_PASSED, ALL_POINTS = range(6, 9)
PIPS_LEFT, DOUBLE_LEFT, GOES_OUT, WINS_BLOCK, WINS_ROUND = range(9, 14)
OUTCOMES = 14


class Tally:
    """Of the rounds that follow one action."""

    sums: Annotated[Array[int], "i8", OUTCOMES, SEATS]

    # The round being played. The masks have a bit a seat.
    acting: int
    next_turn: int  # has begun its next turn
    later_turn: int  # and one after that
    acted: int
    scored: int
    marked: int
    blocked: bool


@entry
def begin_round(g: Game, tally: Tally) -> None:
    """The turn in progress is nobody's next turn."""
    tally.acting, tally.blocked = g.turn, False
    tally.next_turn = tally.later_turn = tally.acted = tally.scored = tally.marked = 0


@entry
def apply_counted(g: Game, tally: Tally, action: int) -> None:
    seat = g.turn
    bit, side = 1 << seat, g.side[seat]
    if seat != tally.acting:
        tally.acting = seat
        tally.later_turn |= tally.next_turn & bit
        tally.next_turn |= bit
    before = g.points[side]
    apply(g, action)
    points = g.points[side] - before if action < WORD or action == CLAIM else 0
    if points and not g.size[seat]:
        # What going out pays is not scored from the ends.
        points = min(points, score_ends(g))
    tally.sums[ALL_POINTS, seat] += points
    tally.sums[TILES_DRAWN, seat] += action == DRAW
    tally.sums[TURNS_PASSED, seat] += action == PASS
    tally.blocked = action == PASS and g.passes >= g.holding
    if tally.next_turn & ~tally.later_turn & bit and action != MUGGINS:
        if not tally.acted & bit:
            tally.sums[PLAYS if action < WORD else STUCK, seat] += 1
            tally.sums[DRAWS, seat] += action == DRAW
        tally.acted |= bit
        tally.scored |= bit if points > 0 else 0
        tally.marked = tally.marked & ~bit | (g.shared & bit if g.has_trains else 0)
        tally.sums[NEXT_POINTS, seat] += points


@entry
def end_round(g: Game, tally: Tally) -> None:
    for seat in range(g.players):
        own, partner = g.size[seat], g.size[seat ^ 2 if g.sides < g.players else seat]
        is_out = (max(own, partner) if g.both_out else min(own, partner)) == 0
        won = g.winner == g.side[seat]
        tally.sums[SCORES, seat] += tally.scored >> seat & 1
        tally.sums[MARKED, seat] += tally.marked >> seat & 1
        tally.sums[PIPS_LEFT, seat] += g.weight[seat]
        tally.sums[DOUBLE_LEFT, seat] += doubles_of(g, seat) != 0
        tally.sums[GOES_OUT, seat] += won and is_out
        tally.sums[WINS_BLOCK, seat] += won and tally.blocked
        tally.sums[WINS_ROUND, seat] += won
