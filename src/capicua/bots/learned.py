"""The level `network`: a network learned by self-play rates each choice, with no search."""

from random import Random

from capicua.bots.calls import honest_call, should_yield
from capicua.core.actions import YIELD, Action
from capicua.core.view import View
from capicua.search.network.rating import choice_losses


def network(view: View, rng: Random) -> Action:
    if call := honest_call(view):
        return call
    if should_yield(view):
        return YIELD
    losses = choice_losses(view)
    # Sorted, so that a tie does not depend on the order of the hand.
    return min(sorted(losses, key=str), key=losses.__getitem__, default=view.legal_actions()[0])
