"""Luck: what came, less the average of what might have come.

Both are valued by the same search with the same budget. Whatever that search gets wrong it gets
wrong on both sides, so luck averages zero.
"""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import NamedTuple

from capicua.core.masks import BIT
from capicua.core.opening import lead_by
from capicua.core.round import Round, open_round
from capicua.core.shuffle import Deal, shuffle
from capicua.core.tiles import Tile
from capicua.core.view import View
from capicua.review.evaluate import plain, seed_for, study

GLANCE = 25_000
# How often what came is valued, and how many others it is compared with.
DEAL_LOOKS, OTHER_DEALS = 4, 16
DRAW_LOOKS, OTHER_DRAWS = 2, 6
BONEYARD_SAMPLES = 400


class Look(NamedTuple):
    number: int
    own_hand: bool
    weight: float


def deal_luck(view: View, effort: float = 1) -> float:
    """Of the hand in `view`, before the lead. A lead won by a double is part of it."""
    return sum(deal_look(view, look) for look in deal_looks(effort))


def deal_looks(effort: float = 1) -> list[Look]:
    """The searches behind `deal_luck`. With large hands they are too slow to be one job."""
    own, others = _scaled(DEAL_LOOKS, effort), _scaled(OTHER_DEALS, effort)
    return [
        *(Look(number, True, 1 / own) for number in range(own)),
        *(Look(number, False, -1 / others) for number in range(others)),
    ]


def deal_look(view: View, look: Look) -> float:
    """What one search adds to `deal_luck`."""
    view = plain(view)
    valued = view if look.own_hand else _dealt_again(view, look.number)
    return look.weight * study(valued, look.number, GLANCE).best.points


def draw_luck(before: View, tile: Tile, effort: float = 1) -> float:
    """Of drawing `tile` from the position in `before`."""
    before = plain(before)
    others = _might_come(before, effort)
    came = _worth([_drawing(before, tile)] * _scaled(DRAW_LOOKS, effort))
    return came - _worth(_drawing(before, other) for other in others)


def _scaled(count: int, effort: float) -> int:
    return max(round(count * effort), 1)


def _worth(views: Iterable[View]) -> float:
    return fmean(study(view, look, GLANCE).best.points for look, view in enumerate(views))


def _dealt_again(view: View, attempt: int) -> View:
    rules, (number, scores, lead, _) = view.rules, view.opening
    deal = shuffle(rules, number, seed_for(view, f"deal {attempt}"))
    if lead.by_double:
        lead = lead_by("highest-double", rules, number, deal)
    return plain(open_round(rules, deal, number, scores, lead).view(view.seat))


def _might_come(view: View, effort: float) -> list[Tile]:
    """Tiles in proportion to their chance of lying in the boneyard, evenly spread over those
    that fit and those that do not, which is most of what a draw decides."""
    from capicua.search.beliefs import tile_chances

    seed, count = seed_for(view, "boneyard"), max(_scaled(OTHER_DRAWS, effort), 2)
    held = tile_chances(view, seed, samples=_scaled(BONEYARD_SAMPLES, effort))
    fitting = view.rules.fit.mask(view.open_ends)
    tiles = sorted(held, key=lambda tile: (not fitting & BIT[tile], sum(tile)))
    lots = [tile for tile in tiles for _ in range(round((1 - sum(held[tile])) * 200))]
    offset = Random(seed).random()
    return [lots[int((each + offset) * len(lots) / count)] for each in range(count)]


def _drawing(view: View, tile: Tile) -> View:
    """The view after drawing `tile`. It stands in for all hidden tiles: a draw reads none."""
    hands = [(tile,) * size for size in view.hand_sizes]
    hands[view.seat or 0] = view.hand
    table = Round(
        rules=view.rules,
        opening=view.opening,
        dealt=Deal((), (), 0),
        hands=tuple(hands),
        boneyard=(tile,) * view.boneyard,
        laid=view.laid,
        ends=view.ends,
        moves=view.moves,
        points=view.points,
        turn=view.turn,
        phase=view.phase,
        passes=view.passes,
    )
    return plain(replace(table.apply("draw").view(view.seat), drawn=(*view.drawn, tile)))
