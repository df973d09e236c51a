"""How a round starts for `naive.py`: which deals stand, the first tile, and who leads."""

from tests.support.naive import Table


def doubles(hand):
    return [tile for tile in hand if tile[0] == tile[1]]


def is_thrown_in(game, hands):
    most_doubles = max(len(doubles(hand)) for hand in hands)
    numbers = range(game.max_pip + 1)
    longest = max(sum(n in tile for tile in hand) for hand in hands for n in numbers)
    return (game.centre_from == "highest" and most_doubles == 0) or {
        "never": False,
        "no-double": most_doubles == 0,
        "four-doubles": most_doubles >= 4,
        "five-doubles": most_doubles >= 5,
        "five-doubles-or-suit": most_doubles >= 5 or longest >= 6,
    }[game.redeal]


def leader(game, hands, number, lot, last):
    """The seat that leads, and the only tiles that it may lead, if it has no free choice.

    `last` is None in round one, or else has the last round's `leader`, `winner`, `last_player`
    (all seats) and whether it was `blocked`.
    """
    rule = game.later_leads if last else game.lead
    if rule == "rotate":
        return (last.leader + 1) % game.players, None
    if rule == "last-tile":
        return last.last_player, None
    if rule in ("winner", "out", "winner-double"):
        if last.winner is None or (rule == "out" and last.blocked):
            return leader(game, hands, number, lot, None)
        if rule == "winner-double":
            for step in range(game.players):
                seat = (last.winner + step) % game.players
                if doubles(hands[seat]):
                    return seat, doubles(hands[seat])
        return last.winner, None
    if rule == "lot":
        return lot, None
    holder = {tile: seat for seat, hand in enumerate(hands) for tile in hand}
    order = sorted(doubles(holder), reverse=rule == "highest-double")
    if rule == "double-one":
        order.sort(key=lambda tile: tile == (0, 0))
    if order:
        return holder[order[0]], None if game.sporting else order[:1]
    if game.no_double == "heaviest":
        heaviest = max(holder, key=lambda tile: (sum(tile), max(tile)))
        return holder[heaviest], [heaviest]
    return (number - 1) % game.players, None


def start(game, hands, rest, number, lot, last):
    """The table as a round's first action finds it."""
    centre = (game.max_pip - number + 1,) * 2
    if game.centre_from == "set-aside":
        turn, leads = leader(game, hands, number, lot, last)
        first = centre if game.layout in ("trains", "feet") else None
        first = rest.pop(0) if game.turned_up else first
        return Table(game, hands, rest, turn, first=first, leads=leads)
    if game.centre_from == "highest":
        centre = max(tile for hand in hands for tile in doubles(hand))
    while centre in rest:
        for hand in hands[: len(rest)]:
            hand.append(rest.pop(0))
    turn = next(seat for seat, hand in enumerate(hands) if centre in hand)
    hands[turn].remove(centre)
    return Table(game, hands, rest, turn, first=centre)
