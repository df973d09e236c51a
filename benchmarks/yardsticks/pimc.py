"""Perfect-information Monte Carlo: sample the hidden hands evenly, and solve each as if open."""

from random import Random

import numba
import numpy as np

from capicua.search.beliefs import Deals
from capicua.search.exact import NO_ODDS, depth_for
from capicua.search.kernel.equity import Stakes, utility
from capicua.search.kernel.game import NOBODY, Game
from capicua.search.kernel.jit import blank
from capicua.search.kernel.sampler import SAMPLE, step
from capicua.search.kernel.solver import Entry, Frame, Solver, begin, resume
from capicua.search.kernel.turns import apply
from capicua.search.packing import action_code

SAMPLES = 1000
# Steps of the sampler between two deals. Unweighted, each step is close to a fresh shuffle.
STEPS = 2


@numba.njit
def _totals(room, solver, games, frames, table, stakes, odds, codes, totals):
    chain, history, deals, model, trail, actions = room
    for _ in range(SAMPLES):
        for _ in range(STEPS):
            step(chain, history, deals, model, trail, actions)
        for at in range(len(codes)):
            games[0] = deals[SAMPLE]
            apply(games[0], codes[at])
            if games[0].turn == NOBODY:
                totals[at] += utility(games[0], stakes, odds, solver.side)
                continue
            frames[0].laid += 1
            begin(solver, games, frames, table, actions, -np.inf, np.inf)
            resume(solver, games, frames, table, actions, stakes, odds, 1 << 50)
            totals[at] += frames[0].value


class Pimc:
    """Plays for points. Its deals respect every pass and the opening rule."""

    def __init__(self, seed=None):
        self.rng = Random(seed)

    def choose(self, view):
        legal = view.legal_actions()
        if len(legal) == 1 or len(view.hand) == 1:
            return legal[0]
        solver, stakes, depth = blank(Solver)[0], blank(Stakes)[0], depth_for(sum(view.hand_sizes))
        solver["side"], stakes["per_point"], stakes["per_rival"] = view.rules.side(view.seat), 1, 1
        deals = Deals(view, self.rng.getrandbits(63), weighted=False, settle=1)
        codes = np.array([action_code(action, view.ends) for action in legal])
        totals = np.zeros(len(legal))
        room = (blank(Game, depth), blank(Frame, depth), blank(Entry, 1024))
        _totals(deals.room, solver, *room, stakes, NO_ODDS, codes, totals)
        return legal[totals.argmax()]
