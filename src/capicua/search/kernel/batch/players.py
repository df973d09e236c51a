"""Who plays the seats. A player may read the table and its own hand, and no other tile.

To add one, give it a number and a branch of `choose` here, and its level's name in
`envs.vector.PLAYERS`.
"""

from capicua.search.kernel.intrinsics import count_bits
from capicua.search.kernel.jit import compiled, inlined
from capicua.search.kernel.model.move_model import Model
from capicua.search.kernel.model.policy import pick, rate_choices
from capicua.search.kernel.model.trail import Trail
from capicua.search.kernel.rules.dealing import roll
from capicua.search.kernel.rules.ends import score_ends
from capicua.search.kernel.rules.game import (
    CALLING,
    CLAIM,
    CLAIMING,
    MUGGINS,
    STOP,
    WORD,
    YIELD,
    Actions,
    Game,
)

AGENT, RANDOM, GREEDY, NETWORK = range(4)
# As in `bots.calls`.
SUIT_WORTH_LEADING = 3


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


@inlined
def _network(g: Game, m: Model, t: Trail, legal: Actions) -> int:
    """`bots.learned.network`."""
    if legal.codes[legal.count - 1] == YIELD:
        longest = 0
        for suit in range(g.max_pip + 1):
            longest = max(longest, count_bits(g.hand[g.turn, suit]))
        if longest < SUIT_WORTH_LEADING:
            return YIELD
    rate_choices(g, m, t, legal)
    return pick(g, m, legal, 0.0)


@compiled
def choose(player: int, g: Game, m: Model, t: Trail, legal: Actions) -> int:
    if player == NETWORK:
        return _network(g, m, t, legal)
    if player == GREEDY:
        return _greedy(g, legal)
    return legal.codes[roll(g, legal.count)]
