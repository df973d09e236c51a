"""What passes, draws and the lead prove about the hidden hands, as masks of the tiles not held."""

from collections.abc import Iterable, Sequence

from capicua.core.actions import Draw, Pass, Play
from capicua.core.doubles import best_claims, is_forced, outranking
from capicua.core.masks import BIT, doubles_above, suits_in
from capicua.core.moves import Move
from capicua.core.opening import Opening
from capicua.core.rules import Rules
from capicua.core.view import View


def lacked(rules: Rules, move: Move) -> int:
    """The tiles that the player of `move` cannot have been holding."""
    if isinstance(move.action, Pass):
        return rules.fit.mask(move.open_ends)
    if isinstance(move.action, Draw) and not rules.draw_freely:
        # A matador may be kept back.
        return rules.fit.mask(move.open_ends) & ~rules.fit.wild
    return 0


def not_dealt(view: View) -> list[int]:
    """For each seat, the tiles that the way the round opened rules out of its first hand."""
    rules, opening, lead = view.rules, view.opening, view.opening.lead
    if rules.centre_from == "highest" and not opening.midway:
        return [doubles_above(view.laid[0])] * rules.players
    if is_forced(rules, lead) and view.laid:
        return outranking(rules, view.number, lead, view.laid[0])
    if lead.by_double and view.seat == lead.seat:
        own = (*view.hand, *(laid.tile for laid in view.layout if laid.seat == view.seat))
        dealt = tuple(tile for tile in own if tile not in view.drawn)
        return outranking(rules, view.number, lead, best_claims(rules, lead, dealt)[0])
    return [0] * rules.players


def fitting(rules: Rules, numbers: Iterable[int]) -> int:
    """The tiles that could be played on any of those numbers."""
    tiles = 0
    for number in numbers:
        tiles |= rules.fit.mask_on(number)
    return tiles


def lacked_at_start(rules: Rules, opening: Opening) -> list[int]:
    """For each seat, the tiles that the passes before a position rule out of its hand there."""
    if opening.midway is None:
        return [0] * rules.players
    return [fitting(rules, numbers) for numbers in opening.midway.passed]


def held_since(
    rules: Rules, opening: Opening, moves: Sequence[Move], seat: int, since: int, kept: int
) -> int:
    """The tiles that `seat` may have had from that many moves on: until it played them, or, of
    those in `kept`, until now."""
    played = 0
    barred = 0 if since else lacked_at_start(rules, opening)[seat]
    for move in moves[since:]:
        if move.seat == seat and isinstance(move.action, Play):
            played |= BIT[move.action.tile] & ~barred
        elif move.seat == seat:
            barred |= lacked(rules, move)
    return played | kept & ~barred


def first_sizes(view: View) -> list[int]:
    """How many tiles each seat held before the first action."""
    sizes = list(view.hand_sizes)
    for move in view.moves:
        sizes[move.seat] += isinstance(move.action, Play) - isinstance(move.action, Draw)
    return sizes


def exclusions(view: View) -> list[list[int]]:
    """For each seat, and each tile that it holds, the tiles that this one cannot be.

    They are kept tile by tile because earlier passes say nothing of a tile drawn later. Within a
    hand each mask contains the next.
    """
    before = lacked_at_start(view.rules, view.opening)
    slots = [[mask] * size for mask, size in zip(before, first_sizes(view), strict=True)]
    for move in view.moves:
        hand, action = slots[move.seat], move.action
        if isinstance(action, Play):
            # Of the places that the tile could have come from, the most restricted is removed:
            # that leaves the weakest claim about the others, which is the only certain one.
            could = (i for i, ruled_out in enumerate(hand) if not ruled_out & BIT[action.tile])
            del hand[next(could, -1)]
        elif missing := lacked(view.rules, move):
            hand[:] = [ruled_out | missing for ruled_out in hand]
        if isinstance(action, Draw):
            hand.append(0)
    return slots


def not_held(view: View) -> list[int]:
    """For each seat, the tiles that it certainly does not hold."""
    return [hand[-1] if hand else 0 for hand in exclusions(view)]


def voids(view: View) -> list[frozenset[int]]:
    """For each seat, the numbers of which it certainly holds no tile."""
    return list(map(suits_in, not_held(view)))
