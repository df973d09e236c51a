"""Best play with every hand open."""

import math
from itertools import chain
from typing import NamedTuple

import numpy as np

from capicua.core.actions import YIELD, Action
from capicua.core.errors import CapicuaError, PositionError
from capicua.core.round import Round
from capicua.search.fast_paths import LINE_SOLVER
from capicua.search.kernel.jit import zeroed
from capicua.search.kernel.model.equity import Stakes
from capicua.search.kernel.rules.game import PASS, Actions
from capicua.search.kernel.solve.general import Entry, Frame, Solver, begin, resume
from capicua.search.kernel.solve.line import MAX_DOUBLE_BLANK, Bounds, continue_line, start_line
from capicua.search.kernel.solve.line_plays import MAX_HELD, LineSolver, Ply
from capicua.search.packing import Records, action_of, empty_tables, round_games

# Compiled code cannot be interrupted, so it is given this many positions at a time.
SLICE = 1 << 18
NO_ODDS: Records = np.zeros((1, 1))


class Solution(NamedTuple):
    value: int
    """The mover's side's points for the round, less the other side's."""
    action: Action


def solve(round: Round) -> Solution:
    """The value of a position with nothing left to draw, and an action that achieves it.

    With more than two sides, all the others play against the mover and their points are added.
    """
    _check_solvable(round)
    solved = _solve(round, round.rules.side(round.turn or 0), math.inf)
    assert solved
    value, code = solved
    return Solution(
        -value if round.rules.lowest_wins else value, action_of(round.rules, code, round.ends)
    )


def solve_each(round_: Round, limit: float) -> dict[Action, int] | None:
    """The value of every legal action, the best first; `None` if it takes more than about `limit`
    positions. It is that of `solve`, but more is better even where points are penalties."""
    _check_solvable(round_)
    rules, actions, values = round_.rules, round_.legal_actions(), {}
    side = rules.side(round_.turn or 0)
    for action in actions:
        after = round_.apply(action)
        if after.result:
            lead = 2 * after.points[side] - sum(after.points)
            values[action] = -lead if rules.lowest_wins else lead
        elif solved := _solve(after, side, limit / len(actions)):
            values[action] = solved[0]
        else:
            return None
    return dict(sorted(values.items(), key=lambda item: -item[1]))


def _check_solvable(round_: Round) -> None:
    if not isinstance(round_, Round):
        raise CapicuaError("solve takes a round, not a {kind}", kind=type(round_).__name__)
    if round_.turn is None:
        raise PositionError("the round is over")
    if round_.drawable:
        raise PositionError(
            "only a position with nothing to draw can be solved; the boneyard has {tiles} to draw",
            tiles=round_.drawable,
        )


def _solve(round_: Round, side: int, limit: float) -> tuple[int, int] | None:
    held = sum(map(len, round_.hands))
    solver = _solve_line if _suits_line_solver(round_, held) else _solve_any
    return solver(round_, side, held, limit)


def _suits_line_solver(round_: Round, held: int) -> bool:
    rules = round_.rules
    # At the lead it knows no yield, and would take a last tile led for a capicúa.
    odd_lead = not round_.ends and (rules.capicua or YIELD in round_.legal_actions())
    fits = held <= MAX_HELD and rules.double_blank <= MAX_DOUBLE_BLANK
    return LINE_SOLVER.supports(rules) and fits and not odd_lead


def _solve_line(
    round_: Round, side: int, held: int, limit: float = math.inf
) -> tuple[int, int] | None:
    games, hands, ends = empty_tables(round_.rules, round_.opening, 1), round_.hands, round_.ends
    position = bytearray([round_.turn or 0, len(ends), *[end.pip for end in ends]])
    position.extend(chain(map(len, hands), *chain(*hands)))
    numbers: Records = np.frombuffer(position, np.int8)
    solvers, plies = zeroed(LineSolver), zeroed(Ply, held + 1)
    line, known = solvers[0], zeroed(Bounds, _table_size(held))
    line["side"] = side
    done = not start_line(games, solvers, plies, zeroed(Actions), numbers)
    passes = done or games[0]["turn"] != round_.turn
    while not done:
        if limit < 1:
            return None
        done = continue_line(games, solvers, plies, known, int(min(limit, SLICE)))
        limit -= SLICE
    return int(line["least"]), PASS if passes else int(line["action"])


def _solve_any(
    round_: Round, side: int, held: int, limit: float = math.inf
) -> tuple[int, int] | None:
    stakes = zeroed(Stakes)[0]
    stakes["per_point"] = stakes["per_rival"] = 1
    search = OpenSearch(round_games(round_, depth_for(held)), side, held, stakes, NO_ODDS)
    return (int(search.value), search.best) if search.run(limit) else None


def _table_size(held: int) -> int:
    return 1 << min(max(held * 2 // 3 - 5, 6), 21)


def depth_for(held: int) -> int:
    """The longest line of play: a tile may bring a claim or a stop, and a call."""
    return 3 * held + 16


class OpenSearch:
    """Alpha-beta from `games[0]`, for `side`. It may be run again on another position."""

    def __init__(self, games: Records, side: int, held: int, stakes: Records, odds: Records):
        self._solver, self._frames = zeroed(Solver)[0], zeroed(Frame, len(games))
        self._solver["side"] = side
        table = zeroed(Entry, _table_size(held + 5))
        self._arguments = (self._solver, games, self._frames, table, zeroed(Actions)[0])
        self._stakes = (stakes, odds)

    def run(self, limit: float = math.inf) -> bool:
        """False if `limit` positions, counting those of earlier runs, were not enough."""
        self._frames[0]["laid"] += 1
        begin(*self._arguments, -math.inf, math.inf)
        while (left := limit - self.nodes) >= 1:
            if resume(*self._arguments, *self._stakes, int(min(left, SLICE))):
                return True
        return False

    @property
    def nodes(self) -> int:
        return int(self._solver["nodes"])

    @property
    def value(self) -> float:
        return float(self._frames[0]["value"])

    @property
    def best(self) -> int:
        return int(self._frames[0]["best"])
