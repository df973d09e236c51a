"""The features of a play with matadors, where an end's number is not the suit that fits it."""

import capicua.search.kernel.model.features as f
from capicua.search.kernel.intrinsics import count_bits, lowest_bit
from capicua.search.kernel.jit import compiled, inlined
from capicua.search.kernel.model.counting import chance_of_none, flag, kept_with
from capicua.search.kernel.model.move_model import Model
from capicua.search.kernel.rules.game import Game, weight_of
from capicua.search.kernel.rules.matadors import is_matador, ordinary, other_half


@inlined
def _fitting_either(first: int, second: int, a: int, b: int) -> int:
    """How many tiles are in the rows of the suits `a` and `b`. One may be in both."""
    return count_bits(first) + (0 if a == b else count_bits(second & ~((first >> b & 1) << a)))


@compiled
def describe_matador(g: Game, m: Model, action: int) -> None:
    inner, outer, next_player = action >> 4 & 15, action & 15, m.next_player
    number_beside = g.pip[1 - (action >> 8)] if g.ends else inner
    opened, beside = other_half(g, outer), other_half(g, number_beside)
    answered = kept = unseen = doubles = blanks = 0
    for suit in range(g.max_pip + 1):
        row, wild = kept_with(g, action, suit), other_half(g, suit)
        # A mask of the numbers that the hand can follow without a matador.
        answered |= (ordinary(g, row, suit) != 0) << wild
        kept += (row >> wild & 1) * (suit <= wild)
        unseen += (m.unseen[suit] >> wild & 1) * (suit <= wild)
        doubles += ordinary(g, row, suit) >> suit & 1
        blanks += ordinary(g, row, suit) & 1
    mine = ordinary(g, kept_with(g, action, opened), opened)
    mine_beside = ordinary(g, kept_with(g, action, beside), beside)
    theirs = ordinary(g, m.theirs[opened], opened)
    theirs_beside = ordinary(g, m.theirs[beside], beside)
    replies, size = _fitting_either(theirs, theirs_beside, opened, beside), g.size[next_player]
    their_matadors = 0 if g.no_matador >> next_player & 1 else unseen
    cannot_play = chance_of_none(replies + their_matadors, m.next_pool, size)
    stuck = 0 if mine_beside else count_bits(theirs & ~answered)
    stuck += 0 if mine or beside == opened else count_bits(theirs_beside & ~answered)
    lighter = (m.next_weight - g.weight[g.turn] + inner + outer) / g.max_pip
    follow_ups = _fitting_either(mine, mine_beside, opened, beside)
    onward, rest = 0, mine
    while rest:
        onward += answered >> lowest_bit(rest) & 1
        rest &= rest - 1

    m.x[f.TILE_WEIGHT] = min(weight_of(g, action) / g.max_pip, 4.0) - 1.0
    m.x[f.IS_DOUBLE] = flag(inner == outer)
    m.x[f.KEPT_OF_OPENED] = count_bits(mine) * 0.6 - 0.6
    m.x[f.KEEPS_OPENED] = flag(mine)
    m.x[f.KEPT_OF_BESIDE] = count_bits(mine_beside) * 0.6 - 0.6
    m.x[f.CAN_FOLLOW_ELSEWHERE] = flag(mine_beside)
    m.x[f.FOLLOW_UPS] = min(follow_ups, 8) * 0.5 - 1.0
    m.x[f.UNSEEN_OF_OPENED] = count_bits(ordinary(g, m.unseen[opened], opened)) * 0.4 - 1.0
    m.x[f.UNSEEN_OF_BESIDE] = count_bits(ordinary(g, m.unseen[beside], beside)) * 0.4 - 1.0
    m.x[f.REPLIES] = min(replies, 16) * 0.25 - 1.5
    m.x[f.NO_REPLY] = flag(not replies + their_matadors)
    m.x[f.NEXT_CANNOT_PLAY] = 2 * cannot_play
    m.x[f.KEEPS_OPENED_DOUBLE] = flag(mine >> opened & 1)
    m.x[f.CHANGE_IN_SUITS_HELD] = count_bits(answered) * 0.4 - 1.5
    m.x[f.OPENED_ELSEWHERE_TOO] = flag(opened == beside)
    m.x[f.SHIFT_NEXT_LACKS] = flag(g.lacks[next_player] >> opened & 1)
    m.x[f.SHIFT_NEXT_OPENED] = flag(g.opened[next_player] >> opened & 1)
    m.x[f.SHIFT_PREVIOUS_LACKS] = flag(g.lacks[m.previous] >> opened & 1)
    m.x[f.REPLIES_TO_HELD_SUITS] = count_bits(theirs & answered) * 0.5 - 1.0
    m.x[f.REPLIES_TO_OTHER_SUITS] = count_bits(theirs & ~answered) * 0.5 - 0.5
    m.x[f.REPLIES_THAT_SHUT_OUT] = 2 * stuck / max(replies, 1)
    m.x[f.LIGHTER_THAN_NEXT] = min(max(lighter * 0.75, -1.5), 1.5)
    blocks = 0.0 if follow_ups + kept else cannot_play
    m.x[f.GAIN_FROM_BLOCK] = blocks * min(max(lighter * 1.2, -1.5), 1.5)
    m.x[f.DRAWS_FORCED] = cannot_play * min(m.next_pool / max(replies + unseen, 1), g.drawable) / 2
    m.x[f.LONE_DOUBLES] = min(doubles, 4) * 0.5
    m.x[f.LEAD_OR_END_DUE] = flag(not g.ends)
    m.x[f.SPENDS_MATADOR] = flag(is_matador(g, action))
    m.x[f.MATADORS_KEPT] = min(kept, 3) * 0.7
    m.x[f.KEEPS_MATADOR] = flag(kept)
    m.x[f.NEXT_HAS_NO_MATADOR] = 2 * chance_of_none(their_matadors, m.next_pool, size) - 1.0
    m.x[f.NEXT_NEEDS_MATADOR] = 2 * chance_of_none(replies, m.next_pool, size)
    m.x[f.OPENS_BLANK] = flag(not outer)
    m.x[f.BLANK_BESIDE] = flag(not number_beside)
    m.x[f.BLANKS_KEPT] = min(blanks, 4) * 0.5
    m.x[f.REPLIES_LEAVING_BLANK] = (theirs & 1) + (theirs_beside & 1) - 0.5
    m.x[f.FOLLOW_UPS_WITH_FOLLOW_UP] = onward * 0.7
