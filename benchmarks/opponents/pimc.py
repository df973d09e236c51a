"""Perfect-information Monte Carlo: sample the hidden hands evenly, and solve each as if open."""

from random import Random

import numba
import numpy as np

from capicua.search.beliefs import DealSampler
from capicua.search.kernel.jit import zeroed
from capicua.search.kernel.rules.game import NOBODY
from capicua.search.kernel.rules.turns import apply
from capicua.search.kernel.sample.sampler import SAMPLE, SPARE, step
from capicua.search.kernel.solve.line import Bounds, LineSolver, Ply, begin_line, resume_line
from capicua.search.packing import action_code

SAMPLES = 1000
# Steps of the sampler between two deals. Unweighted, each step is close to a fresh shuffle.
STEPS = 2


@numba.njit
def _totals(arguments, line, plies, known, codes, totals):
    sampler, history, games, model, trail, actions = arguments
    g = games[SPARE]
    for _ in range(SAMPLES):
        for _ in range(STEPS):
            step(sampler, history, games, model, trail, actions)
        for at in range(len(codes)):
            games[SPARE] = games[SAMPLE]
            apply(g, codes[at])
            if g.turn == NOBODY:
                totals[at] += g.points[line.side] - g.points[1 - line.side]
                continue
            if begin_line(g, line, plies, actions):
                resume_line(g, line, plies, known, 1 << 50)
            totals[at] += line.least


class Pimc:
    """Plays Block for points. Its deals respect every pass and the opening rule."""

    def __init__(self, seed=None):
        self.rng = Random(seed)

    def choose(self, view):
        legal = view.legal_actions()
        if len(legal) == 1 or len(view.hand) == 1:
            return legal[0]
        line, plies = zeroed(LineSolver)[0], zeroed(Ply, sum(view.hand_sizes) + 1)
        line["side"] = view.rules.side(view.seat)
        deals = DealSampler(view, self.rng.getrandbits(63), weighted=False, burn_in_steps=1)
        codes = np.array([action_code(view.rules, action, view.ends) for action in legal])
        totals = np.zeros(len(legal))
        _totals(deals.arguments, line, plies, zeroed(Bounds, 1024), codes, totals)
        return legal[totals.argmax()]
