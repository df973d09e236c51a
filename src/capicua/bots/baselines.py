"""The two baselines that every level is measured against."""

from random import Random

from capicua.bots.calls import honest_call
from capicua.core.actions import Action, Play
from capicua.core.view import View


def random(view: View, rng: Random) -> Action:
    return rng.choice(view.legal_actions())


def greedy(view: View, rng: Random) -> Action:
    """Lay the heaviest tile."""
    if call := honest_call(view):
        return call
    plays = [action for action in view.legal_actions() if isinstance(action, Play)]
    if not plays:
        return view.legal_actions()[0]
    heaviest = max(play.tile.weight for play in plays)
    return rng.choice([play for play in plays if play.tile.weight == heaviest])
