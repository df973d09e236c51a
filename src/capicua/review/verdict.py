"""The best action of a position, as a review and a hint both name it.

It depends on the view alone, and not on what was played. A hint searches for longer, but it names
another action only if the review says that the two are close, and then it says so too.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from capicua.core.actions import Action
from capicua.core.view import View
from capicua.review.evaluate import compare_actions, too_close
from capicua.search.explain.contrast import first_telling, why_best
from capicua.search.explain.reasons import Reason

if TYPE_CHECKING:
    from capicua.search.comparison import Comparison
    from capicua.search.estimates import Estimate

# Steps of search. They are fixed, not shared out over the match: how many decisions the others
# had depends on their tiles, and no grade may.
CHOOSE_BUDGET = 700_000
MEASURE_BUDGET = 1_100_000
# A hint has the same, so that both solve a position or neither does.
SOLVER_BUDGET = 8_000_000
# How many other actions the best is set beside, in looking for its reason.
MOST_RIVALS = 3


class Verdict:
    """For a canonical view with a choice.

    The best of several noisy estimates looks better than it is. So one search ranks all the
    actions, and any two are measured against each other by another, on fresh deals.
    """

    def __init__(self, view: View, effort: float) -> None:
        self.view, self._effort = view, effort
        self._pairs: dict[tuple[Action, ...], Comparison] = {}
        first = compare_actions(view, "choose", CHOOSE_BUDGET * effort, SOLVER_BUDGET * effort)
        self.first = first
        self.best, second, *_ = first.ranking
        behind = first.estimate(second, self.best)
        if too_close(behind) and not _no_different(behind):
            self.best = self._measured(second, self.best).ranking[0]
        self.equals = [a for a in first.ranking if _no_different(first.estimate(a, self.best))]
        """The best, and any that came to the same on every deal. A review names one of these."""
        self.close = [
            action
            for action in first.ranking
            if action in self.equals or too_close(self._known(action).estimate(action, self.best))
        ]
        """Those that it lists as close to the best, the best included."""

    def measure(self, action: Action) -> "Comparison":
        """The search that says what an action loses against the best."""
        return self.first if action in self.equals else self._measured(action, self.best)

    def calls_close(self, action: Action) -> bool:
        """Whether a review calls it close to the best, whichever action was played."""
        return action in self.close and too_close(self.measure(action).estimate(action, self.best))

    def reason(self, played: Action) -> Reason:
        """For the best action: against the one played, if that is clearly worse."""
        if played in self.equals:
            return first_telling(self._reasons(played, self._rivals()))
        others = self._rivals() if self.calls_close(played) else []
        return first_telling(self._reasons(self.best, [played, *others]))

    def _rivals(self) -> list[Action]:
        """The nearest that is clearly worse teaches more than one that is as good."""
        others = (action for action in self.first.ranking if action not in self.equals)
        return sorted(others, key=self.close.__contains__)[:MOST_RIVALS]

    def _reasons(self, best: Action, rivals: list[Action]) -> Iterator[Reason]:
        for rival in rivals:
            yield why_beats(self.view, self._pairs.get(_pair(best, rival), self.first), best, rival)
        # Seldom reached: only then is a search made for the reason's sake.
        yield why_beats(self.view, self._measured(rivals[0], best), best, rivals[0])

    def _known(self, action: Action) -> "Comparison":
        return self._pairs.get(_pair(self.best, action), self.first)

    def _measured(self, action: Action, against: Action) -> "Comparison":
        pair = _pair(action, against)
        if self.first.exact:
            return self.first
        if pair not in self._pairs:
            view = replace(self.view, actions=pair)
            self._pairs[pair] = compare_actions(view, "measure", MEASURE_BUDGET * self._effort)
        return self._pairs[pair]


def why_beats(view: View, search: "Comparison", best: Action, rival: Action) -> Reason:
    return why_best(search.contrast(view, best, rival), too_close(search.estimate(rival, best)))


def _pair(*actions: Action) -> tuple[Action, ...]:
    return tuple(sorted(actions, key=str))


def _no_different(estimate: "Estimate") -> bool:
    gaps = (estimate.chance_lost, estimate.points_lost, estimate.points_lost_error)
    return max(map(abs, gaps)) < 1e-9
