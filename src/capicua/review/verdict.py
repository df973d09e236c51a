"""The best action of a position, as a review and a hint both name it.

It depends on the view alone, and not on what was played. A hint searches for longer, but it names
another action only if the review says that the two are close, and then it says so too.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from capicua.core.actions import Action
from capicua.core.view import View
from capicua.review.evaluate import too_close
from capicua.search.explain.contrast import first_telling, why_best
from capicua.search.explain.reasons import Reason

if TYPE_CHECKING:
    from capicua.review.stopping import Loss
    from capicua.search.comparison import Comparison
    from capicua.search.estimates import Estimate
    from capicua.search.staged import StagedComparison

# An action is not listed as close if it is believed to be this many standard errors behind. With
# more, the list fills with bad moves; with fewer, a hint is too often kept from naming a good one.
CLOSE_ERRORS = 1.25
# How many other actions the best is set beside, in looking for its reason.
MOST_RIVALS = 3


class Verdict:
    """For a canonical view with a choice.

    The best of several noisy estimates looks better than it is. So one search ranks all the
    actions, and any other is measured against the best by a second, on fresh deals.
    """

    def __init__(self, view: View, effort: float) -> None:
        from capicua.review.stopping import Searches

        self.view, self._searches = view, Searches(view, effort)
        self._measured: dict[Action, StagedComparison] = {}
        self.first, self._ranking = self._searches.first, self._searches.rank()
        self.best = self._ranking[0]
        gaps = {action: self.first.estimate(action, self.best) for action in self._ranking}
        self.equals = [action for action, gap in gaps.items() if _no_different(gap)]
        """The best, and any that came to the same on every deal. A review names one of these."""
        self.close = [
            action
            for action, gap in gaps.items()
            if action in self.equals or (too_close(gap) and not self._seems_worse(action))
        ]
        """Those that it lists as close to the best, the best included."""

    def measure(self, action: Action) -> "Comparison":
        """The search that says what an action loses against the best."""
        if action in self.equals or self.first.exact:
            return self.first
        if action not in self._measured:
            self._measured[action] = self._searches.measure(action, self.best)
        return self._measured[action]

    def likely_loss(self, action: Action) -> "Loss":
        """By the network and both searches, for an action that was measured by sampling."""
        found = self._measured[action].loss(action, self.best)
        return self._searches.believed(action, self.best).combined(*found)

    def calls_close(self, action: Action) -> bool:
        """Whether a review calls it close to the best, whichever action was played."""
        return action in self.close and too_close(self.measure(action).estimate(action, self.best))

    def reason(self, played: Action) -> Reason:
        """For the best action: against the one played, if that is clearly worse."""
        if played in self.equals:
            return first_telling(self._reasons(played, self._rivals()))
        others = self._rivals() if self.calls_close(played) else []
        return first_telling(self._reasons(self.best, [played, *others]))

    def _seems_worse(self, action: Action) -> bool:
        """A short search alone tells few actions apart, so the network has a say."""
        if self.first.exact:
            return False
        mean, error = self._searches.believed(action, self.best)
        return mean > CLOSE_ERRORS * error

    def _rivals(self) -> list[Action]:
        """The nearest that is clearly worse teaches more than one that is as good."""
        others = (action for action in self._ranking if action not in self.equals)
        return sorted(others, key=self.close.__contains__)[:MOST_RIVALS]

    def _reasons(self, best: Action, rivals: list[Action]) -> Iterator[Reason]:
        measured = self._measured if best == self.best else {}
        for rival in rivals:
            yield self._why(measured.get(rival, self.first), best, rival)
        if not self.first.exact and rivals[0] not in measured:
            # Only here is a search made for the reason's sake.
            yield self._why(self._searches.sample(rivals[0], best), best, rivals[0])

    def _why(self, search: "Comparison", best: Action, rival: Action) -> Reason:
        """It calls the two close only if the grade or the list of close actions does."""
        if search is self._measured.get(rival):
            return why_beats(self.view, search, best, rival)
        return why_best(search.contrast(self.view, best, rival), rival in self.close)


def why_beats(view: View, search: "Comparison", best: Action, rival: Action) -> Reason:
    return why_best(search.contrast(view, best, rival), too_close(search.estimate(rival, best)))


def _no_different(estimate: "Estimate") -> bool:
    gaps = (estimate.chance_lost, estimate.points_lost, estimate.points_lost_error)
    return max(map(abs, gaps)) < 1e-9
