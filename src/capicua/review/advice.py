"""What to play now, from the mover's view alone."""

from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from capicua.core.actions import Action
from capicua.core.errors import CapicuaError, PositionError
from capicua.core.tiles import Tile
from capicua.core.view import View
from capicua.review.evaluate import (
    SOLVER_BUDGET,
    T_95,
    canonical,
    checked_effort,
    compare_actions,
    review_effort,
    rounded_chance,
    rounded_points,
    seed_for,
    too_close,
)
from capicua.review.verdict import MOST_RIVALS, Verdict, why_beats
from capicua.search.explain import phrases as say
from capicua.search.explain.contrast import first_telling, why_close, why_worse
from capicua.search.explain.reasons import Reason, reason

if TYPE_CHECKING:
    from capicua.search.comparison import Comparison
    from capicua.search.estimates import Estimate

# Steps of search.
BUDGET = 8_000_000
# Where there is no choice, only the chance is wanted.
FORCED_BUDGET = 500_000
# Each action that might be named instead of the review's best costs one more search.
MOST_CHALLENGERS = 2
# Each sampled deal replays the round, at a cost that grows with its moves and with the hands.
# Only very large hands reach the limit on that work, and then get fewer samples.
SAMPLES, SAMPLING_WORK = 5000, 10_000_000


@dataclass(frozen=True, slots=True)
class Option:
    """A legal action. Every `error` is half the width of a 95% interval."""

    action: str
    chance: float
    """Of winning the match."""
    chance_error: float
    points: float
    """The lead over the average rival that this round should bring. More is always better."""
    points_error: float
    close: bool
    """Whether it cannot be told from the first, or is the first."""
    reason: Reason | None
    """Why the first is best; for any other, why it is worse or that it is close."""


def advise(view: View, *, effort: float = 1) -> tuple[Option, ...]:
    """Every legal action, the best first. The same view gives the same advice.

    A review at the same `effort` names the same best action, or both say that the two are close.
    """
    if not isinstance(view, View):
        raise CapicuaError("expected a view, not a {kind}", kind=type(view).__name__)
    if not view.legal_actions():
        raise PositionError("advice is for the player on turn")
    view, effort = canonical(view), checked_effort(effort)
    if not view.actions[1:]:
        (only,) = view.actions
        search = compare_actions(view, "advise", FORCED_BUDGET * effort)
        return (_option(search.estimate(only, only), True, reason(view, only)),)

    reviewed = review_effort(view.rules, effort)
    search = compare_actions(view, "advise", BUDGET * effort, SOLVER_BUDGET * reviewed)
    verdict = Verdict(view, reviewed)
    best = first_choice(search, verdict)
    others = {action: search.estimate(action, best) for action in search.ranking if action != best}
    # The nearest that is clearly worse teaches more than one that is as good.
    rivals = sorted(others, key=lambda each: too_close(others[each]) or each in verdict.equals)
    why = first_telling(why_beats(view, search, best, rival) for rival in rivals[:MOST_RIVALS])
    options = [_option(search.estimate(best, best), True, why)]
    for action, estimate in others.items():
        if too_close(estimate):
            why = why_close(search.contrast(view, action, best))
        elif action in verdict.equals:
            why = Reason(say.CLOSE_IN_REVIEW, {})
        else:
            why = why_worse(search.contrast(view, best, action))
        options.append(_option(estimate, too_close(estimate) or action in verdict.equals, why))
    return tuple(options)


def first_choice(search: "Comparison", verdict: Verdict) -> Action:
    """This search's best among the actions that a review calls close to its own.

    A lead of under one standard error is no cause to differ from the review.
    """
    better = (
        action
        for action in search.ranking[: search.ranking.index(verdict.best)]
        if action in verdict.close and not too_close(search.estimate(verdict.best, action), 1)
    )
    return next(filter(verdict.calls_close, islice(better, MOST_CHALLENGERS)), verdict.best)


def _option(estimate: "Estimate", close: bool, why: Reason) -> Option:
    return Option(
        action=str(estimate.action),
        chance=rounded_chance(estimate.chance),
        chance_error=rounded_chance(T_95 * estimate.chance_error),
        points=rounded_points(estimate.points),
        points_error=rounded_points(T_95 * estimate.points_error),
        close=close,
        reason=why,
    )


def tile_holders(view: View) -> dict[Tile, tuple[float, ...]]:
    """For each unseen tile, the chance that each seat holds it."""
    from capicua.search.beliefs import tile_chances

    view = canonical(view)
    cost = (len(view.moves) + 1) * max(view.rules.hand_size, *view.hand_sizes)
    samples = min(SAMPLES, SAMPLING_WORK // cost)
    chances = tile_chances(view, seed_for(view, "whereabouts"), samples=samples)
    return {tile: tuple(map(rounded_chance, by_seat)) for tile, by_seat in chances.items()}
