"""Paying points, in play and at the end of a round."""

from capicua.search.kernel.jit import compiled, inlined
from capicua.search.kernel.rules.game import (
    AFTER_ROUND,
    ALL_HANDS,
    BOUNCE,
    BY_NOBODY,
    BY_PLAYER,
    DIFFERENCE,
    EXACT,
    LONE_IN_SUIT,
    NOBODY,
    PAYS_PENALTY,
    PAYS_POINT,
    TIE_TO_LEADER,
    TIE_TO_LIGHTEST_TILE,
    Game,
    lowest_wins,
)


@inlined
def _pay(g: Game, side: int, for_ends: int, points: int) -> None:
    """Two scores for a side that is not on the board yet, and one sum for an exact finish."""
    total = g.scores[side] + g.points[side]
    if g.first_score and not total and for_ends < g.first_score:
        for_ends, points = 0, points if points >= g.first_score else 0
    excess = total + for_ends + points - g.target
    if g.finish < EXACT or not g.target or excess <= 0:
        g.points[side] += for_ends + points
    elif g.finish == BOUNCE:
        g.points[side] += max(g.target - excess, 0) - total


@inlined
def award(g: Game, seat: int, points: int) -> None:
    """Points won in play, which may end the match at once."""
    if points:
        side = g.side[seat]
        _pay(g, side, points, 0)
        if g.finish != AFTER_ROUND and 0 < g.target <= g.scores[side] + g.points[side]:
            g.turn, g.winner = NOBODY, side


@inlined
def _pips_worth(g: Game, pips: int) -> int:
    step = g.round_to
    if step == 1:
        return (pips + 9) // 10 if g.tens else pips
    return (pips + step // 2) // step * (1 if g.divided else step)


@inlined
def _collected(g: Game, winner: int) -> int:
    own_sign = (g.collect == ALL_HANDS) - (g.collect == DIFFERENCE)
    total = 0
    for seat in range(g.players):
        hand = _pips_worth(g, g.weight[seat]) if g.round_each else g.weight[seat]
        total += hand * (own_sign if g.side[seat] == winner else 1)
    return max(total, 0) if g.round_each else _pips_worth(g, max(total, 0))


@compiled
def settle(g: Game, winner: int, for_ends: int, bonus: int, point: int) -> None:
    """End the round in favour of the side `winner`, whose last tile has earned `for_ends` and a
    `bonus`. The round is worth `point`, where it is not won for pips."""
    g.turn, g.winner = NOBODY, winner
    if lowest_wins(g):
        for side in range(g.sides):
            if g.payout == PAYS_PENALTY or (winner != NOBODY and side != winner):
                partners = _pips_worth(g, g.weight[side + 2]) if g.sides < g.players else 0
                _pay(g, side, 0, _pips_worth(g, g.weight[side]) + partners)
    elif winner != NOBODY:
        won = point if g.payout == PAYS_POINT else _collected(g, winner)
        _pay(g, winner, for_ends, bonus + won + g.ties)


@compiled
def weigh_lone_blank(g: Game) -> None:
    """Once, as the hands are turned over."""
    for seat in range(g.players):
        if g.hand[seat, 0] == 1 and (g.size[seat] == 1 or g.lone_in == LONE_IN_SUIT):
            g.weight[seat] += g.lone_blank - g.double_blank


@compiled
def _lightest_tile_side(g: Game, sides: int) -> int:
    for pips in range(2 * g.max_pip + 1):
        for low in range(max(pips - g.max_pip, 0), pips // 2 + 1):
            for seat in range(g.players):
                if sides >> g.side[seat] & 1 and g.hand[seat, low] >> (pips - low) & 1:
                    return g.side[seat]
    return NOBODY


@compiled
def block_winner(g: Game) -> int:
    if g.block_winner == BY_NOBODY:
        return NOBODY
    least, winner, level = 1 << 40, NOBODY, 0
    for side in range(g.sides):
        weight = g.weight[side] + 0
        if g.sides < g.players:
            partners = g.weight[side + 2]
            weight = min(weight, partners) if g.block_winner == BY_PLAYER else weight + partners
        if weight < least:
            least, winner, level = weight, side, 1 << side
        elif weight == least:
            winner, level = NOBODY, level | 1 << side
    if g.tied_block == TIE_TO_LEADER and level >> g.side[g.leader] & 1:
        return g.side[g.leader]
    if g.tied_block == TIE_TO_LIGHTEST_TILE and winner == NOBODY:
        return _lightest_tile_side(g, level)
    return winner
