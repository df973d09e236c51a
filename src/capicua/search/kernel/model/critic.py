"""What a critic is told besides the player's inputs: the hidden hands, by the same roles.

A critic values a choice on one known deal. It teaches the network in training, and the search asks
it only of deals that it has sampled itself.
"""

from capicua.search.kernel.intrinsics import count_bits, lowest_bit
from capicua.search.kernel.jit import compiled
from capicua.search.kernel.model.layers import weigh_choice, weigh_turn
from capicua.search.kernel.model.learned import put, put_flags, read_choice, read_turn, seat_after
from capicua.search.kernel.model.move_model import Model
from capicua.search.kernel.model.policy import LEARNED_WORK
from capicua.search.kernel.model.trail import Trail
from capicua.search.kernel.rules.game import WORD, Game, weight_of
from capicua.search.network.facts import NO_SUIT, OTHERS, ROLES, Facts
from capicua.search.network.inputs import INPUTS, PAIRS

# For each other seat
TILES = 0
SUIT_COUNTS = PAIRS  # four flags for each role
FITTING = SUIT_COUNTS + 4 * ROLES  # how many tiles it could play: four flags
MATADORS = FITTING + 4
PIPS_HELD = MATADORS + 1
LIGHTER_THAN_SEAT = PIPS_HELD + 1
SEAT_INPUTS = LIGHTER_THAN_SEAT + 1

CRITIC_INPUTS = INPUTS + OTHERS * SEAT_INPUTS


@compiled
def read_hidden(g: Game, f: Facts, action: int) -> None:
    """Add to what `read_choice` gave."""
    own = g.weight[g.turn] - (weight_of(g, action) if action < WORD else 0)
    for other in range(OTHERS):
        if not f.step[other]:
            continue
        seat, first = seat_after(g, f.step[other]), INPUTS + other * SEAT_INPUTS
        tiles = counts = pair = 0
        for role in range(ROLES):
            suit = f.role[role]
            row = 0 if suit == NO_SUIT else g.hand[seat, suit] & ~f.wild[suit]
            counts |= (suit != NO_SUIT) << 4 * role + min(count_bits(row), 3)
            for later in range(role, ROLES):
                tiles |= (row >> f.role[later] & 1) << pair
                pair += 1
        suits, counted, fitting, matadors = f.next_open, 0, 0, 0
        while suits:
            suit = lowest_bit(suits)
            fitting += count_bits(g.hand[seat, suit] & ~f.wild[suit] & ~counted)
            counted, suits = counted | 1 << suit, suits & suits - 1
        for suit in range(g.max_pip + 1 if g.matadors else 0):
            matadors += count_bits((g.hand[seat, suit] & f.wild[suit]) >> suit)
        put_flags(f, first + TILES, tiles)
        put_flags(f, first + SUIT_COUNTS, counts | 1 << FITTING - SUIT_COUNTS + min(fitting, 3))
        put(f, first + MATADORS, matadors)
        put(f, first + PIPS_HELD, min(g.weight[seat] / (3 * g.max_pip), 5.0) - 1)
        lighter = (g.weight[seat] - own) / (2 * g.max_pip)
        put(f, first + LIGHTER_THAN_SEAT, min(max(lighter, -3.0), 3.0))


@compiled
def critic_value(g: Game, m: Model, t: Trail, action: int) -> float:
    """What the rest of the round adds to the mover's utility after `action`."""
    read_turn(g, m.facts, t)
    weigh_turn(m.critic, m.facts)
    read_choice(g, m.facts, action)
    read_hidden(g, m.facts, action)
    m.work += 4 * LEARNED_WORK
    return weigh_choice(m.critic, m.facts)
