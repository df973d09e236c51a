"""Perfect-information Monte Carlo: sample the hidden hands evenly, and solve each as if open."""

from random import Random

import numba
import numpy as np

from capicua.search.beliefs import Deals
from capicua.search.kernel.game import NOBODY
from capicua.search.kernel.jit import blank
from capicua.search.kernel.line_solver import Bounds, Line, Ply, begin_line, resume_line
from capicua.search.kernel.sampler import SAMPLE, SPARE, step
from capicua.search.kernel.turns import apply
from capicua.search.packing import action_code

SAMPLES = 1000
# Steps of the sampler between two deals. Unweighted, each step is close to a fresh shuffle.
STEPS = 2


@numba.njit
def _totals(room, line, plies, known, codes, totals):
    chain, history, games, model, trail, actions = room
    g = games[SPARE]
    for _ in range(SAMPLES):
        for _ in range(STEPS):
            step(chain, history, games, model, trail, actions)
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
        line, plies = blank(Line)[0], blank(Ply, sum(view.hand_sizes) + 1)
        line["side"] = view.rules.side(view.seat)
        deals = Deals(view, self.rng.getrandbits(63), weighted=False, settle=1)
        codes = np.array([action_code(action, view.ends) for action in legal])
        totals = np.zeros(len(legal))
        _totals(deals.room, line, plies, blank(Bounds, 1024), codes, totals)
        return legal[totals.argmax()]
