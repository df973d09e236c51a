"""Dealing a first round, and playing whole rounds at random."""

from typing import Annotated

import numpy as np

from capicua.search.kernel.game import (
    FIVE_DOUBLES,
    LINE,
    NO_DOUBLE,
    NO_DRAW,
    NO_REDEAL,
    NO_SCORING,
    NOBODY,
    Actions,
    Game,
    Games,
    Numbers,
    doubles_of,
    give,
)
from capicua.search.kernel.jit import Cells, compiled, entry, inlined
from capicua.search.kernel.machine import below, count_bits, lowest_bit, mix
from capicua.search.kernel.settle import block_winner, settle
from capicua.search.kernel.turns import apply, list_actions

Points = Annotated[Cells[int], "i8", None, None]

# The double-six set as one mask, in the order 0-0, 1-0, 1-1, 2-0 and so on.
_SIX = [(high, low) for high in range(7) for low in range(high + 1)]
_SUITS = np.array([sum(1 << i for i, tile in enumerate(_SIX) if p in tile) for p in range(7)])
_WEIGHTS = np.array([sum(tile) for tile in _SIX] + [0] * 4)
_HIGH = np.array([high for high, _ in _SIX])
_DOUBLES = sum(1 << i for i, (high, low) in enumerate(_SIX) if high == low)


@inlined
def roll(g: Game, limit: int) -> int:
    g.dice = mix(g.dice, 0)
    return below(g.dice, limit)


@inlined
def shuffle_boneyard(g: Game, first: int, stop: int) -> None:
    seed = g.dice = mix(g.dice, 0)
    for at in range(first, stop - 1):
        other = at + below(mix(seed, at + 1), stop - at)
        g.boneyard[at], g.boneyard[other] = g.boneyard[other], g.boneyard[at]


@compiled
def needs_redeal(g: Game) -> bool:
    if g.redeal == NO_REDEAL:
        return False
    most = 0
    for seat in range(g.players):
        most = max(most, count_bits(doubles_of(g, seat)))
    return (g.redeal == NO_DOUBLE and most == 0) or (g.redeal == FIVE_DOUBLES and most >= 5)


@compiled
def highest_double_seat(g: Game, otherwise: int) -> int:
    best = 0
    for seat in range(g.players):
        if doubles_of(g, seat) > best:
            best, otherwise = doubles_of(g, seat), seat
    return otherwise


@entry
def deal(games: Games, tiles: int, seed: int) -> None:
    """Deal `games[1]` from `games[0]`, which has all of its `tiles` in the boneyard."""
    while True:
        games[1] = games[0]
        g = games[1]
        g.dice = seed
        shuffle_boneyard(g, 0, tiles)
        for seat in range(g.players):
            for _ in range(g.hand_size):
                give(g, seat, g.boneyard[g.drawn])
                g.drawn += 1
        g.turn = g.leader = highest_double_seat(g, 0) if g.by_double else roll(g, g.players)
        if not needs_redeal(g):
            return
        seed = g.dice


@inlined
def _any_bit(mask: int, dice: int) -> int:
    """One set bit at random, or 64 if there is none. The usual cases take no branch."""
    skip = below(dice, count_bits(mask))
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
    settle(g, block_winner(g) if hand else g.side[seat], 0 if hand else g.prize)


@entry
def is_plain(g: Game, tiles: int) -> bool:
    """Whether `quick_rounds` can play these rules."""
    simple = g.layout == LINE and g.draw == NO_DRAW and g.scoring == NO_SCORING
    extras = g.both_out or g.pase_corrido or g.capicua or g.chuchazo or g.redeal != NO_REDEAL
    return simple and tiles == 28 and not extras


@entry
def quick_rounds(g: Game, seed: int, order: Numbers, hands: Numbers, points: Points) -> None:
    for row in range(len(points)):
        _quick_round(g, mix(seed, row), order, hands)
        for side in range(g.sides):
            points[row, side] = g.points[side]


@entry
def random_rounds(games: Games, tiles: int, seed: int, actions: Actions, points: Points) -> None:
    g = games[1]
    for row in range(len(points)):
        deal(games, tiles, mix(seed, row))
        while g.turn != NOBODY:
            list_actions(g, actions)
            apply(g, actions.codes[roll(g, actions.count)])
        for side in range(g.sides):
            points[row, side] = g.points[side]
