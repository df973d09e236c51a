"""What the network of a game's family thinks of each choice in a view."""

from functools import cache

from capicua.core.actions import DRAW, Action, Play
from capicua.core.view import View
from capicua.search.network.forward import PlainNetwork
from capicua.search.network.games import family_of
from capicua.search.network.reading import TurnReader
from capicua.search.network.weights import shipped_weights


def choice_losses(view: View) -> dict[Action, float]:
    """For each legal play, and for drawing where that is legal too, about what it loses against
    the best, as a share of a round's usual swing. Empty if there is no play."""
    choices: list[Action] = [action for action in view.actions if isinstance(action, Play)]
    if view.seat is None or not choices:
        return {}
    choices += [DRAW] * (DRAW in view.actions)
    if len(choices) == 1:
        return {choices[0]: 0.0}
    family = family_of(view.rules)
    network, reader = _network(family), TurnReader(view, view.seat)
    turn = network.first.weigh(reader.turn_inputs)
    merits = [
        network.output(turn + network.first.weigh(reader.choice_inputs(choice)))
        for choice in choices
    ]
    best, worth = max(merits), shipped_weights(family).worth
    return {choice: (best - merit) * worth for choice, merit in zip(choices, merits, strict=True)}


@cache
def _network(family: str) -> PlainNetwork:
    return PlainNetwork(shipped_weights(family))
