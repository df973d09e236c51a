"""Luck: the worth of the hand dealt or the tile drawn, less the average of the possible ones.

Both are found by playing the round out with the move model, once with those tiles known and once
with them dealt at random. Whatever that gets wrong it gets wrong on both sides, so luck averages
zero.
"""

from collections import Counter
from dataclasses import replace

from capicua.core.actions import DRAW
from capicua.core.doubles import lead_by_double
from capicua.core.round import open_round, with_hidden
from capicua.core.shuffle import Deal, shuffle
from capicua.core.tiles import Tile
from capicua.core.view import View
from capicua.review.evaluate import canonical, outlook_of, seed_for

# Steps of play, for the hand and again for the average hand.
DEAL_BUDGET = 24_000
# Where the tiles decide who leads or what lies on the table, the average is over so many starts.
OTHER_STARTS = 12


def deal_luck(view: View, effort: float = 1) -> float:
    """Of the hand in `view`, before the lead. A lead won by a double is part of it, as is a
    first tile that is turned up or found in a hand."""
    from capicua.search.outlook import outlook

    view, budget = canonical(view), DEAL_BUDGET * effort

    def points(seen: View, purpose: object, share: float) -> float:
        return outlook(seen, view.seat or 0, seed_for(view, purpose), budget * share).points

    starts = _other_starts(view)
    shares = {start: count / len(starts) for start, count in Counter(starts).items()}
    average = sum(
        share * points(start, number, share) for number, (start, share) in enumerate(shares.items())
    )
    return points(view, "hand", 1) - average


def draw_luck(before: View, tile: Tile, effort: float = 1) -> float:
    """Of drawing `tile` from the position in `before`."""
    before = canonical(before)
    chosen = DRAW if before.actions[1:] else None
    average = outlook_of(before, effort, chosen).points
    return outlook_of(_after_drawing(before, tile), effort, None).points - average


def _other_starts(view: View) -> list[View]:
    """The ways in which the round might have begun, as a spectator sees them."""
    varies = view.opening.lead.by_double or view.opening.layout
    starts = [_dealt_again(view, number) for number in range(OTHER_STARTS)] if varies else [view]
    return [replace(start, seat=None, hand=(), actions=()) for start in starts]


def _dealt_again(view: View, attempt: int) -> View:
    """Another deal of the same round. What the tiles decide of its start is decided again."""
    rules, opening = view.rules, view.opening
    number, scores, lead, *_ = opening
    deal = shuffle(rules, number, seed_for(view, f"deal {attempt}"))
    if lead.by_double:
        lead = lead_by_double(rules, number, lead, deal.hands)
    return canonical(open_round(rules, deal, number, scores, lead, opening.ties).view(view.seat))


def _after_drawing(view: View, tile: Tile) -> View:
    """The view after drawing `tile`. Copies of it fill the hidden places, which a draw ignores."""
    hands = [(tile,) * size for size in view.hand_sizes]
    hands[view.seat or 0] = view.hand
    round_ = with_hidden(view, Deal((), (), 0), tuple(hands), (tile,) * view.boneyard)
    return canonical(replace(round_.apply("draw").view(view.seat), drawn=(*view.drawn, tile)))
