"""Finds a round's puzzle, if it has one, by three searches of growing depth on separate deals."""

from typing import NamedTuple

from capicua.arena.mining.candidates import decisions, is_easy, possible_solutions
from capicua.core.actions import Action
from capicua.core.round import Round
from capicua.core.rules import Rules
from capicua.core.view import View
from capicua.puzzles import PlayValue, Puzzle
from capicua.puzzles.records import record_at, view_at_end
from capicua.review.advice import BUDGET
from capicua.review.evaluate import T_95, canonical, evaluate_view, rounded_chance, rounded_points
from capicua.search.chances import stakes_for
from capicua.search.estimates import Estimate

# A round gives one puzzle at most, so the themes that come up least are tried first.
RAREST_FIRST = (
    *("block", "partner", "go-out", "count", "threes", "matadors"),
    *("read-pass", "control", "needs", "double"),
)


class Stage(NamedTuple):
    """A search, and how far behind the best it must put every other play."""

    purpose: str
    """It seeds the search."""
    budget: int
    loss: float
    """On the scale of a review, where 0.1 is a mistake."""
    errors: float
    """In standard errors, both of the chance of winning and of the points."""


SCREEN = Stage("screen", 150_000, loss=0.09, errors=1.5)
CHECK = Stage("check", 800_000, loss=0.11, errors=2.5)
# The very search that `advise` makes, so that advice on a puzzle gives the same figures.
CONFIRM = Stage("advise", BUDGET, loss=0.11, errors=5)


def find_puzzle(rules: Rules, seed: str) -> Puzzle | None:
    """It has no reasons and no rating yet."""
    screened = [found for state in decisions(rules, seed) if (found := _screen(state))]
    screened.sort(key=lambda found: min(map(RAREST_FIRST.index, found[2])))
    for state, solution, themes in screened:
        # From here on the search sees only what a reader of the record does.
        record = record_at(state)
        view = canonical(view_at_end(record))
        if _confirms(view, solution, CHECK) and (ranked := _confirms(view, solution, CONFIRM)):
            plays = tuple(map(_value, ranked))
            return Puzzle(game=rules.variant, record=record, themes=themes, rating=0, plays=plays)
    return None


def clear_ranking(view: View, stage: Stage) -> tuple[Estimate, ...]:
    """Every action, the best first; or none, unless that one is clearly best."""
    ranked = evaluate_view(view, stage.purpose, stage.budget).estimates
    clear = all(
        loss(view, each.chance_lost, each.points_lost) >= stage.loss
        and each.chance_lost > stage.errors * each.chance_lost_error + 1e-4
        and each.points_lost > stage.errors * each.points_lost_error + 1e-2
        for each in ranked[1:]
    )
    return ranked if clear else ()


def loss(view: View, chance: float, points: float) -> float:
    """What giving up so much of both comes to, where a round's usual swing is about 1."""
    side = view.rules.side(view.seat or 0)
    stakes, _ = stakes_for(view.rules, view.number, view.opening.scores, side)
    return float(stakes["per_match"] * chance + stakes["per_point"] * points)


def _screen(state: Round) -> tuple[Round, Action, tuple[str, ...]] | None:
    view = canonical(state.view(state.turn))
    themes = possible_solutions(view)
    ranked = clear_ranking(view, SCREEN) if themes else ()
    best = ranked[0].action if ranked else None
    if best is None or best not in themes or is_easy(view, best):
        return None
    return state, best, themes[best]


def _confirms(view: View, solution: Action, stage: Stage) -> tuple[Estimate, ...]:
    ranked = clear_ranking(view, stage)
    return ranked if ranked and ranked[0].action == solution else ()


def _value(estimate: Estimate) -> PlayValue:
    return PlayValue(
        action=str(estimate.action),
        chance=rounded_chance(estimate.chance),
        chance_error=rounded_chance(T_95 * estimate.chance_error),
        points=rounded_points(estimate.points),
        points_error=rounded_points(T_95 * estimate.points_error),
    )
