"""What a view proves about where each tile began the round.

A slot is a place for one tile: in a hand as the first action found it, among the draws, or among
the tiles never drawn. The deals that agree with the view put an allowed tile in every slot, and
meet each condition.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from capicua.core.actions import Draw, Pass, Play
from capicua.core.doubles import first_asked, is_forced, outranking, ranks
from capicua.core.ends import open_ends
from capicua.core.evidence import first_sizes, held_since
from capicua.core.masks import BIT, doubles_above, mask_of, tiles_in
from capicua.core.moves import CHAINING
from capicua.core.tiles import Hand
from capicua.core.view import View


class Slot(NamedTuple):
    seat: int | None
    """`None` for a tile that was never drawn."""
    since: int = 0
    """How many moves had been made when the seat got it."""


# For each slot, a mask of tiles.
Allowed = list[int]
# A deal meets it by keeping to any one of these.
Condition = list[Allowed]


def slots_of(view: View) -> list[Slot]:
    """The hands in seat order, then the undealt tiles in drawing order."""
    hands = [Slot(seat) for seat, size in enumerate(first_sizes(view)) for _ in range(size)]
    moves = enumerate(view.moves, 1)
    slots = hands + [Slot(move.seat, at) for at, move in moves if isinstance(move.action, Draw)]
    return slots + [Slot(None)] * (len(view.rules.tiles) - len(view.opening.layout) - len(slots))


def shown_hands(view: View) -> dict[int, Hand]:
    if view.result:
        return dict(enumerate(view.result.hands))
    return {} if view.seat is None else {view.seat: view.hand}


def allowed_tiles(view: View, slots: Sequence[Slot]) -> Allowed:
    """By the tiles that were laid or are shown, the passes, the draws and the centre."""
    rules, opening = view.rules, view.opening
    shown = {seat: mask_of(hand) for seat, hand in shown_hands(view).items()}
    hidden = rules.tile_mask & ~mask_of(view.laid) & ~sum(shown.values())
    by_highest = rules.centre_from == "highest" and not opening.midway
    not_dealt = doubles_above(view.laid[0]) if by_highest else 0

    def tiles(seat: int | None, since: int) -> int:
        if seat is None:
            return hidden
        held = held_since(rules, opening, view.moves, seat, since, shown.get(seat, hidden))
        return held if since else held & ~not_dealt

    by_slot = {slot: tiles(*slot) for slot in set(slots)}
    # A view from a record has no draws if it does not tell them all.
    own_draws = (slot for slot in slots if slot.since and slot.seat == view.seat)
    for slot, tile in zip(own_draws, view.drawn, strict=False):
        by_slot[slot] &= BIT[tile]
    return [by_slot[slot] for slot in slots]


def conditions(view: View, slots: Sequence[Slot], allowed: Allowed) -> Iterator[Condition]:
    """The evidence that is about a hand as a whole."""
    if view.opening.lead.by_double:
        yield list(_claims(view, slots, allowed))
    for at, seat, tiles, has_one in _pase_corridos(view) if view.rules.pase_corrido else ():
        held = [slot.seat == seat and slot.since <= at for slot in slots]
        if has_one:
            yield [[-1 if each else ~BIT[tile] for each in held] for tile in tiles_in(tiles)]
        else:
            yield [[~tiles if each else -1 for each in held]]


def _claims(view: View, slots: Sequence[Slot], allowed: Allowed) -> Iterator[Allowed]:
    """For each tile that may have been the leader's best claim, what follows from that."""
    rules, lead = view.rules, view.opening.lead
    rank, leader = ranks(rules, lead.rule), Slot(lead.seat)
    claims = view.laid[:1] if is_forced(rules, lead) else ()
    if not claims:
        tiles = tiles_in(allowed[slots.index(leader)])
        # One tile with no claim stands for them all.
        claims = (*filter(rank.get, tiles), *[tile for tile in tiles if not rank[tile]][:1])
    for claim in claims:
        if rank[claim] or lead.seat == first_asked(rules, view.number, lead):
            better = outranking(rules, view.number, lead, claim)
            barred = {Slot(seat): tiles for seat, tiles in enumerate(better)}
            held = BIT[claim] if rank[claim] else 0
            yield [~(barred.get(slot, 0) | (0 if slot == leader else held)) for slot in slots]


def _pase_corridos(view: View) -> Iterator[tuple[int, int, int, bool]]:
    """When everyone passes on a player's tile, the bonus tells whether that player can play.

    It gives the moves made by then, the seat, the tiles that would do, and whether it held one.
    """
    rules, opening, sizes = view.rules, view.opening, first_sizes(view)
    laid = mask_of(each.tile for each in opening.layout)
    passes, last = (
        (opening.midway.passes, opening.midway.last_player) if opening.midway else (0, None)
    )
    following = [*((move.seat, move.ends) for move in view.moves[1:]), (view.turn, view.ends)]
    for at, (move, (turn, ends)) in enumerate(zip(view.moves, following, strict=False), 1):
        if isinstance(move.action, Draw):
            sizes[move.seat] += 1
            continue
        if isinstance(move.action, Play):
            sizes[move.seat] -= 1
            laid, last = laid | BIT[move.action.tile], move.seat
        on_the_lead = laid.bit_count() == 1 and not passes and last == opening.lead.seat
        counts = isinstance(move.action, Pass) and move.phase not in CHAINING and ends == move.ends
        passes = passes + 1 if counts else 0
        if counts and turn is not None and turn == last and passes == sum(map(bool, sizes)) - 1:
            # Bonuses that were too few to count are the terms of one award.
            bonuses = sum(len(award.terms) or 1 for award in move.awards)
            tiles = rules.fit.mask(open_ends(move.ends, turn)) & rules.tile_mask & ~laid
            yield at, turn, tiles, bonuses > bool(rules.opening_pass and on_the_lead)
