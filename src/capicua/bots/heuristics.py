"""Easy, medium and hard: one way of judging a play, with less or more care."""

from dataclasses import dataclass
from random import Random

from capicua.bots.calls import honest_call, should_yield
from capicua.bots.merits import MeritScorer
from capicua.bots.styles import Style
from capicua.bots.weights import pip_worth, weights_for
from capicua.core.actions import STOP, YIELD, Action, Play
from capicua.core.moves import Phase
from capicua.core.view import View


@dataclass(frozen=True)
class Heuristic:
    """Chooses the play whose merits have the best weighted sum."""

    counts: bool
    """Whether the player counts the numbers seen and remembers what rivals lacked."""
    noise: float
    """The error in valuing a play, in pips."""
    missed_claims: float
    """How often a score goes unclaimed, where it must be claimed."""
    style: Style | None = None
    pull: float = 0
    """How much the style's liking for a play counts."""
    care: float = 1
    """How much the play's merits count."""

    def __call__(self, view: View, rng: Random) -> Action:
        legal = view.legal_actions()
        if (call := honest_call(view)) and rng.random() >= self.missed_claims:
            return call
        if view.phase is Phase.CLAIM:
            return STOP
        if should_yield(view):
            return YIELD
        plays = [action for action in legal if isinstance(action, Play)]
        if len(plays) < 2 or view.seat is None:
            return legal[0]
        style = self.style
        scorer = MeritScorer(view, view.seat, counts=self.counts or bool(style and style.counts))
        weights = weights_for(view.rules, counts=self.counts)
        pip = pip_worth(view.rules)

        def worth(play: Play) -> tuple[bool, float]:
            merits = scorer.merits(play)
            if "finishes" in merits:
                # Nothing comes after it, so nothing else matters.
                return True, merits["points"]
            known = sum(weight * merits.get(merit, 0) for merit, weight in weights.items())
            liked = style.liking(scorer, play, merits) if style and style.liking else 0
            error = rng.gauss(0, self.noise * pip)
            return False, self.care * known + self.pull * liked * pip + error

        return max(plays, key=worth)


easy = Heuristic(counts=False, noise=3, missed_claims=0.25)
medium = Heuristic(counts=False, noise=0.3, missed_claims=0.05)
hard = Heuristic(counts=True, noise=0.001, missed_claims=0)
