"""Luck: the value of the hand dealt or the tile drawn, less the average of the possible ones.

Both are valued by the same search with the same budget. Whatever that search gets wrong it gets
wrong on both sides, so luck averages zero.
"""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import NamedTuple

from capicua.core.doubles import lead_by_double
from capicua.core.masks import BIT
from capicua.core.round import open_round, with_hidden
from capicua.core.shuffle import Deal, shuffle
from capicua.core.tiles import Tile
from capicua.core.view import View
from capicua.review.evaluate import canonical, evaluate_view, seed_for

# Steps of each search.
BUDGET = 25_000
# How many searches value the real hand or tile, and how many others it is compared with.
DEAL_SEARCHES, OTHER_DEALS = 4, 16
DRAW_SEARCHES, OTHER_DRAWS = 2, 6
BONEYARD_SAMPLES = 400


class DealSearch(NamedTuple):
    number: int
    own_hand: bool
    weight: float


def deal_luck(view: View, effort: float = 1) -> float:
    """Of the hand in `view`, before the lead. A lead won by a double is part of it, as is a
    first tile that is turned up or found in a hand."""
    return sum(deal_luck_part(view, search) for search in deal_searches(effort))


def deal_searches(effort: float = 1) -> list[DealSearch]:
    """The searches behind `deal_luck`. With large hands they are too slow to be one job."""
    own, others = _scaled(DEAL_SEARCHES, effort), _scaled(OTHER_DEALS, effort)
    return [
        *(DealSearch(number, True, 1 / own) for number in range(own)),
        *(DealSearch(number, False, -1 / others) for number in range(others)),
    ]


def deal_luck_part(view: View, search: DealSearch) -> float:
    """What one search adds to `deal_luck`."""
    view = canonical(view)
    valued = view if search.own_hand else _dealt_again(view, search.number)
    return search.weight * evaluate_view(valued, search.number, BUDGET).best.points


def draw_luck(before: View, tile: Tile, effort: float = 1) -> float:
    """Of drawing `tile` from the position in `before`."""
    before = canonical(before)
    others = _likely_draws(before, effort)
    came = _mean_points([_after_drawing(before, tile)] * _scaled(DRAW_SEARCHES, effort))
    return came - _mean_points(_after_drawing(before, other) for other in others)


def _scaled(count: int, effort: float) -> int:
    return max(round(count * effort), 1)


def _mean_points(views: Iterable[View]) -> float:
    return fmean(
        evaluate_view(view, search, BUDGET).best.points for search, view in enumerate(views)
    )


def _dealt_again(view: View, attempt: int) -> View:
    """Another deal of the same round. What the tiles decide of its start is decided again."""
    rules, opening = view.rules, view.opening
    number, scores, lead, *_ = opening
    deal = shuffle(rules, number, seed_for(view, f"deal {attempt}"))
    if lead.by_double:
        lead = lead_by_double(rules, number, lead, deal.hands)
    return canonical(open_round(rules, deal, number, scores, lead, opening.ties).view(view.seat))


def _likely_draws(view: View, effort: float) -> list[Tile]:
    """Tiles in proportion to their chance of lying in the boneyard, evenly spread over those
    that fit and those that do not, which is most of what a draw decides."""
    from capicua.search.beliefs import tile_chances

    seed, count = seed_for(view, "boneyard"), max(_scaled(OTHER_DRAWS, effort), 2)
    held = tile_chances(view, seed, samples=_scaled(BONEYARD_SAMPLES, effort))
    fitting = view.rules.fit.mask(view.open_ends)
    tiles = sorted(held, key=lambda tile: (not fitting & BIT[tile], sum(tile)))
    weighted = [tile for tile in tiles for _ in range(round((1 - sum(held[tile])) * 200))]
    offset = Random(seed).random()
    return [weighted[int((each + offset) * len(weighted) / count)] for each in range(count)]


def _after_drawing(view: View, tile: Tile) -> View:
    """The view after drawing `tile`. Copies of it fill the hidden places, which a draw ignores."""
    hands = [(tile,) * size for size in view.hand_sizes]
    hands[view.seat or 0] = view.hand
    round_ = with_hidden(view, Deal((), (), 0), tuple(hands), (tile,) * view.boneyard)
    return canonical(replace(round_.apply("draw").view(view.seat), drawn=(*view.drawn, tile)))
