"""Random rounds several times faster, for the rules that `fast_paths.QUICK_ROUNDS` lists."""

import numpy as np

from capicua.search.kernel.intrinsics import below, count_bits, lowest_bit, mix
from capicua.search.kernel.jit import compiled, entry, inlined
from capicua.search.kernel.rules.game import Game, Numbers, Points
from capicua.search.kernel.rules.settle import block_winner, settle

# The double-six set as one mask, in the order 0-0, 1-0, 1-1, 2-0 and so on.
_SIX = [(high, low) for high in range(7) for low in range(high + 1)]
_SUITS = np.array([sum(1 << i for i, tile in enumerate(_SIX) if p in tile) for p in range(7)])
_WEIGHTS = np.array([sum(tile) for tile in _SIX] + [0] * 4)
_HIGH = np.array([high for high, _ in _SIX])
_DOUBLES = sum(1 << i for i, (high, low) in enumerate(_SIX) if high == low)


@inlined
def _any_bit(mask: int, bits: int) -> int:
    """One set bit at random, or 64 if there is none. The usual cases take no branch."""
    skip = below(bits, count_bits(mask))
    mask &= mask - (skip > 0)
    mask &= mask - (skip > 1)
    mask &= mask - (skip > 2)
    for _ in range(skip - 3):
        mask &= mask - 1
    return lowest_bit(mask)


@compiled
def _quick_round(g: Game, seed: int, order: Numbers, hands: Numbers) -> None:
    """A random round of a plain double-six game, with each hand in one mask and no record kept."""
    players, size = g.players, g.hand_size
    seat, best, at = 0, 0, 0
    for player in range(players):
        hand = 0
        for _ in range(size):
            other = at + below(mix(seed, at), 28 - at)
            tile = order[other]
            order[other], order[at] = order[at], tile
            hand |= 1 << tile
            at += 1
        hands[player] = hand
        seat = player if hand & _DOUBLES > best else seat
        best = max(best, hand & _DOUBLES)
    if not g.by_double:
        seat, best = below(mix(seed, 28), players), 0
    g.leader = seat
    while best & best - 1:
        best &= best - 1
    tile = lowest_bit(best) if best else _any_bit(hands[seat], mix(seed, 29))
    left, right = _HIGH[tile], _WEIGHTS[tile] - _HIGH[tile]
    hand = hands[seat] = hands[seat] ^ 1 << tile
    passes, turn = 0, 30
    while hand and passes < players:
        seat = seat + 1 if seat + 1 < players else 0
        hand = hands[seat]
        on_right = hand & _SUITS[right] & -(left != right)
        play = _any_bit(hand & _SUITS[left] | on_right << 32, mix(seed, turn))
        turn += 1
        # Masks instead of branches, which the processor could only guess at.
        played, tile = -(play < 64), play & 31
        hand = hands[seat] = hand ^ (1 << tile & played)
        left += (_WEIGHTS[tile] - 2 * left) & -(play < 32)
        right += (_WEIGHTS[tile] - 2 * right) & -(play >> 5 == 1)
        passes = (passes + 1) & ~played
    for player in range(players):
        weight = 0
        for pip in range(1, 7):
            held = hands[player] & _SUITS[pip]
            weight += pip * (count_bits(held) + count_bits(held & _DOUBLES))
        g.weight[player] = weight + (hands[player] & 1) * g.double_blank
        g.points[player] = 0
    settle(g, block_winner(g) if hand else g.side[seat], 0, 0 if hand else g.prize, 1)


@entry
def quick_rounds(g: Game, seed: int, order: Numbers, hands: Numbers, points: Points) -> None:
    for row in range(len(points)):
        _quick_round(g, mix(seed, row), order, hands)
        for side in range(g.sides):
            points[row, side] = g.points[side]
