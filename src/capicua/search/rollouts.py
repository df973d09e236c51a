"""Random rounds, as fast as they can be played."""

from operator import index

import numpy as np
from numpy.typing import NDArray

from capicua.core.doubles import Lead
from capicua.core.errors import CapicuaError, quoted
from capicua.core.opening import Opening
from capicua.core.rules import Rules, checked_rules
from capicua.search.fast_paths import QUICK_ROUNDS
from capicua.search.kernel.jit import zeroed
from capicua.search.kernel.rules.game import Actions
from capicua.search.kernel.sample.quick_rounds import Rounds, quick_rounds
from capicua.search.kernel.sample.random_rounds import random_rounds
from capicua.search.packing import Records, seed_number, undealt_games

MAX_ROUNDS = 100_000_000
# Compiled code cannot be interrupted, so it is given a little at a time.
SLICE = 1 << 14


def simulate(rules: Rules, rounds: int, seed: int | str | None = None) -> NDArray[np.int64]:
    """The points of that many first rounds, a row a round and a column a side.

    Every player picks evenly among the legal actions.
    """
    games, tiles = first_deal(checked_rules(rules))
    if (
        isinstance(rounds, bool)
        or not hasattr(rounds, "__index__")
        or not 0 <= rounds <= MAX_ROUNDS
    ):
        raise CapicuaError(
            "rounds must be a whole number from 0 to {most}, not {value}",
            most=MAX_ROUNDS,
            value=quoted(rounds),
        )
    points: Records = np.empty((index(rounds), rules.sides), np.int64)
    seeds = np.random.default_rng(seed_number(seed) % (1 << 64))
    quick, actions = QUICK_ROUNDS.supports(rules), zeroed(Actions)[0]
    for first in range(0, rounds, SLICE):
        rows, slice_seed = points[first : first + SLICE], int(seeds.integers(1 << 63))
        if quick:
            quick_rounds(games[0], zeroed(Rounds)[0], slice_seed, rows)
        else:
            random_rounds(games, tiles, slice_seed, actions, rows)
    return np.asarray(points)


def first_deal(rules: Rules) -> tuple[Records, int]:
    """What the kernel's `deal` needs for a match's first round."""
    lead = Lead(0) if rules.lead == "lot" else Lead(0, by_double=True, rule=rules.lead)
    return undealt_games(rules, Opening(1, (0,) * rules.sides, lead))
