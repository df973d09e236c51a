"""Finds a deal that agrees with everything noted.

Every tile starts in one slot: a position in a hand or the boneyard. A slot that its owner held
through a pass or a draw cannot hold a tile that would have fitted, and a played tile came from a
slot that its player already had. So the deals that agree are the matchings of tiles to slots.
"""

from collections.abc import Sequence
from typing import NamedTuple

from capicua.core.actions import Play
from capicua.core.evidence import lacked
from capicua.core.masks import BIT, DOUBLES, TILES, mask_of
from capicua.core.matching import Shortage, assign, possible
from capicua.core.moves import Move
from capicua.core.rules import Rules
from capicua.core.shuffle import TOO_MANY_DOUBLES, Deal, needs_redeal
from capicua.notation.record.rounds import NotedDeal, slot_owners


class Constraints(NamedTuple):
    """What a round's notes say about where its tiles began."""

    rules: Rules
    number: int
    deal: NotedDeal
    moves: Sequence[Move]
    undealt: int
    """The doubles that the opening shows were in no hand."""

    def until(self, moves: int) -> "Constraints":
        nothing_shown = self.deal._replace(left=((),) * self.rules.players)
        return self._replace(deal=nothing_shown, moves=self.moves[:moves])


class FoundDeal(NamedTuple):
    deal: Deal
    """One of the deals that agree."""
    candidates: tuple[int, ...]
    """For each slot, the tiles that it holds in any of them."""


def find_deal(constraints: Constraints) -> FoundDeal | None:
    rules, allowed = constraints.rules, allowed_tiles(constraints)
    assigned = assign(allowed)
    if isinstance(assigned, Shortage):
        return None
    candidates = tuple(possible(allowed, assigned))
    deal = _deal(constraints, assigned)
    # Where a deal needs a double, some slot of some hand must take one.
    for slot in range(rules.players * rules.hand_size):
        if needs_redeal(rules, deal.hands) and candidates[slot] & DOUBLES:
            again = assign([*allowed[:slot], allowed[slot] & DOUBLES, *allowed[slot + 1 :]])
            deal = deal if isinstance(again, Shortage) else _deal(constraints, again)
    return None if needs_redeal(rules, deal.hands) else FoundDeal(deal, candidates)


def allowed_tiles(constraints: Constraints) -> list[int]:
    """The tiles that each slot may hold: the hands in seat order, then the boneyard."""
    rules, deal, moves = constraints.rules, constraints.deal, constraints.moves
    noted = [tile for tiles in (*deal.hands, deal.rest) for tile in tiles]
    played = [move.action.tile for move in moves if isinstance(move.action, Play)]
    accounted_for = mask_of([*played, *(tile for left in deal.left for tile in left)])
    unnoted = mask_of(rules.tiles) & ~mask_of([*noted, rules.centre(constraints.number)])
    by_owner: dict[tuple[int, int] | None, int] = {None: ~accounted_for}
    allowed = []
    for owner, tile in zip(slot_owners(rules, moves, len(noted)), noted, strict=True):
        if owner and owner not in by_owner:
            by_owner[owner] = _held_since(constraints, *owner, accounted_for)
        allowed.append(by_owner[owner] & (BIT[tile] if tile else unnoted))
    for seat, hand in enumerate(deal.hands):
        room = len(hand)
        if rules.redeal == "five-doubles":
            room = TOO_MANY_DOUBLES - 1 - (mask_of(hand) & DOUBLES).bit_count()
        for slot, tile in enumerate(hand, seat * len(hand)):
            allowed[slot] &= ~(constraints.undealt if tile or room > 0 else DOUBLES)
            room -= tile is None
    return allowed


def _held_since(constraints: Constraints, seat: int, since: int, accounted_for: int) -> int:
    """The tiles that `seat` may have had from that many moves on, until it played them."""
    barred = played = 0
    for move in constraints.moves[since:]:
        if move.seat == seat and isinstance(move.action, Play):
            played |= BIT[move.action.tile] & ~barred
        elif move.seat == seat:
            barred |= lacked(constraints.rules, move)
    return played | (~accounted_for | mask_of(constraints.deal.left[seat])) & ~barred


def _deal(constraints: Constraints, assigned: list[int]) -> Deal:
    tiles, size = tuple(TILES[index] for index in assigned), constraints.rules.hand_size
    dealt = size * constraints.rules.players
    hands = tuple(tiles[first : first + size] for first in range(0, dealt, size))
    return Deal(hands, tiles[dealt:], constraints.deal.lot or 0)
