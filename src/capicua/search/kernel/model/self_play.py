"""How points fall in a game, measured by letting the move model play it."""

from capicua.search.kernel.intrinsics import mix
from capicua.search.kernel.jit import entry
from capicua.search.kernel.model.move_model import Model
from capicua.search.kernel.model.policy import pick, rate_choices
from capicua.search.kernel.model.trail import Trail
from capicua.search.kernel.rules.dealing import deal
from capicua.search.kernel.rules.game import NOBODY, Actions, Games, Numbers, Points
from capicua.search.kernel.rules.turns import apply


@entry
def self_play(
    games: Games, tiles: int, m: Model, t: Trail, choices: Actions, points: Points, gains: Numbers
) -> int:
    """Play a round for each row of `points`. Fill `gains` with the points of each single score, and
    return how many it holds."""
    g, found = games[1], 0
    for row in range(len(points)):
        deal(games, tiles, mix(0, row))
        while g.turn != NOBODY:
            rate_choices(g, m, t, choices)
            apply(g, pick(g, m, choices, 0.0))
            for side in range(g.sides):
                if g.points[side] > points[row, side] and found < len(gains):
                    gains[found] = g.points[side] - points[row, side]
                    found += 1
                points[row, side] = g.points[side]
    return found
