"""What to play now, from the mover's view alone."""

from dataclasses import dataclass

from capicua.core.errors import CapicuaError, PositionError
from capicua.core.tiles import Tile
from capicua.core.view import View
from capicua.review.evaluate import (
    T_95,
    canonical,
    checked_effort,
    evaluate_view,
    rounded_chance,
    rounded_points,
    seed_for,
    too_close,
)
from capicua.search.explain.reasons import Reason, in_favour, reason

# Steps of search.
BUDGET = 8_000_000
# Where there is no choice, only the chance is wanted.
FORCED_BUDGET = 500_000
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
    """What speaks for it. The first always has one; any other is compared with the first."""


def advise(view: View, *, effort: float = 1) -> tuple[Option, ...]:
    """Every legal action, the best first. The same view gives the same advice."""
    if not isinstance(view, View):
        raise CapicuaError("expected a view, not a {kind}", kind=type(view).__name__)
    if not view.legal_actions():
        raise PositionError("advice is for the player on turn")
    view = canonical(view)
    budget = (BUDGET if view.actions[1:] else FORCED_BUDGET) * checked_effort(effort)
    ranked = {
        each.action: each for each in evaluate_view(view, "advise", budget).estimates if each.action
    }
    actions = list(ranked)
    return tuple(
        Option(
            action=str(action),
            chance=rounded_chance(each.chance),
            chance_error=rounded_chance(T_95 * each.chance_error),
            points=rounded_points(each.points),
            points_error=rounded_points(T_95 * each.points_error),
            close=too_close(each),
            reason=in_favour(view, action, actions[:1]) if rank else reason(view, action, actions),
        )
        for rank, (action, each) in enumerate(ranked.items())
    )


def tile_holders(view: View) -> dict[Tile, tuple[float, ...]]:
    """For each unseen tile, the chance that each seat holds it."""
    from capicua.search.beliefs import tile_chances

    view = canonical(view)
    cost = (len(view.moves) + 1) * max(view.rules.hand_size, *view.hand_sizes)
    samples = min(SAMPLES, SAMPLING_WORK // cost)
    chances = tile_chances(view, seed_for(view, "whereabouts"), samples=samples)
    return {tile: tuple(map(rounded_chance, by_seat)) for tile, by_seat in chances.items()}
