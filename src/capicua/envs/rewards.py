"""What an episode pays, in every environment."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from capicua.core.match import Match
from capicua.core.round import Round
from capicua.core.rules import Rules


def rewards_of(game: Match | Round) -> NDArray[np.float64]:
    """By seat. They are zero until the game is over."""
    rules = game.rules
    if game.turn is not None:
        return np.zeros(rules.players)
    if isinstance(game, Match):
        return margins(rules, [side in (game.winners or ()) for side in range(rules.sides)])
    return margins(rules, [-points if rules.lowest_wins else points for points in game.points])


def margins(rules: Rules, gains: ArrayLike) -> NDArray[np.float64]:
    """By seat, its side's gain less the mean of the others'. The sides are the last axis."""
    own = np.asarray(gains, np.float64)
    others = (own @ np.ones(rules.sides))[..., None] - own
    return (own - others / (rules.sides - 1))[..., list(map(rules.side, range(rules.players)))]
