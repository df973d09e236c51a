"""Expert and master: one search, on a small budget or with the network on a large one."""

from dataclasses import dataclass
from random import Random

from capicua.bots.calls import honest_call
from capicua.core.actions import Action
from capicua.core.rules import Rules
from capicua.core.variants import rules as preset
from capicua.core.view import View
from capicua.search.network.games import family_of

# The presets in which master has been measured to beat expert.
MASTER_STRONGER_IN = ("draw", "partnership")


@dataclass(frozen=True)
class Searcher:
    budget: int
    """Steps of simulated play for one decision. Not a time, so that a seed repeats anywhere."""
    learned: bool = False
    """Whether the learned network plays in the search, or only the small move model."""

    def __call__(self, view: View, rng: Random) -> Action:
        # Imported here so that the lower levels load neither NumPy nor Numba.
        from capicua.search.estimates import best_action

        seed = rng.getrandbits(63)
        return honest_call(view) or best_action(view, seed, self.budget, learned=self.learned)


expert = Searcher(budget=200_000)
master = Searcher(budget=2_000_000, learned=True)


def master_is_stronger(rules: Rules) -> bool:
    """Where it is not, nothing that players read may say so. House rules keep a preset's claim
    unless they bring in another network."""
    variant = rules.variant
    return variant in MASTER_STRONGER_IN and family_of(rules) == family_of(preset(variant))
