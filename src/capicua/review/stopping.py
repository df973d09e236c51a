"""How long a decision is searched: for as long as more search is likely to change the answer.

The network's guess counts towards which action is best, the grade and when to stop. The error bars
come from the search alone. Importing this loads the engine.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from statistics import NormalDist
from typing import NamedTuple

from capicua.core.actions import Action
from capicua.core.view import View
from capicua.review.evaluate import SOLVER_BUDGET, T_95, seed_for
from capicua.review.report import GRADE_THRESHOLDS
from capicua.search.move_search import expected_gain
from capicua.search.network.rating import choice_losses
from capicua.search.staged import GROWTH, StagedComparison

# Steps of search: the first stage, and the most. They are fixed, not shared out over the match:
# how many decisions the others had depends on their tiles, and no grade may.
CHOOSE_BUDGET = 30_000, 700_000
MEASURE_BUDGET = 40_000, 1_100_000
# What a million more steps must bring: a better choice by this much of a usual swing,
CHOOSE_PRICE = 0.007
# or this much chance of another grade.
MEASURE_PRICE = 0.6
# Whether a move is a fault at all matters more than how bad a fault it is.
REGRADE_WORTH = {"inaccuracy": 1, "mistake": 0.1, "blunder": 0.1}
# The network and the move model make different mistakes, so together they guess better.
NETWORK_SHARE = 0.6
# How far off the guess of a loss is, in usual swings: this much, and this share of the loss.
GUESS_ERROR, GUESS_ERROR_SHARE = 0.06, 0.5
# The same for an action that the network does not rate, such as a claim or giving up the lead.
UNRATED_ERROR = 0.5
# A short search has not yet learned the seat's later plays. At 100 deals that puts it off by this
# much, beyond its sampling error.
SHORT_SEARCH_ERROR = 0.06
# A grade goes by the believed loss less this many of its errors.
GRADE_ERRORS = 1.4


class Loss(NamedTuple):
    """Of one action against another, in usual swings, with a standard error."""

    mean: float
    error: float

    def combined(self, mean: float, error: float) -> "Loss":
        """With an independent estimate."""
        share = self.error**2 / (self.error**2 + error**2)
        return Loss(self.mean + share * (mean - self.mean), error * share**0.5)

    @property
    def at_least(self) -> float:
        return self.mean - GRADE_ERRORS * self.error


class Searches:
    """Of a canonical view with a choice."""

    def __init__(self, view: View, effort: float) -> None:
        self._view, self._effort = view, effort
        self.first = self._start(view, "choose", CHOOSE_BUDGET, SOLVER_BUDGET)
        self._network = {} if self.first.exact else choice_losses(view)
        self._guesses = {
            action: loss + NETWORK_SHARE * (self._network.get(action, loss) - loss)
            for action, loss in self.first.model_losses().items()
        }

    def rank(self) -> list[Action]:
        """All the actions, the best first. One that more search is unlikely to favour gets none."""
        if self.first.exact:
            return self.first.ranking
        alive = sorted(self._guesses, key=self._guesses.__getitem__)
        while True:
            leader, *others = self._ranked(alive)
            alive = [leader, *(each for each in others if self._may_overtake(each, leader))]
            if not alive[1:]:
                return self._ranked([leader, *(a for a in self._guesses if a != leader)])
            self.first.extend(alive)

    def believed(self, action: Action, against: Action) -> Loss:
        """By the guess and the first search together."""
        return self._guess(action, against).combined(*self._found(action, against))

    def measure(self, action: Action, best: Action) -> StagedComparison:
        """The two on fresh deals, until the action's grade is unlikely to change."""
        search, before = self.sample(action, best), self.believed(action, best)
        while _may_regrade(search, before, Loss(*search.loss(action, best)), self._effort):
            search.extend((action, best))
        return search

    def sample(self, action: Action, best: Action) -> StagedComparison:
        """The first stage of `measure`."""
        pair = tuple(sorted((action, best), key=str))
        return self._start(replace(self._view, actions=pair), "measure", MEASURE_BUDGET, 0)

    def _start(
        self, view: View, purpose: str, budget: tuple[int, int], solver_budget: int
    ) -> StagedComparison:
        budgets = (steps * self._effort for steps in (*budget, solver_budget))
        return StagedComparison(view, seed_for(view, purpose), *budgets)

    def _guess(self, action: Action, against: Action) -> Loss:
        own, other = self._guesses[action], self._guesses[against]
        rated = action in self._network and against in self._network
        error = GUESS_ERROR if rated else UNRATED_ERROR
        return Loss(own - other, error + GUESS_ERROR_SHARE * max(own, other))

    def _found(self, action: Action, against: Action) -> Loss:
        mean, error = self.first.loss(action, against)
        bias = SHORT_SEARCH_ERROR * (100 / self.first.deals(action, against)) ** 0.25
        return Loss(mean, math.hypot(error, bias))

    def _ranked(self, actions: list[Action]) -> list[Action]:
        """By what each loses against the first of them."""
        losses = {each: self.believed(each, actions[0]).mean for each in actions[1:]}
        return sorted(actions, key=lambda each: losses.get(each, 0))

    def _may_overtake(self, action: Action, leader: Action) -> bool:
        found = self._found(action, leader)
        now = self._guess(action, leader).combined(*found)
        for times, millions in _longer_searches(self.first, self._effort):
            # How far the belief may move, given what the longer search would add.
            shift = now.error**2 / math.hypot(now.error, found.error / (times - 1) ** 0.5)
            if expected_gain(abs(now.mean), shift) > CHOOSE_PRICE * millions:
                return True
        return False


def _may_regrade(search: StagedComparison, before: Loss, found: Loss, effort: float) -> bool:
    truth = before.combined(*found)
    for times, millions in _longer_searches(search, effort):
        # What the search would then have found.
        new = 1 - 1 / times
        spread = new * math.hypot(truth.error, found.error / (times - 1) ** 0.5)
        later = NormalDist(found.mean + new * (truth.mean - found.mean), spread)
        gain = 0.0
        for least, grade in GRADE_THRESHOLDS:
            below_now = found.mean < _needed(least, before, found.error)
            below_then = later.cdf(_needed(least, before, found.error / times**0.5))
            gain += REGRADE_WORTH[grade] * abs(below_then - below_now)
        if gain > MEASURE_PRICE * millions:
            return True
    return False


def _needed(least: float, before: Loss, error: float) -> float:
    """What a search with that error must find for a grade: enough to lift the believed loss to
    `least`, and more than its own error bar."""
    share = before.error**2 / (before.error**2 + error**2)
    short_by = least - before.combined(before.mean, error).at_least
    return max(before.mean + short_by / share, T_95 * error)


def _longer_searches(search: StagedComparison, effort: float) -> Iterator[tuple[float, float]]:
    """How many times as long it may become, each with the millions of steps that adds at an
    effort of 1."""
    times = GROWTH
    while times * search.spent <= search.most:
        yield times, (times - 1) * search.spent / effort / 1e6
        times *= GROWTH
