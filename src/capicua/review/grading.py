"""One decision, judged from the mover's view."""

from dataclasses import replace
from typing import TYPE_CHECKING

from capicua.core.actions import Action, Play
from capicua.core.legal import end_kind
from capicua.core.view import View
from capicua.review.evaluate import (
    T_95,
    canonical,
    evaluate_view,
    rounded_chance,
    rounded_points,
    too_close,
)
from capicua.review.report import Decision, Grade
from capicua.search.explain.reasons import reason

if TYPE_CHECKING:
    from capicua.search.estimates import Estimate

# Steps of search. They are fixed, not shared out over the match: how many decisions the others
# had depends on their tiles, and no grade may.
CHOOSE_BUDGET = 700_000
MEASURE_BUDGET = 1_100_000

# The least that a move must have lost, at the low end of its error bar.
GRADE_THRESHOLDS: tuple[tuple[float, Grade], ...] = (
    (0.25, "blunder"),
    (0.10, "mistake"),
    (0.03, "inaccuracy"),
)


def judge(view: View, action: Action, effort: float = 1) -> Decision | None:
    """`None` if nothing depends on the choice, as with most last tiles that fit both ends.

    The best of several noisy estimates looks better than it is. So one search picks the best
    action, and a second, on fresh deals, measures it against the one played.
    """
    from capicua.search.chances import stakes_for

    if not view.actions[1:]:
        return None
    view = canonical(view)
    seat, played = view.seat or 0, as_listed(view, action)
    ranked = evaluate_view(view, "choose", CHOOSE_BUDGET * effort).estimates
    if all(map(_no_different, ranked)):
        return None
    best = own = ranked[0]
    if best.action and best.action != played:
        pair = replace(view, actions=(best.action, played))
        best, other = evaluate_view(pair, "measure", MEASURE_BUDGET * effort).estimates
        own = best if best.action == played else other

    stakes, _ = stakes_for(view.rules, view.number, view.opening.scores, view.rules.side(seat))
    per_match, per_point = float(stakes["per_match"]), float(stakes["per_point"])
    loss = per_match * own.chance_lost + per_point * own.points_lost
    error = T_95 * (per_match * own.chance_lost_error + per_point * own.points_lost_error)
    if loss <= 0:
        best = own = replace(
            own, chance_lost=0, chance_lost_error=0, points_lost=0, points_lost_error=0
        )
    lost, lost_error = (
        rounded_chance(max(own.chance_lost, 0)),
        rounded_chance(T_95 * own.chance_lost_error),
    )
    grade: Grade = "best" if own is best else "good"
    if lost > lost_error:
        grade = next((name for least, name in GRADE_THRESHOLDS if loss - error >= least), grade)
    better = best.action or played
    alternatives = [each.action for each in ranked if each.action] if own is best else [played]
    return Decision(
        round=view.number,
        at=len(view.moves),
        seat=seat,
        played=str(action),
        best=str(action if own is best else better),
        grade=grade,
        chance=rounded_chance(best.chance),
        chance_error=rounded_chance(T_95 * best.chance_error),
        chance_lost=lost,
        chance_lost_error=lost_error,
        points_lost=rounded_points(max(own.points_lost, 0)),
        points_lost_error=rounded_points(T_95 * own.points_lost_error),
        close=too_close(own),
        loss=rounded_chance(max(loss, 0)),
        reason=reason(view, better, alternatives),
    )


def _no_different(estimate: "Estimate") -> bool:
    """Whether it came to the same as the best action on every deal."""
    gaps = (estimate.chance_lost, estimate.points_lost, estimate.points_lost_error)
    return max(map(abs, gaps)) < 1e-9


def as_listed(view: View, action: Action) -> Action:
    """Of several ends that come to the same thing, the legal actions name only the first."""
    if not isinstance(action, Play) or action in view.actions:
        return action
    kinds = {end.letter: end_kind(view.rules, view.ends, end) for end in view.ends}
    alike = (Play(action.tile, end) for end in kinds if kinds[end] == kinds[action.end or ""])
    return next(play for play in alike if play in view.actions)
