"""What each legal action is worth, from one seat's view alone."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from capicua.core.actions import Action
from capicua.core.view import View
from capicua.search.kernel.sample.tree import CHANCE, POINTS
from capicua.search.learned_search import LearnedSearch
from capicua.search.move_search import BATCHES, MoveSearch
from capicua.search.packing import Records, seed_number


@dataclass(frozen=True, slots=True)
class Estimate:
    """Each `error` is a standard error: of the sampling, not of the model behind it."""

    action: Action | None
    """`None` for a seat that is not on turn."""
    chance: float
    """Of winning the match."""
    chance_error: float
    points: float
    """The side's lead over the average rival in this round, points already scored included.
    More is better, also where points are penalties."""
    points_error: float
    chance_lost: float
    """Against the best action, on the same deals."""
    chance_lost_error: float
    points_lost: float
    points_lost_error: float


class Analysis(NamedTuple):
    estimates: tuple[Estimate, ...]
    """The best first."""
    deals: int
    exact: bool
    """Every tile was known and the position was solved."""

    @property
    def best(self) -> Estimate:
        return self.estimates[0]


def analyse(view: View, seed: int | str | None = None, *, budget: int = 2_000_000) -> Analysis:
    """Every legal action on the same deals; out of turn, the position as it stands.

    `budget` counts steps of simulated play, so that a seed repeats on any machine.
    """
    search = MoveSearch(view, seed_number(seed), budget, prune=False)
    ranking, actions = search.ranking(), view.legal_actions() or (None,)
    estimates = tuple(estimate_of(search, actions[at], at, ranking[0]) for at in ranking)
    return Analysis(estimates, int(search.counts.sum()), search.exact)


def best_action(view: View, seed: int, budget: int, *, learned: bool = False) -> Action:
    """As `analyse` would choose, but sooner: hopeless actions are dropped along the way."""
    search = LearnedSearch if learned else MoveSearch
    return view.legal_actions()[search(view, seed, budget, prune=True).ranking()[0]]


def estimate_of(search: MoveSearch, action: Action | None, at: int, against: int) -> Estimate:
    """Of the search's action number `at`, with what it loses against another."""
    return estimate_from(action, search.sums[:, at], search.sums[:, against], search.counts)


def estimate_from(
    action: Action | None, own: Records, other: Records, counts: Records, batches: float = BATCHES
) -> Estimate:
    """From its sums and those of another action, by batch and measure."""
    means, lost = means_with_errors(np.stack([own, other - own], axis=1), counts, batches)
    return Estimate(action, *means[CHANCE], *means[POINTS], *lost[CHANCE], *lost[POINTS])


def means_with_errors(sums: Records, counts: Records, batches: float = BATCHES) -> Records:
    """From a table of sums for each batch, a table of each mean and its standard error.

    `batches` is how many of equal size they are worth. The errors of fewer than usual are widened,
    so that the same multiple of any error is a 95% interval.
    """
    means = sums.sum(axis=0) / counts.sum()
    scatter = ((sums - counts[:, None, None] * means) ** 2).sum(axis=0)
    errors = np.sqrt(scatter * batches / (batches - 1)) / counts.sum()
    return np.stack([means, errors * (_t_95(batches) / _t_95(BATCHES))], axis=-1).tolist()


def _t_95(batches: float) -> float:
    """Student's t, to within 1% from five batches on."""
    return 1.96 + 2.37 / (batches - 1) + 3.4 / (batches - 1) ** 2
