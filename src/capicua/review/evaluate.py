"""Calls the search with a canonical view, and a seed derived from it."""

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from capicua.core.actions import Action, Draw, Play
from capicua.core.errors import CapicuaError, quoted
from capicua.core.rules import Rules
from capicua.core.view import View

if TYPE_CHECKING:
    from capicua.search.comparison import Comparison
    from capicua.search.estimates import Analysis, Estimate
    from capicua.search.outlook import Outlook

# Student's t for 95%, with the 24 batches that the search takes its errors from.
T_95 = 2.07
MAX_EFFORT = 100
# In steps. A hint and a review have the same, so that both solve a position or neither does.
SOLVER_BUDGET = 8_000_000
# In steps, for a turn with nothing to decide and for each side of a draw.
OUTLOOK_BUDGET = 12_000
# A train or foot game of more rounds than this is searched less at each move, to take no longer.
FULL_ROUNDS = 3


def checked_effort(effort: float) -> float:
    if not isinstance(effort, int | float) or not 0 < effort <= MAX_EFFORT:
        raise CapicuaError(
            "effort is a number above 0 and up to {most}, not {value}",
            most=MAX_EFFORT,
            value=quoted(effort),
        )
    return effort


def review_effort(rules: Rules, effort: float) -> float:
    """What a review of that game spends on each decision."""
    return effort * min(FULL_ROUNDS / (rules.rounds or 1), 1) if rules.has_centre else effort


def canonical(view: View) -> View:
    """The same view however the hand was written down, so that it gets the same verdict."""
    hand = tuple(sorted(view.hand))
    own = [move.action for move in view.moves if move.seat == view.seat]
    draws = sum(isinstance(action, Draw) for action in own)
    drawn = view.drawn
    if len(drawn) != draws:
        # A record may tell the hand and not which of it was drawn. Take the tiles kept longest.
        drawn = (*(action.tile for action in own if isinstance(action, Play)), *hand)[-draws:]
    return replace(view, hand=hand, drawn=drawn, actions=tuple(sorted(view.actions, key=str)))


def seed_for(view: View, purpose: object) -> str:
    return f"{purpose}/{view.number}/{len(view.moves)}/{' '.join(map(str, view.hand))}"


def evaluate_view(view: View, purpose: object, budget: float) -> "Analysis":
    """Each `purpose` has its own seed, and so its own sampled deals."""
    from capicua.search.estimates import analyse

    return analyse(view, seed_for(view, purpose), budget=max(round(budget), 1))


def compare_actions(
    view: View, purpose: object, budget: float, solver_budget: float = 0
) -> "Comparison":
    """The same search as `evaluate_view`, with what followed each action."""
    from capicua.search.comparison import Comparison

    return Comparison(view, seed_for(view, purpose), max(round(budget), 1), round(solver_budget))


@lru_cache(maxsize=4)
def outlook_of(view: View, effort: float, action: Action | None) -> "Outlook":
    """Remembered, since the position after a draw is often that before a draw or a forced play."""
    from capicua.search.outlook import outlook

    seed = seed_for(view, "outlook")
    return outlook(view, view.seat or 0, seed, OUTLOOK_BUDGET * effort, action)


def too_close(estimate: "Estimate", errors: float = T_95) -> bool:
    """Whether all that an action loses against the best is inside its error bars."""
    return (
        estimate.chance_lost <= errors * estimate.chance_lost_error
        and estimate.points_lost <= errors * estimate.points_lost_error
    )


def rounded_chance(chance: float) -> float:
    # Adding zero turns -0.0 into 0.0.
    return round(chance, 4) + 0.0


def rounded_points(amount: float) -> float:
    return round(amount, 2) + 0.0
