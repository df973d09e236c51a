"""One decision, judged from the mover's view."""

from dataclasses import replace

from capicua.core.actions import Action, Play
from capicua.core.legal import play_kind
from capicua.core.view import View
from capicua.review.evaluate import T_95, canonical, rounded_chance, rounded_points, too_close
from capicua.review.report import GRADE_THRESHOLDS, Decision, Grade
from capicua.review.verdict import Verdict


def judge(view: View, action: Action, effort: float = 1) -> Decision | None:
    """`None` if nothing depends on the choice, as with most last tiles that fit both ends."""
    from capicua.search.chances import stakes_for

    if not view.actions[1:]:
        return None
    view = canonical(view)
    seat, played, verdict = view.seat or 0, as_listed(view, action), Verdict(view, effort)
    if len(verdict.equals) == len(view.actions):
        return None
    is_best = played in verdict.equals
    best, search = played if is_best else verdict.best, verdict.measure(played)
    top, own = search.estimate(best, best), search.estimate(played, best)

    stakes, _ = stakes_for(view.rules, view.number, view.opening.scores, view.rules.side(seat))
    per_match, per_point = float(stakes["per_match"]), float(stakes["per_point"])
    loss = per_match * own.chance_lost + per_point * own.points_lost
    error = T_95 * (per_match * own.chance_lost_error + per_point * own.points_lost_error)
    if loss <= 0:
        own = replace(own, chance_lost=0, points_lost=0)
    lost, lost_error = (
        rounded_chance(max(own.chance_lost, 0)),
        rounded_chance(T_95 * own.chance_lost_error),
    )
    at_least = loss
    if not (is_best or search.exact):
        # A short search leaves a wide bar, and neither accuracy nor a grade should go by its noise.
        likely = verdict.likely_loss(played)
        loss = min(max(likely.mean, loss - error), loss + error)
        at_least = min(likely.at_least, loss)
    grade: Grade = "best" if is_best else "good"
    if lost > lost_error:
        grade = next((name for least, name in GRADE_THRESHOLDS if at_least >= least), grade)
    return Decision(
        round=view.number,
        at=len(view.moves),
        seat=seat,
        played=str(action),
        best=str(action if is_best else best),
        grade=grade,
        chance=rounded_chance(top.chance),
        chance_error=rounded_chance(T_95 * top.chance_error),
        chance_lost=lost,
        chance_lost_error=lost_error,
        points_lost=rounded_points(max(own.points_lost, 0)),
        points_lost_error=rounded_points(T_95 * own.points_lost_error),
        close=too_close(own),
        loss=rounded_chance(max(loss, 0)),
        reason=verdict.reason(played),
        also_close=tuple(str(each) for each in verdict.close if each not in (best, played)),
    )


def as_listed(view: View, action: Action) -> Action:
    """Of several plays that come to the same thing, the legal actions name only the first."""
    if not isinstance(action, Play) or action in view.actions:
        return action
    plays = (play for play in view.actions if isinstance(play, Play))
    listed = {play_kind(view.rules, view.ends, play): play for play in plays}
    return listed[play_kind(view.rules, view.ends, action)]
