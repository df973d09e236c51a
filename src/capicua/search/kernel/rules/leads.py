"""The lead by doubles: `core.doubles` again."""

from capicua.search.kernel.intrinsics import lowest_bit
from capicua.search.kernel.jit import compiled, inlined
from capicua.search.kernel.rules.game import (
    ANY_DOUBLE,
    HIGHEST_DOUBLE,
    LOWEST_DOUBLE,
    Game,
    doubles_of,
)

DOUBLE_RANK = 512


@inlined
def rank(g: Game, high: int, low: int) -> int:
    if high != low:
        return (high + low) * 16 + high if g.heaviest_leads else 0
    if g.lead_rule == HIGHEST_DOUBLE or g.lead_rule == ANY_DOUBLE:
        return DOUBLE_RANK + (high if g.lead_rule == HIGHEST_DOUBLE else 0)
    if g.lead_rule == LOWEST_DOUBLE:
        return DOUBLE_RANK + g.max_pip - high
    return DOUBLE_RANK + (g.max_pip + 1 - high if high else 0)


@compiled
def best_claim(g: Game, seat: int) -> int:
    best, doubles = 0, doubles_of(g, seat)
    if g.heaviest_leads and not doubles:
        for high in range(g.max_pip + 1):
            for low in range(high):
                best = max(best, rank(g, high, low) * (g.hand[seat, high] >> low & 1))
    while doubles:
        best = max(best, rank(g, lowest_bit(doubles), lowest_bit(doubles)))
        doubles &= doubles - 1
    return best


@compiled
def leader_by_double(g: Game) -> int:
    best, leader = -1, 0
    for step in range(g.players):
        seat = (g.first_asked + step) % g.players
        claim = best_claim(g, seat)
        if claim > best:
            best, leader = claim, seat
    return leader
