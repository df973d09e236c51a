"""Finds a deal that agrees with everything noted, or says why there is none.

Every tile starts in one place: a slot of a hand or of the boneyard. A slot that its owner held
through a pass or a draw cannot hold a tile that would have fitted, and a played tile came from a
slot that its player already had. So the deals that agree are the matchings of tiles to slots.
"""

from collections.abc import Sequence
from typing import NamedTuple

from capicua.core.actions import Play
from capicua.core.evidence import lacked
from capicua.core.masks import BIT, DOUBLES, TILES, mask_of
from capicua.core.moves import Move
from capicua.core.rules import Rules
from capicua.core.shuffle import TOO_MANY_DOUBLES, Deal, needs_redeal
from capicua.notation.record.rounds import NotedDeal, owners
from capicua.notation.unseen.matching import Shortage, assign, possible


class Evidence(NamedTuple):
    """What a round's notes say about where its tiles began."""

    rules: Rules
    number: int
    deal: NotedDeal
    moves: Sequence[Move]
    undealt: int
    """The doubles that the opening shows were in no hand."""

    def until(self, moves: int) -> "Evidence":
        nothing_shown = self.deal._replace(left=((),) * self.rules.players)
        return self._replace(deal=nothing_shown, moves=self.moves[:moves])


class Placing(NamedTuple):
    deal: Deal
    """One of the deals that agree."""
    could: tuple[int, ...]
    """For each slot, the tiles that it holds in any of them."""


def place(evidence: Evidence) -> Placing | None:
    rules, takes = evidence.rules, slots(evidence)
    assigned = assign(takes)
    if isinstance(assigned, Shortage):
        return None
    could = tuple(possible(takes, assigned))
    deal = _deal(evidence, assigned)
    # Where a deal needs a double, some slot of some hand must take one.
    for slot in range(rules.players * rules.hand_size):
        if needs_redeal(rules, deal.hands) and could[slot] & DOUBLES:
            again = assign([*takes[:slot], takes[slot] & DOUBLES, *takes[slot + 1 :]])
            deal = deal if isinstance(again, Shortage) else _deal(evidence, again)
    return None if needs_redeal(rules, deal.hands) else Placing(deal, could)


def slots(evidence: Evidence) -> list[int]:
    """The tiles that each slot may hold: the hands in seat order, then the boneyard."""
    rules, deal, moves = evidence.rules, evidence.deal, evidence.moves
    noted = [tile for tiles in (*deal.hands, deal.rest) for tile in tiles]
    played = [move.action.tile for move in moves if isinstance(move.action, Play)]
    spoken_for = mask_of([*played, *(tile for left in deal.left for tile in left)])
    unnoted = mask_of(rules.tiles) & ~mask_of([*noted, rules.centre(evidence.number)])
    by_owner: dict[tuple[int, int] | None, int] = {None: ~spoken_for}
    takes = []
    for owner, tile in zip(owners(rules, moves, len(noted)), noted, strict=True):
        if owner and owner not in by_owner:
            by_owner[owner] = _held_since(evidence, *owner, spoken_for)
        takes.append(by_owner[owner] & (BIT[tile] if tile else unnoted))
    for seat, hand in enumerate(deal.hands):
        room = len(hand)
        if rules.redeal == "five-doubles":
            room = TOO_MANY_DOUBLES - 1 - (mask_of(hand) & DOUBLES).bit_count()
        for slot, tile in enumerate(hand, seat * len(hand)):
            takes[slot] &= ~(evidence.undealt if tile or room > 0 else DOUBLES)
            room -= tile is None
    return takes


def _held_since(evidence: Evidence, seat: int, since: int, spoken_for: int) -> int:
    """The tiles that `seat` may have had from that many moves on, until it played them."""
    barred = allowed = 0
    for move in evidence.moves[since:]:
        if move.seat == seat and isinstance(move.action, Play):
            allowed |= BIT[move.action.tile] & ~barred
        elif move.seat == seat:
            barred |= lacked(evidence.rules, move)
    return allowed | (~spoken_for | mask_of(evidence.deal.left[seat])) & ~barred


def _deal(evidence: Evidence, assigned: list[int]) -> Deal:
    tiles, size = tuple(TILES[thing] for thing in assigned), evidence.rules.hand_size
    dealt = size * evidence.rules.players
    hands = tuple(tiles[first : first + size] for first in range(0, dealt, size))
    return Deal(hands, tiles[dealt:], evidence.deal.lot or 0)
