"""The lead by doubles: which tile has the best claim to open, and who holds it."""

from functools import cache
from typing import NamedTuple

from capicua.core.masks import mask_of
from capicua.core.rules import Rules
from capicua.core.tiles import Hand, Tile, tile_set

# The values of `lead` and `later_leads` by which the hands decide who leads.
BY_DOUBLE = ("highest-double", "lowest-double", "double-one", "winner-double")
# The rank of the least double, above that of any other tile.
DOUBLE_RANK = 512


class Lead(NamedTuple):
    """Who opens a round, and why."""

    seat: int
    by_double: bool = False
    """The hands decided it, by `rule`. The lead is then evidence."""
    earned: bool = False
    """Won in the round before, so it may be yielded where the rules allow that."""
    rule: str = "highest-double"
    asked: int | None = None
    """Who leads if hands have equal claims, or else the next such. By default it rotates."""


def ranks(rules: Rules, rule: str) -> dict[Tile, int]:
    """Each tile's claim to open. It is 0 for a tile with none."""
    return _ranks(rules.max_pip, rule, rules.no_double == "heaviest")


@cache
def _ranks(max_pip: int, rule: str, heaviest: bool) -> dict[Tile, int]:
    def rank(tile: Tile) -> int:
        if not tile.is_double:
            return tile.weight * 16 + tile.high if heaviest else 0
        order = {
            "highest-double": tile.high,
            "lowest-double": max_pip - tile.high,
            "double-one": -tile.high % (max_pip + 1),
        }
        return DOUBLE_RANK + order.get(rule, 0)

    return {tile: rank(tile) for tile in tile_set(max_pip)}


def first_asked(rules: Rules, number: int, lead: Lead) -> int:
    return (number - 1) % rules.players if lead.asked is None else lead.asked


def lead_by_double(rules: Rules, number: int, lead: Lead, hands: tuple[Hand, ...]) -> Lead:
    """`lead`, given to the seat with the best claim under its rule."""
    rank, first = ranks(rules, lead.rule), first_asked(rules, number, lead)
    claims = [max([rank.get(tile, 0) for tile in hand], default=0) for hand in hands]
    seats = [seat % len(hands) for seat in range(first, first + len(hands))]
    return lead._replace(seat=max(seats, key=claims.__getitem__, default=first))


def best_claims(rules: Rules, lead: Lead, hand: Hand) -> Hand:
    """The tiles of `hand` with its best claim: all of them, if none has any."""
    rank = ranks(rules, lead.rule)
    best = max([rank[tile] for tile in hand], default=0)
    return tuple([tile for tile in hand if rank[tile] == best])


def is_forced(rules: Rules, lead: Lead) -> bool:
    """Whether the leader must lay a tile with their best claim."""
    return lead.by_double and not rules.sporting and not rules.turned_up


def outranking(rules: Rules, number: int, lead: Lead, claim: Tile) -> list[int]:
    """By seat, the tiles that cannot have been dealt to it if `claim` was the leader's best."""
    rank = ranks(rules, lead.rule)
    better = mask_of(tile for tile in rank if rank[tile] > rank[claim])
    as_good = mask_of(tile for tile in rank if rank[tile] >= rank[claim] > 0)
    first = first_asked(rules, number, lead)
    earlier = (lead.seat - first) % rules.players
    return [
        better | as_good & ~mask_of([claim]) if (seat - first) % rules.players < earlier else better
        for seat in range(rules.players)
    ]
