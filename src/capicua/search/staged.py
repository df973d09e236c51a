"""A comparison that is searched a stage at a time, so that its caller can stop once it knows."""

from collections.abc import Sequence

import numpy as np

from capicua.core.actions import Action
from capicua.core.view import View
from capicua.search.comparison import Comparison
from capicua.search.estimates import means_with_errors
from capicua.search.kernel.jit import zeroed
from capicua.search.kernel.sample.outcomes import Tally
from capicua.search.kernel.sample.tree import UTILITY, search
from capicua.search.move_search import MoveSearch
from capicua.search.packing import Records, seed_number

# The batches of the first stage, and of each later one.
FIRST_BATCHES, LATER_BATCHES = 10, 3
# Each later stage makes the search this many times as long.
GROWTH = 1.5
# Of the sampler, between two deals. Short batches of deals that are alike understate the errors.
SAMPLER_STEPS = 2


class _OpenEnded(MoveSearch):
    """It solves the position if it can. If not, it samples only when it is told to."""

    def _sample(self, prune: bool, tally: bool) -> None:
        self._settings, self._nodes = self._new_tree(tally)
        self._settings["steps"] = SAMPLER_STEPS
        self.sums, self.counts, self.tallies = self.sums[:0], self.counts[:0], self.tallies[:0]

    def add_batches(self, places: list[int], batches: int, work: int) -> None:
        """The other actions get zeros."""
        tree = (self._settings, self._nodes, *self.stakes, *self.deals.arguments)
        codes, done = self.codes[places], len(self.counts)
        sums: Records = np.zeros((batches, len(places), 3))
        tallies = zeroed(Tally, batches * len(places)).reshape(batches, -1)
        counts = [search(*tree, codes, work, *rows) for rows in zip(sums, tallies, strict=True)]
        self.counts = np.append(self.counts, counts)
        self.sums, self.tallies = _longer(self.sums, batches), _longer(self.tallies, batches)
        self.sums[done:, places], self.tallies["sums"][done:, places] = sums, tallies["sums"]


class StagedComparison(Comparison):
    """It begins with `first` steps for all the actions, and may be extended to about `most`.

    Two actions are compared on the deals that both were tried on. Only an `exact` one has a
    `ranking`.
    """

    _search: _OpenEnded

    def __init__(
        self, view: View, seed: str, first: float, most: float, solver_budget: float = 0
    ) -> None:
        self._search = search = _OpenEnded(
            view,
            seed_number(seed),
            max(round(most), 1),
            prune=False,
            tally=True,
            solver_budget=max(round(solver_budget), 1),
        )
        self._place = {action: at for at, action in enumerate(view.actions)}
        self._batches = dict.fromkeys(view.actions, 0)
        self._losses: dict[tuple[Action, Action], tuple[float, float]] = {}
        self.exact, self.spent, self.most = search.exact, 0.0, most
        self.ranking = [view.actions[at] for at in search.ranking()] if self.exact else []
        if not self.exact:
            self._add(view.actions, FIRST_BATCHES, first)

    def extend(self, actions: Sequence[Action]) -> None:
        """One more stage, of some of the last stage's actions."""
        self._add(actions, LATER_BATCHES, (GROWTH - 1) * self.spent)

    def loss(self, action: Action, against: Action) -> tuple[float, float]:
        """In usual swings, with its standard error."""
        if (action, against) not in self._losses:
            counts, batches = self._shared(action, against)
            sums = self._search.sums[: len(counts), :, UTILITY]
            lost = sums[:, self._place[against]] - sums[:, self._place[action]]
            (((mean, error),),) = means_with_errors(lost[:, None, None], counts, batches)
            # What happens on fewer than one deal in so many may not have been seen at all.
            self._losses[action, against] = mean, max(error, 1 / float(counts.sum()))
        return self._losses[action, against]

    def deals(self, action: Action, against: Action) -> float:
        """How many both were tried on."""
        return float(self._shared(action, against)[0].sum())

    def model_losses(self) -> dict[Action, float]:
        """What the move model, with no search, thinks that each action loses against its best."""
        merits = self._search.merits * self._search.worth
        return dict(zip(self._place, (merits.max() - merits).tolist(), strict=True))

    def _add(self, actions: Sequence[Action], batches: int, work: float) -> None:
        places = [self._place[action] for action in actions]
        self._search.add_batches(places, batches, max(round(work / batches), 1))
        self._batches |= dict.fromkeys(actions, len(self._search.counts))
        self.spent += work
        self._losses.clear()

    def _shared(self, action: Action, against: Action) -> tuple[Records, float]:
        if self.exact:
            return super()._shared(action, against)
        counts = self._search.counts[: min(self._batches[action], self._batches[against])]
        return counts, float(counts.sum() ** 2 / (counts @ counts))


def _longer(table: Records, rows: int) -> Records:
    """By its bytes, since NumPy copies records field by field."""
    longer = np.zeros((len(table) + rows, *table.shape[1:]), table.dtype)
    longer[: len(table)].view(np.uint8)[:] = table.view(np.uint8)
    return longer
