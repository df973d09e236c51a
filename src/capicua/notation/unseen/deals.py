"""Finds a deal that agrees with everything noted.

Every tile starts in one slot: a position in a hand or the boneyard. A slot that its owner held
through a pass or a draw cannot hold a tile that would have fitted, and a played tile came from a
slot that its player already had. So the deals that agree are the matchings of tiles to slots.
"""

from collections.abc import Sequence
from typing import NamedTuple

from capicua.core.actions import Play
from capicua.core.evidence import lacked, lacked_at_start
from capicua.core.hidden_tiles import deal_of
from capicua.core.masks import BIT, DOUBLES, TILES, mask_of
from capicua.core.matching import Shortage, assign, possible
from capicua.core.moves import Move
from capicua.core.opening import Opening
from capicua.core.rules import Rules
from capicua.core.shuffle import TOO_MANY_DOUBLES, Deal, needs_redeal
from capicua.notation.record.rounds import NotedDeal, slot_owners


class Constraints(NamedTuple):
    """What a round's notes say about where its tiles began."""

    rules: Rules
    opening: Opening
    deal: NotedDeal
    moves: Sequence[Move]
    undealt: int
    """The doubles that the opening shows were in no hand."""

    @property
    def redeal(self) -> str:
        """The rule on redeals, which says nothing of the hands in a position."""
        return "never" if self.opening.midway else self.rules.redeal

    @property
    def off_table(self) -> int:
        """The tiles that were not on the table at the start."""
        return self.rules.tile_mask & ~mask_of(laid.tile for laid in self.opening.layout)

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
    if constraints.redeal == "never":
        return FoundDeal(deal, candidates)
    # Where a deal needs a double, some slot of some hand must take one.
    for slot in range(rules.players * rules.hand_size):
        if needs_redeal(rules, deal.hands) and candidates[slot] & DOUBLES:
            again = assign([*allowed[:slot], allowed[slot] & DOUBLES, *allowed[slot + 1 :]])
            deal = deal if isinstance(again, Shortage) else _deal(constraints, again)
    return None if needs_redeal(rules, deal.hands) else FoundDeal(deal, candidates)


def allowed_tiles(constraints: Constraints) -> list[int]:
    """The tiles that each slot may hold: the hands in seat order, then the boneyard."""
    deal, moves = constraints.deal, constraints.moves
    noted = [tile for tiles in (*deal.hands, deal.rest) for tile in tiles]
    played = [move.action.tile for move in moves if isinstance(move.action, Play)]
    accounted_for = mask_of([*played, *(tile for left in deal.left for tile in left)])
    unnoted = constraints.off_table & ~mask_of(noted)
    by_owner: dict[tuple[int, int] | None, int] = {None: ~accounted_for}
    allowed = []
    for owner, tile in zip(slot_owners(deal.hands, moves, len(noted)), noted, strict=True):
        if owner and owner not in by_owner:
            by_owner[owner] = _held_since(constraints, *owner, accounted_for)
        allowed.append(by_owner[owner] & (BIT[tile] if tile else unnoted))
    for seat, hand in enumerate(() if constraints.opening.midway else deal.hands):
        room = len(hand)
        if constraints.redeal == "five-doubles":
            room = TOO_MANY_DOUBLES[constraints.redeal] - 1 - (mask_of(hand) & DOUBLES).bit_count()
        for slot, tile in enumerate(hand, seat * len(hand)):
            allowed[slot] &= ~(constraints.undealt if tile or room > 0 else DOUBLES)
            room -= tile is None
    return allowed


def _held_since(constraints: Constraints, seat: int, since: int, accounted_for: int) -> int:
    """The tiles that `seat` may have had from that many moves on, until it played them."""
    played = 0
    barred = 0 if since else lacked_at_start(constraints.rules, constraints.opening)[seat]
    for move in constraints.moves[since:]:
        if move.seat == seat and isinstance(move.action, Play):
            played |= BIT[move.action.tile] & ~barred
        elif move.seat == seat:
            barred |= lacked(constraints.rules, move)
    return played | (~accounted_for | mask_of(constraints.deal.left[seat])) & ~barred


def _deal(constraints: Constraints, assigned: list[int]) -> Deal:
    tiles, noted = [TILES[index] for index in assigned], constraints.deal
    return deal_of(tiles, map(len, noted.hands), noted.lot or 0)
