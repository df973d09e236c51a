"""What passes and draws prove about the hidden hands."""

from capicua.core.actions import Draw, Pass, Play
from capicua.core.moves import Phase
from capicua.core.view import View

Numbers = frozenset[int]


def exclusions(view: View) -> list[list[Numbers]]:
    """For each seat, and each tile that it holds, the numbers that the tile cannot show.

    They are kept tile by tile because one drawn later owes nothing to earlier passes. Within a
    hand they nest, the most restricted first.
    """
    sizes = list(view.hand_sizes)
    for move in view.moves:
        sizes[move.seat] += isinstance(move.action, Play) - isinstance(move.action, Draw)
    slots: list[list[Numbers]] = [[frozenset()] * size for size in sizes]
    for move in view.moves:
        hand, action = slots[move.seat], move.action
        if isinstance(action, Draw | Pass):
            missing = {end.pip for end in move.open_ends}
            hand[:] = [numbers | missing for numbers in hand]
            if isinstance(action, Draw):
                hand.append(frozenset())
        elif isinstance(action, Play):
            # Freeing the most restricted place that the tile could have come from claims least.
            could = (i for i, numbers in enumerate(hand) if numbers.isdisjoint(action.tile))
            del hand[-1 if move.phase is Phase.DRAWN else next(could)]
    return slots


def voids(view: View) -> list[Numbers]:
    """For each seat, the numbers that it certainly does not hold."""
    return [hand[-1] if hand else frozenset() for hand in exclusions(view)]
