"""Whole rounds in which everyone plays at random, under any rules."""

from capicua.search.kernel.intrinsics import mix
from capicua.search.kernel.jit import entry
from capicua.search.kernel.rules.dealing import deal, roll
from capicua.search.kernel.rules.game import NOBODY, Actions, Games, Points
from capicua.search.kernel.rules.turns import apply, list_actions


@entry
def random_rounds(games: Games, tiles: int, seed: int, actions: Actions, points: Points) -> None:
    g = games[1]
    for row in range(len(points)):
        deal(games, tiles, mix(seed, row))
        while g.turn != NOBODY:
            list_actions(g, actions)
            apply(g, actions.codes[roll(g, actions.count)])
        for side in range(g.sides):
            points[row, side] = g.points[side]
