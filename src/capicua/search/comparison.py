"""One search of a decision, kept so that any two of its actions can be set side by side."""

from capicua.core.actions import Action
from capicua.core.view import View
from capicua.search.estimates import Estimate, estimate_from, means_with_errors
from capicua.search.explain.contrast import Contrast
from capicua.search.explain.outcomes import Gap, Gaps
from capicua.search.move_search import BATCHES, MoveSearch
from capicua.search.packing import Records, seed_number

# With fewer deals, their spread says too little about the error of a rare outcome.
FEWEST_DEALS = 48


class Comparison:
    """The search that `analyse` makes from the same seed and budget, for the seat on turn."""

    def __init__(
        self, view: View, seed: int | str | None, budget: int, solver_budget: int = 0
    ) -> None:
        self._search = MoveSearch(
            view, seed_number(seed), budget, prune=False, tally=True, solver_budget=solver_budget
        )
        self._place = {action: at for at, action in enumerate(view.actions)}
        self.ranking = [view.actions[at] for at in self._search.ranking()]
        self.exact = self._search.exact

    def estimate(self, action: Action, against: Action) -> Estimate:
        counts, batches = self._shared(action, against)
        own, other = (self._search.sums[: len(counts), self._place[a]] for a in (action, against))
        return estimate_from(action, own, other, counts, batches)

    def contrast(self, view: View, action: Action, rival: Action) -> Contrast:
        """`view` has all the legal actions, where this search may have had only two."""
        return Contrast(view, action, rival, self.gaps(action, rival), self.exact)

    def gaps(self, action: Action, against: Action) -> Gaps:
        """What followed each, by outcome and seat."""
        counts, batches = self._shared(action, against)
        tallies = self._search.tallies["sums"][: len(counts)]
        if counts.sum() < FEWEST_DEALS and not self.exact:
            return lambda outcome, seat: Gap(0, 0, 0, 0)
        players = self._search.view.rules.players
        first, second = (tallies[:, self._place[each], :, :players] for each in (action, against))
        own, other, between = (
            means_with_errors(sums, counts, batches) for sums in (first, second, first - second)
        )

        def gap(outcome: int, seat: int) -> Gap:
            (mean, error), (theirs, their_error) = own[outcome][seat], other[outcome][seat]
            return Gap(mean, theirs, between[outcome][seat][1], max(error, their_error))

        return gap

    def _shared(self, action: Action, against: Action) -> tuple[Records, float]:
        """The deals of each batch that tried both, and how many equal batches they are worth."""
        return self._search.counts, BATCHES
