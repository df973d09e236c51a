"""A slow scorer for the tables of `naive.py`, written from the rules and not from the engine.

It knows counts, what a round pays and when a match ends, but not the bonuses of the pairs games,
headers, claims or six-love.
"""

from math import ceil


def side(game, seat):
    return seat % 2 if game.teams else seat


def count(table):
    """The sum of the outer halves."""
    if len(table.tiles) == 1:
        return sum(table.tiles[0])
    total = 0
    for number, _, tiles in table.arms:
        if not tiles:
            total += number if table.game.tips_count or table.has_bare_side(number) else 0
        elif tiles[-1][0] != tiles[-1][1] or table.game.matadors:
            total += tiles[-1][1]
        elif tiles[-1][0] not in table.spinners:
            total += sum(tiles[-1])
    return total


def count_points(table):
    game, total = table.game, count(table)
    steps = {"none": [], "fives": [5], "threes": [3], "fives-and-threes": [5, 3]}[game.scoring]
    divided = game.divided or len(steps) == 2
    return sum(total // step if divided else total for step in steps if total % step == 0)


def weight(game, hand):
    pips = sum(map(sum, hand))
    if (0, 0) not in hand:
        return pips
    company = [tile for tile in hand if game.lone_in == "hand" or 0 in tile]
    return pips + (game.lone_blank if game.lone_blank and len(company) == 1 else game.double_blank)


def block_winner(game, hands, leader):
    """The seat that wins a block, the earlier from the leader among equal partners, or None."""
    seats = [(leader + step) % game.players for step in range(game.players)]
    own = {seat: weight(game, hands[seat]) for seat in seats}

    def rank(seat):
        mates = [s for s in seats if side(game, s) == side(game, seat)]
        mates = mates if game.block_winner == "side" else [seat]
        lightest = min((sum(tile), min(tile)) for s in mates for tile in hands[s])
        return sum(own[s] for s in mates), lightest if game.tied_block == "lightest-tile" else ()

    best = [seat for seat in seats if rank(seat) == min(map(rank, seats))]
    if game.block_winner == "nobody" or len({side(game, seat) for seat in best}) > 1:
        return None
    return min(best, key=own.get)


def finish_points(before, tile):
    """What going out is worth, where a round is worth a point."""
    game, ends = before.game, [before.showing(arm) for arm in range(len(before.arms))]
    if tile[0] == tile[1]:
        special = (ends == list(tile) and game.cruzada) or game.carroca
    else:
        special = sorted(ends) == sorted(tile) and game.la_e_lo
    return special or game.out_point


def collected(game, hands, winner):
    def nearest(pips):
        return int(pips / game.round_to + 0.5) * game.round_to

    weights = [weight(game, hand) for hand in hands]
    weights = list(map(nearest, weights)) if game.round_each else weights
    own = sum(pips for seat, pips in enumerate(weights) if side(game, seat) == side(game, winner))
    others = sum(weights) - own
    pips = {"opponents": others, "all": others + own, "difference": max(others - own, 0)}
    total = nearest(pips[game.collect])
    if game.tens:
        return ceil(total / 10)
    return total // game.round_to if game.divided else total


def payouts(game, hands, winner, *, point, ties):
    """What each side adds at the end of a round."""
    paid = [0] * (2 if game.teams else game.players)
    if game.payout in ("penalty", "losers"):
        for seat, hand in enumerate(hands):
            lost = winner is not None and side(game, seat) != side(game, winner)
            paid[side(game, seat)] += weight(game, hand) if lost or game.payout == "penalty" else 0
    elif winner is not None:
        won = point if game.payout == "point" else collected(game, hands, winner)
        paid[side(game, winner)] = won + (ties if game.carry_ties else 0)
    return paid


def added(game, total, points):
    """A side's total after one score."""
    if total == 0 and points < game.first_score:
        return total
    if game.finish in ("exact", "bounce") and total + points > game.target:
        return total if game.finish == "exact" else 2 * game.target - total - points
    return total + points


def winners(game, totals):
    """The sides that have won the match, or None while it goes on."""
    if max(totals) < game.target:
        return None
    if game.payout in ("penalty", "losers"):
        return tuple(s for s, total in enumerate(totals) if total == min(totals))
    return (totals.index(max(totals)),) if totals.count(max(totals)) == 1 else None
