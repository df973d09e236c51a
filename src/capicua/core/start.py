"""From the deal to the first action: the tile that starts on the table, and who finds it."""

from capicua.core.doubles import Lead
from capicua.core.laying import centre_layout
from capicua.core.layouts import Laid
from capicua.core.opening import Opening
from capicua.core.rules import Rules
from capicua.core.shuffle import Deal
from capicua.core.tiles import Tile, highest_double


def started(rules: Rules, deal: Deal, opening: Opening) -> Opening:
    """`opening` with its first tile on the table, where the rules put one there."""
    if rules.turned_up and deal.rest:
        return opening._replace(layout=_alone(deal.rest[0]), taken=1)
    if rules.centre_from != "set-aside":
        held = (tile for hand in deal.hands for tile in hand)
        centre = rules.centre(opening.number) or highest_double(held)
        for seat, hand in enumerate(deal.hands):
            if centre and centre in hand:
                return opening._replace(layout=_alone(centre), lead=Lead(seat))
        if centre and centre in deal.rest:
            # Everyone draws one, from seat 0, until the circle in which it appears is complete.
            circles, seat = divmod(deal.rest.index(centre), rules.players)
            taken = min((circles + 1) * rules.players, len(deal.rest))
            return opening._replace(layout=_alone(centre), lead=Lead(seat), taken=taken)
    return opening._replace(layout=centre_layout(rules, opening.number))


def at_start(deal: Deal, opening: Opening) -> Deal:
    """The hands and the undealt tiles as the first action finds them."""
    if not opening.layout:
        return deal
    first, taken, seats = opening.layout[0].tile, deal.rest[: opening.taken], len(deal.hands)
    hands = tuple(
        tuple([tile for tile in (*hand, *taken[seat::seats]) if tile != first])
        for seat, hand in enumerate(deal.hands)
    )
    return Deal(hands, deal.rest[opening.taken :], deal.lot)


def _alone(tile: Tile) -> tuple[Laid]:
    return (Laid(tile, tile.high, tile.low),)
