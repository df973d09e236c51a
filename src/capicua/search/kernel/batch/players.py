"""Who plays the seats. A player may read the table and its own hand, and no other tile.

To add one, give it a number and a branch of `choose` here, and its level's name in
`envs.vector.PLAYERS`.
"""

from capicua.search.kernel.jit import compiled, inlined
from capicua.search.kernel.rules.dealing import roll
from capicua.search.kernel.rules.ends import score_ends
from capicua.search.kernel.rules.game import (
    CALLING,
    CLAIM,
    CLAIMING,
    MUGGINS,
    STOP,
    WORD,
    Actions,
    Game,
)

AGENT, RANDOM, GREEDY = range(3)


@inlined
def _greedy(g: Game, legal: Actions) -> int:
    """`bots.baselines.greedy`."""
    if (g.phase == CLAIMING or g.phase == CALLING) and score_ends(g):
        return CLAIM if g.phase == CLAIMING else MUGGINS
    if g.phase == CLAIMING:
        return STOP
    chosen, heaviest, level = legal.codes[0], -1, 0
    for at in range(legal.count):
        action = legal.codes[at]
        weight = (action >> 4 & 15) + (action & 15)
        if action < WORD and weight >= heaviest:
            level = level + 1 if weight == heaviest else 1
            heaviest = weight
            # Each of the heaviest is left chosen as often as any other.
            chosen = chosen if roll(g, level) else action
    return chosen


@compiled
def choose(player: int, g: Game, legal: Actions) -> int:
    if player == GREEDY:
        return _greedy(g, legal)
    return legal.codes[roll(g, legal.count)]
