"""Random rounds many times faster, for the rules that `fast_paths.QUICK_ROUNDS` lists.

`LANES` rounds are played side by side, each in one lane of the processor's vector registers. All
take the same steps, so a mask stands wherever a single round would have an `if`.
"""

from typing import Annotated

import numpy as np

from capicua.search.kernel.intrinsics import mix
from capicua.search.kernel.jit import Array, entry, inlined
from capicua.search.kernel.lanes import LANES, below_each, count_bits_each, in_any_lane, load, store
from capicua.search.kernel.rules.game import NOBODY, Game, Points
from capicua.search.kernel.rules.settle import block_winner, settle

# The double-six set as one mask, in the order 0-0, 1-0, 1-1, 2-0 and so on.
_SIX = [(high, low) for high in range(7) for low in range(high + 1)]
_SUITS = np.array([sum(1 << i for i, tile in enumerate(_SIX) if p in tile) for p in range(7)])
_DOUBLES = sum(1 << i for i, (high, low) in enumerate(_SIX) if high == low)
# For each binary digit of a tile's pips, the tiles that have a one there.
_DIGITS = np.array([sum((sum(t) >> d & 1) << i for i, t in enumerate(_SIX)) for d in range(4)])

ByLane = Annotated[Array[int], "i4", LANES]
BySeat = Annotated[Array[int], "i4", 4, LANES]


class Rounds:
    rng: Annotated[Array[int], "i4", 4, LANES]  # each lane's generator
    random: ByLane
    room: BySeat  # during the deal, the places still empty in this hand and those before it
    hand: BySeat
    weight: BySeat
    held: ByLane
    leader: ByLane
    left: ByLane  # the tiles that fit an end, or none once a player is out
    right: ByLane


@inlined
def _roll(r: Rounds) -> None:
    """32 new random bits for each lane. This is the generator SFC32: `mix` needs 64-bit products,
    which few processors can make in lanes."""
    a, b, c, counter = load(r.rng[0]), load(r.rng[1]), load(r.rng[2]), load(r.rng[3])
    bits = store(r.random, a + b + counter)
    store(r.rng[0], b ^ b >> 9)
    store(r.rng[1], c + (c << 3))
    store(r.rng[2], (c << 21 | c >> 11) + bits)
    store(r.rng[3], counter + 1)


@inlined
def _deal(g: Game, r: Rounds) -> None:
    """Each tile takes one of the places still empty, in a hand or asleep."""
    for seat in range(4):
        store(r.room[seat], g.hand_size * min(seat + 1, g.players))
        store(r.hand[seat], 0)
    for tile in range(28):
        _roll(r)
        place = below_each(load(r.random), 28 - tile)
        for seat in range(4):
            dealt = place < load(r.room[seat])
            store(r.room[seat], load(r.room[seat]) + dealt)
            store(r.hand[seat], load(r.hand[seat]) | dealt & 1 << tile)
    # So far each hand has the tiles of those before it too.
    store(r.held, load(r.hand[3]))
    for seat in range(3, 0, -1):
        store(r.hand[seat], load(r.hand[seat]) ^ load(r.hand[seat - 1]))


@inlined
def _lead(g: Game, r: Rounds) -> None:
    doubles = load(r.held) & (_DOUBLES if g.by_double else 0)
    highest = doubles & 0
    for pip in range(7):
        double = doubles & _SUITS[pip]
        highest = double | highest & (double == 0)
    _roll(r)
    # If the lead goes by doubles and nobody has one, the first seat leads.
    leader = below_each(load(r.random), 1 if g.by_double else g.players)
    tile, choices = highest, highest & 0
    for seat in range(g.players):
        leader |= seat & (load(r.hand[seat]) & highest != 0)
        choices |= load(r.hand[seat]) & (leader == seat) & (highest == 0)
    _roll(r)
    skip = below_each(load(r.random), g.hand_size)
    for skipped in range(g.hand_size - 1):
        choices &= choices + (skipped < skip)
    tile |= choices & 0 - choices
    for seat in range(g.players):
        store(r.hand[seat], load(r.hand[seat]) & (tile ^ -1))
    # The ends are the tile's first suit and its last. With hands of one, the leader is out.
    left = right = tile & 0
    for pip in range(7 if g.hand_size > 1 else 0):
        suit = _SUITS[pip] & (tile & _SUITS[pip] != 0)
        left, right = left | suit & (left == 0), suit | right & (suit == 0)
    store(r.held, load(r.held) ^ tile)
    store(r.leader, leader)
    store(r.left, left)
    store(r.right, right)


@inlined
def _take_turn(r: Rounds, seat: int, turn: int) -> None:
    """All lanes have the same seat on turn, so a round waits until its leader's turn is past."""
    hand, left, right = load(r.hand[seat]), load(r.left), load(r.right)
    usable = hand & (load(r.leader) < turn)
    on_left, on_right = usable & left, usable & right & (left != right)
    lefts = count_bits_each(on_left)
    _roll(r)
    skip = below_each(load(r.random), lefts + count_bits_each(on_right))
    goes_left, goes_right = skip < lefts, skip >= lefts
    fitting, skip = on_left & goes_left | on_right & goes_right, skip - (lefts & goes_right)
    # A mask is -1, so each step drops the lowest bit in the lanes that have more to skip.
    for skipped in range(6):
        fitting &= fitting + (skipped < skip)
    tile = fitting & 0 - fitting
    # Of the tile's two suits, the end's own cancels out and the other takes its place.
    change = tile & 0
    for pip in range(7):
        change ^= _SUITS[pip] & (tile & _SUITS[pip] & ~_DOUBLES != 0)
    goes_on = hand != tile
    store(r.hand[seat], hand ^ tile)
    store(r.held, load(r.held) ^ tile)
    store(r.left, (left ^ change & goes_left) & goes_on)
    store(r.right, (right ^ change & goes_right) & goes_on)


@inlined
def _weigh(g: Game, r: Rounds) -> None:
    for seat in range(g.players):
        hand = load(r.hand[seat])
        weight = (hand & 1) * g.double_blank
        for digit in range(4):
            weight += count_bits_each(hand & _DIGITS[digit]) << digit
        store(r.weight[seat], weight)


@inlined
def _settle(g: Game, r: Rounds, lane: int) -> None:
    out, g.leader = NOBODY, r.leader[lane]
    for seat in range(4):
        g.weight[seat], g.points[seat] = r.weight[seat, lane], 0
        out += (seat + 1) * ((r.hand[seat, lane] == 0) & (seat < g.players))
    if out == NOBODY:
        settle(g, block_winner(g), 0, 0, 1)
    else:
        settle(g, g.side[out], 0, g.prize, 1)


@entry
def quick_rounds(g: Game, r: Rounds, seed: int, points: Points) -> None:
    for at in range(4 * LANES):
        r.rng[at // LANES, at % LANES] = mix(seed, at)
    for first in range(0, len(points), LANES):
        _deal(g, r)
        _lead(g, r)
        seat = turn = 1
        while in_any_lane(load(r.held) & (load(r.left) | load(r.right))):
            _take_turn(r, seat, turn)
            seat, turn = seat + 1 if seat + 1 < g.players else 0, turn + 1
        _weigh(g, r)
        for lane in range(min(LANES, len(points) - first)):
            _settle(g, r, lane)
            for side in range(g.sides):
                points[first + lane, side] = g.points[side]
