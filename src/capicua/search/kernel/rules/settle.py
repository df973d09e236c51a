"""Paying points, in play and at the end of a round."""

from capicua.search.kernel.jit import compiled, inlined
from capicua.search.kernel.rules.game import (
    AFTER_ROUND,
    ALL_HANDS,
    BY_NOBODY,
    BY_PLAYER,
    DIFFERENCE,
    EXACT,
    NOBODY,
    PAYS_PENALTY,
    PAYS_POINT,
    Game,
)


@inlined
def _pay(g: Game, side: int, points: int) -> None:
    overshoots = g.finish == EXACT and 0 < g.target < g.scores[side] + g.points[side] + points
    if not overshoots:
        g.points[side] += points


@inlined
def award(g: Game, seat: int, points: int) -> None:
    """Points won in play, which may end the match at once."""
    if points:
        side = g.side[seat]
        _pay(g, side, points)
        if g.finish != AFTER_ROUND and 0 < g.target <= g.scores[side] + g.points[side]:
            g.turn, g.winner = NOBODY, side


@inlined
def _rounded(g: Game, pips: int) -> int:
    step = g.round_to
    return pips if step == 1 else (pips + step // 2) // step * step


@compiled
def settle(g: Game, winner: int, earned: int) -> None:
    """End the round in favour of the side `winner`, whose last tile has `earned` points."""
    g.turn, g.winner = NOBODY, winner
    if g.payout == PAYS_PENALTY:
        for seat in range(g.players):
            g.points[g.side[seat]] += _rounded(g, g.weight[seat])
    elif winner != NOBODY:
        own_sign = (g.collect == ALL_HANDS) - (g.collect == DIFFERENCE)
        pips = 0
        for seat in range(g.players):
            pips += g.weight[seat] * (own_sign if g.side[seat] == winner else 1)
        _pay(g, winner, earned + (1 if g.payout == PAYS_POINT else _rounded(g, max(pips, 0))))


@compiled
def block_winner(g: Game) -> int:
    if g.block_winner == BY_NOBODY:
        return NOBODY
    least, winner, leaders_weight = 1 << 40, NOBODY, 0
    for side in range(g.sides):
        weight = g.weight[side] + 0
        if g.sides < g.players:
            partners = g.weight[side + 2]
            weight = min(weight, partners) if g.block_winner == BY_PLAYER else weight + partners
        if side == g.side[g.leader]:
            leaders_weight = weight
        if weight <= least:
            least, winner = weight, side if weight < least else NOBODY
    return g.side[g.leader] if g.tied_block and leaders_weight == least else winner
