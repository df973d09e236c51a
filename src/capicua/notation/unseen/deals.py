"""Finds a deal that agrees with everything noted.

Every tile starts in one slot: a position in a hand or the boneyard. A slot that its owner held
through a pass or a draw cannot hold a tile that would have fitted, and a played tile came from a
slot that its player already had. So the deals that agree are the matchings of tiles to slots.
"""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from capicua.core.actions import Play
from capicua.core.doubles import outranking, ranks
from capicua.core.evidence import held_since
from capicua.core.hidden_tiles import deal_of
from capicua.core.masks import BIT, DOUBLES, TILES, doubles_above, mask_of
from capicua.core.matching import Shortage, assign, possible
from capicua.core.moves import Move
from capicua.core.opening import Opening
from capicua.core.rules import Rules
from capicua.core.shuffle import TOO_LONG_A_SUIT, TOO_MANY_DOUBLES, Deal, needs_redeal
from capicua.core.tiles import Hand, Tile
from capicua.notation.record.rounds import NotedDeal, slot_owners
from capicua.notation.unseen.long_suits import SuitSearch


class Constraints(NamedTuple):
    """What a round's notes say about where its tiles began."""

    rules: Rules
    opening: Opening
    deal: NotedDeal
    moves: Sequence[Move]
    claims: Hand = ()
    """If the hands decided the lead, each tile that may have been the leader's best."""

    @property
    def redeal(self) -> str:
        """The rule on redeals, which says nothing of the hands in a position."""
        return "never" if self.opening.midway else self.rules.redeal

    @property
    def first_tile(self) -> int:
        """The tile of the deal that was turned up, or laid as the centre."""
        opening = self.opening
        from_deal = not opening.midway and not self.rules.set_aside(opening.number)
        return mask_of(laid.tile for laid in opening.layout) if from_deal else 0

    @property
    def shuffled(self) -> int:
        """The tiles that the slots hold between them."""
        laid = mask_of(laid.tile for laid in self.opening.layout)
        return self.rules.tile_mask & ~laid | self.first_tile

    def undealt(self, claim: Tile | None) -> list[int]:
        """By seat, the tiles that the centre or the leader's best claim shows were not dealt."""
        rules, opening = self.rules, self.opening
        if rules.centre_from == "highest" and self.first_tile:
            return [doubles_above(opening.layout[0].tile)] * rules.players
        if claim:
            return outranking(rules, opening.number, opening.lead, claim)
        return [0] * rules.players

    def until(self, moves: int) -> "Constraints":
        nothing_shown = self.deal._replace(left=((),) * self.rules.players)
        return self._replace(deal=nothing_shown, moves=self.moves[:moves])


class FoundDeal(NamedTuple):
    deal: Deal
    """One of the deals that agree."""
    candidates: tuple[int, ...]
    """For each slot, the tiles that it holds in any of them."""


def find_deal(constraints: Constraints) -> FoundDeal | None:
    """The deals that agree are those that do with any one of the leader's possible claims."""
    allowed = allowed_tiles(constraints)
    suits = SuitSearch(constraints.rules) if constraints.redeal in TOO_LONG_A_SUIT else None
    found = [
        deal
        for claim in constraints.claims or (None,)
        if (deal := _matched(constraints, with_claim(constraints, allowed, claim), suits))
    ]
    if not found:
        return None
    by_slot = zip(*(each.candidates for each in found), strict=True)
    return FoundDeal(found[0].deal, tuple(reduce(or_, tiles) for tiles in by_slot))


def _matched(
    constraints: Constraints, allowed: list[int], suits: SuitSearch | None
) -> FoundDeal | None:
    rules, assigned = constraints.rules, assign(allowed)
    if isinstance(assigned, Shortage):
        return None
    candidates = tuple(possible(allowed, assigned))
    if suits:
        if (standing := suits.assign(allowed)) is None:
            return None
        return FoundDeal(_deal(constraints, standing), tuple(suits.possible(allowed, candidates)))
    deal = _deal(constraints, assigned)
    if constraints.redeal != "no-double":
        return FoundDeal(deal, candidates)
    # Where a deal needs a double, some slot of some hand must take one.
    for slot in range(rules.players * rules.hand_size):
        if needs_redeal(rules, deal.hands) and candidates[slot] & DOUBLES:
            again = assign([*allowed[:slot], allowed[slot] & DOUBLES, *allowed[slot + 1 :]])
            deal = deal if isinstance(again, Shortage) else _deal(constraints, again)
    return None if needs_redeal(rules, deal.hands) else FoundDeal(deal, candidates)


def allowed_tiles(constraints: Constraints) -> list[int]:
    """The tiles that each slot may hold: the hands in seat order, then the boneyard."""
    deal, moves, first_tile = constraints.deal, constraints.moves, constraints.first_tile
    noted = [tile for tiles in (*deal.hands, deal.rest) for tile in tiles]
    played = [move.action.tile for move in moves if isinstance(move.action, Play)]
    accounted_for = mask_of([*played, *(tile for left in deal.left for tile in left)])
    unnoted = constraints.shuffled & ~mask_of(noted)
    by_owner: dict[tuple[int, int] | None, int] = {None: ~accounted_for}
    allowed = []
    for owner, tile in zip(slot_owners(deal, constraints.opening, moves), noted, strict=True):
        if owner and owner not in by_owner:
            kept = ~accounted_for | mask_of(deal.left[owner[0]])
            held = held_since(constraints.rules, constraints.opening, moves, *owner, kept)
            by_owner[owner] = held | first_tile
        allowed.append(by_owner[owner] & (BIT[tile] if tile else unnoted))
    if too_many := TOO_MANY_DOUBLES.get(constraints.redeal):
        for seat, hand in enumerate(deal.hands):
            room = too_many - 1 - (mask_of(hand) & DOUBLES).bit_count()
            unknown = [slot for slot, tile in enumerate(hand, seat * len(hand)) if not tile]
            for slot in unknown[room:]:
                allowed[slot] &= ~DOUBLES
    return allowed


def with_claim(constraints: Constraints, allowed: list[int], claim: Tile | None) -> list[int]:
    """`allowed`, given how the round opened. The leader was dealt `claim`, if it has any rank."""
    rules, lead = constraints.rules, constraints.opening.lead
    held = BIT[claim] if claim and ranks(rules, lead.rule)[claim] else 0
    barred = [
        undealt | (0 if seat == lead.seat else held)
        for seat, undealt in enumerate(constraints.undealt(claim))
        for _ in constraints.deal.hands[seat]
    ]
    barred += [held] * len(constraints.deal.rest)
    return [tiles & ~out for tiles, out in zip(allowed, barred, strict=True)]


def _deal(constraints: Constraints, assigned: list[int]) -> Deal:
    tiles, noted = [TILES[index] for index in assigned], constraints.deal
    return deal_of(tiles, map(len, noted.hands), noted.lot or 0)
