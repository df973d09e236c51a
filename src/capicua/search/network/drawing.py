"""The inputs for two players who draw: who will have to, and how many, over the next three plays.

Without them a network overlooks the play that makes its rival take the whole boneyard. The kernel
compiles this, as it does `encoding.py`.
"""

import capicua.search.network.inputs as x
from capicua.search.network.amounts import chance_of_none, clamped, put, put_flags
from capicua.search.network.facts import BESIDE, NEXT, NO_SUIT, OPENED, ROWS, Facts
from capicua.search.structs import count_bits, lowest_bit

# More than the tiles that can fit two ends
NO_PLAY = 99


def describe_boneyard(f: Facts) -> None:
    halves, f.unseen_pips = 0, f.double_blank * (f.unseen[0] & 1)
    for suit in range(f.max_pip + 1):
        count = count_bits(f.unseen[suit]) + (f.unseen[suit] >> suit & 1)
        halves, f.unseen_pips = halves + count, f.unseen_pips + count * suit
    f.unseen_tiles = halves // 2
    put(f, x.UNSEEN_PIPS, clamped(f.unseen_pips / (7 * f.max_pip) - 2))
    put(f, x.BONEYARD_SIZE, clamped(f.drawable / 6 - 1))


def _fitting(left_row: int, right_row: int, left: int, right: int) -> int:
    """How many tiles of a set fit those ends, from its rows for them."""
    return count_bits(left_row) + count_bits(right_row & ~(1 << left)) * (left != right)


def _unseen_fitting(f: Facts, left: int, right: int) -> int:
    return _fitting(f.unseen[left], f.unseen[right], left, right)


def _draws(f: Facts, fitting: int) -> float:
    """By a player who has to draw, with that many tiles in the boneyard that fit."""
    most = min(f.drawable, 1) if f.draws_one else f.drawable
    return min((f.unseen_tiles - f.size[NEXT] + 1) / (fitting + 1), most)


def _worth_of_lock(f: Facts, pips_kept: int) -> float:
    """If nobody can play again and the rival draws first: all there is, or every second tile."""
    to_mover = f.drawable // 2 if f.draws_one else 0
    theirs = f.unseen_pips * (f.size[NEXT] + f.drawable - to_mover) / f.unseen_tiles
    ours = pips_kept + f.unseen_pips * to_mover / f.unseen_tiles
    return clamped((theirs if theirs > ours else -ours) / (6 * f.max_pip))


def _fewest_fitting(f: Facts, left: int, right: int) -> int:
    """Of the unseen tiles, after the mover's most awkward play on those ends."""
    fewest = NO_PLAY
    for _ in range(2):
        halves = f.hand[left]
        while halves:
            fewest = min(fewest, _unseen_fitting(f, lowest_bit(halves), right))
            halves &= halves - 1
        left, right = right, left
    return fewest


def _flip_unseen(f: Facts, inner: int, outer: int) -> None:
    f.unseen[inner] ^= 1 << outer
    f.unseen[outer] ^= (inner != outer) << inner


def _describe_replies(f: Facts, left: int, right: int, stuck: float, lock_worth: float) -> int:
    """What the mover can expect after a reply, held or drawn. Returns flags."""
    size, hardest, most_draws = f.size[NEXT], 0, 0.0
    # Sums over the replies, each weighted by its odds
    total = must_draw = draws = locked_out = can_lock = rival_draws = follow_ups = 0.0
    for _ in range(1 + (left != right)):
        halves = f.unseen[left]
        while halves:
            outer, halves = lowest_bit(halves), halves & halves - 1
            ruled_out = max(f.ruled_out[NEXT * ROWS + left], f.ruled_out[NEXT * ROWS + outer])
            weight = (1 - stuck) * max(size - ruled_out, 0) / size + stuck
            _flip_unseen(f, left, outer)
            fewest, total = _fewest_fitting(f, outer, right), total + weight
            if fewest == NO_PLAY:
                fitting = _unseen_fitting(f, outer, right)
                drawn = _draws(f, fitting)
                must_draw, draws = must_draw + weight, draws + weight * drawn
                most_draws = max(most_draws, min(2 * weight, 1.0) * drawn)
                locked_out += weight * (fitting == 0)
            else:
                none_held = chance_of_none(fewest, f.unseen_tiles - 1, size - 1)
                rival_draws += weight * none_held * _draws(f, fewest)
                can_lock += weight * (fewest == 0)
                follow_ups += weight * min(_fitting(f.hand[outer], f.hand[right], outer, right), 4)
            hardest = max(hardest, fewest * (weight > 0))
            _flip_unseen(f, left, outer)
        left, right = right, left
    share = 1 / max(total, 1e-6)
    put(f, x.MOVER_MUST_DRAW, 2 * share * must_draw)
    put(f, x.MOVER_DRAWS, clamped(0.6 * share * draws))
    put(f, x.MOST_MOVER_DRAWS, clamped(0.25 * most_draws))
    put(f, x.MOVER_LOCKED_OUT, clamped(4 * share * locked_out))
    put(f, x.MOVER_GOES_OUT, 2 * share * follow_ups * (f.own_size == 2))
    put(f, x.NEXT_DRAWS_LATER, clamped(0.5 * share * rival_draws))
    put(f, x.GAIN_FROM_LOCK_NEXT, share * can_lock * lock_worth * (size > 1 or stuck > 0.5))
    put(f, x.FOLLOW_UPS_AFTER_REPLY, 0.5 * share * follow_ups)
    flags = 1 << x.FITTING_AFTER_BEST_REPLY + (5 if hardest == NO_PLAY else min(hardest, 4))
    return flags | (locked_out > 0) << x.CAN_BE_LOCKED_OUT


def describe_draws(f: Facts, pips_kept: int, stuck: float) -> None:
    """`stuck` is the chance that the next player holds no reply."""
    left = f.role[OPENED]
    right = left if f.role[BESIDE] == NO_SUIT else f.role[BESIDE]
    fitting, fewest = _unseen_fitting(f, left, right), _fewest_fitting(f, left, right)
    lock_worth = _worth_of_lock(f, pips_kept)
    put(f, x.WORTH_OF_LOCK, 0.5 * lock_worth)
    put(f, x.GAIN_FROM_LOCK, lock_worth * (fitting == 0))
    put(f, x.NEXT_DRAWS, clamped(0.3 * stuck * _draws(f, fitting)))
    put(
        f, x.NEXT_GOES_OUT, clamped((f.size[NEXT] == 1) * (1 - stuck) * pips_kept / (2 * f.max_pip))
    )
    flags = 1 << x.UNSEEN_FITTING + min(fitting, 6) | 1 << x.FEWEST_FITTING_NEXT + min(fewest, 3)
    put_flags(f, x.DRAWING, flags | _describe_replies(f, left, right, stuck, lock_worth))
