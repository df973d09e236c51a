"""What a position is worth if the move model plays it out: quicker and rougher than a search.

The seat plays by a fixed rule, so the worth of a position is exactly the mean worth of those that
it may lead to. Luck needs that.
"""

from typing import NamedTuple

import numpy as np

from capicua.core.actions import Action
from capicua.core.view import View
from capicua.search.beliefs import DealSampler
from capicua.search.chances import stakes_for
from capicua.search.kernel.jit import zeroed
from capicua.search.kernel.sample.outcomes import Tally
from capicua.search.kernel.sample.tree import CHANCE, NO_ACTION, POINTS, Node, Search, search
from capicua.search.move_search import PARTNER_NOISE
from capicua.search.packing import Records, action_code, seed_number

BURN_IN_STEPS = 2


class Outlook(NamedTuple):
    chance: float
    """Of winning the match."""
    points: float
    """The side's lead over the average rival in this round."""


def outlook(
    view: View, seat: int, seed: str, budget: float, action: Action | None = None
) -> Outlook:
    """For `seat`, after `action` if one is given. A spectator's view deals its hand too."""
    rules, deals = view.rules, DealSampler(view, seed_number(seed), burn_in_steps=BURN_IN_STEPS)
    stakes = stakes_for(rules, view.number, view.opening.scores, rules.side(seat))
    settings = zeroed(Search)[0]
    settings["seat"], settings["partner_noise"], settings["steps"] = seat, PARTNER_NOISE, 1
    code = NO_ACTION if action is None else action_code(rules, action, view.ends)
    codes: Records = np.array([code], np.int64)
    sums: Records = np.zeros((1, 3))
    tree, work = (settings, zeroed(Node), *stakes, *deals.arguments), max(round(budget), 1)
    count = search(*tree, codes, work, sums, zeroed(Tally))
    return Outlook(float(sums[0, CHANCE] / count), float(sums[0, POINTS] / count))
