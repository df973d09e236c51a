"""The features of one play. They read the mover's hand and the table, and nothing else.

`features.py` explains the words. A play covers the suit `inner`, and opens the suit `opened`.
"""

import capicua.search.kernel.model.features as f
from capicua.search.kernel.intrinsics import count_bits, lowest_bit
from capicua.search.kernel.jit import compiled, inlined
from capicua.search.kernel.model.counting import chance_of_none, flag, kept_with, unseen_with
from capicua.search.kernel.model.matador_features import describe_matador
from capicua.search.kernel.model.move_model import Model
from capicua.search.kernel.model.trail import Trail
from capicua.search.kernel.rules.ends import (
    count_of,
    grow,
    points_for,
    score_ends,
    tips_waiting_for,
    worth,
)
from capicua.search.kernel.rules.fit import set_end, suit_at, suit_for, suits_at
from capicua.search.kernel.rules.game import FIVES, HEADERS, NO_SCORING, THREES, Game, weight_of


@inlined
def _shift(suits: int, opened: int, covered: int) -> float:
    return flag(suits >> opened & 1) - flag(suits >> covered & 1)


@inlined
def _describe_train(g: Game, m: Model, t: Trail, action: int, opened: int) -> None:
    seat, end, inner, outer = g.turn, action >> 8, action >> 4 & 15, action & 15
    home, planned, length = end == seat, t.tiles[inner] >> outer & 1, g.plan_size[seat] - 1
    as_planned = home and length > 0 and g.plan[seat, 1] == outer
    last_inner, last_outer = suit_for(g, g.plan[seat, max(length - 1, 0)]), g.plan[seat, length]
    last, after_plan = min(last_inner, last_outer) == min(inner, outer), suit_for(g, last_outer)
    m.x[f.ON_OWN_TRAIN] = flag(home)
    m.x[f.AS_PLANNED] = flag(as_planned)
    m.x[f.BREAKS_PLAN] = flag(planned and not as_planned)
    m.x[f.TAKES_END_OF_PLAN] = flag(planned and not as_planned and last)
    m.x[f.REMOVES_MARKER] = flag(home and g.shared >> seat & 1)
    m.x[f.ON_MEXICAN_TRAIN] = flag(end == g.players)
    m.x[f.PLANNED_TILES] = min(length, 10) * 0.2 - 0.6
    m.x[f.UNPLANNED_TILES] = min(g.size[seat] - length, 10) * 0.2 - 0.6
    m.x[f.OWN_TRAIN_MARKED] = flag(g.shared >> seat & 1)
    m.x[f.NEXT_TRAIN_MARKED] = flag(g.shared >> m.next_player & 1)
    m.x[f.UNPLANNED_OF_OPENED] = count_bits(kept_with(g, action, opened) & ~t.tiles[opened]) * 0.7
    m.x[f.UNPLANNED_OF_COVERED] = count_bits(kept_with(g, action, inner) & ~t.tiles[inner]) * 0.7
    m.x[f.WOULD_EXTEND_PLAN] = flag((inner == after_plan) | (outer == after_plan))
    m.x[f.COVERS_DOUBLE] = flag(g.doubled >> end & 1)
    m.x[f.DOUBLE_WITH_COVER] = flag(inner == outer and kept_with(g, action, opened))
    m.x[f.ANY_BARE_DOUBLE] = flag(g.doubled & g.live)


@inlined
def _describe_ends(
    g: Game,
    m: Model,
    action: int,
    opened: int,
    beside: int,
    held: int,
    replies: int,
    cannot_play: float,
) -> None:
    """Who can follow on the new end and on the one `beside` it, and what that would leave."""
    inner, outer = action >> 4 & 15, action & 15
    next_player, partner, per_pip = m.next_player, m.partner, 1.0 / g.max_pip
    kept_opened, kept_beside = kept_with(g, action, opened), kept_with(g, action, beside)
    on_opened, on_beside = m.theirs[opened], m.theirs[beside]
    # Replies after which this hand could not play.
    stuck = 0 if kept_beside else count_bits(on_opened & ~held)
    stuck += 0 if kept_opened or beside == opened else count_bits(on_beside & ~held)
    lighter = (m.next_weight - g.weight[g.turn] + inner + outer) * per_pip
    blocks = 0.0 if kept_opened or kept_beside else cannot_play
    m.x[f.OPENS_PARTNERS_SUIT] = flag(g.opened[partner] >> opened & 1)
    m.x[f.COVERS_PARTNERS_SUIT] = flag(g.opened[partner] >> inner & 1)
    m.x[f.LEAVES_PARTNERS_SUIT] = flag(g.opened[partner] >> beside & 1)
    m.x[f.SHIFT_NEXT_COVERED] = _shift(g.covered[next_player], opened, inner)
    m.x[f.NO_REPLY] = flag(not replies)
    m.x[f.REPLIES_TO_HELD_SUITS] = count_bits(on_opened & held) * 0.5 - 1.0
    m.x[f.REPLIES_TO_OTHER_SUITS] = count_bits(on_opened & ~held) * 0.5 - 0.5
    m.x[f.REPLIES_THAT_SHUT_OUT] = 2 * stuck / max(replies, 1)
    m.x[f.LIGHTER_THAN_NEXT] = min(max(lighter * 0.75, -1.5), 1.5)
    m.x[f.GAIN_FROM_BLOCK] = blocks * min(max(lighter * 1.2, -1.5), 1.5)
    m.x[f.BESIDE_NUMBER] = beside * per_pip - 0.5
    m.x[f.KEPT_OF_BESIDE] = count_bits(kept_beside) * 0.6 - 0.6
    m.x[f.UNSEEN_OF_BESIDE] = count_bits(m.unseen[beside]) * per_pip * 3 - 1.5
    m.x[f.BOTH_ENDS_TILE_UNSEEN] = flag(m.unseen[opened] >> beside & 1)
    m.x[f.BOTH_ENDS_TILE_KEPT] = flag(kept_opened >> beside & 1)
    # Replies that the next player's own plays make more likely, or less.
    favoured, declined = g.opened[next_player], g.declined[next_player]
    m.x[f.REPLIES_NEXT_FAVOURS] = count_bits(on_opened & favoured) * 0.6
    m.x[f.REPLIES_BESIDE_NEXT_FAVOURS] = count_bits(on_beside & favoured) * 0.6
    m.x[f.REPLIES_NOT_DECLINED] = count_bits(on_opened & ~declined) * 0.5 - 1.0
    m.x[f.REPLIES_BESIDE_NOT_DECLINED] = count_bits(on_beside & ~declined) * 0.5 - 1.0
    m.x[f.DOUBLE_REPLY_LIKELY] = flag((on_opened & ~g.skipped_double[next_player]) >> opened & 1)
    if g.players > 2:
        lacks = g.lacks[partner]
        wanted = unseen_with(m, 1 << opened | 1 << beside, lacks)
        pool = m.pool - unseen_with(m, lacks, 0)
        m.x[f.PARTNER_CANNOT_PLAY] = 2 * chance_of_none(wanted, pool, g.size[partner])
        m.x[f.SHIFT_PARTNER_LACKS] = _shift(lacks, opened, inner)
        m.x[f.SHIFT_PREVIOUS_LACKS] = _shift(g.lacks[m.previous], opened, inner)
        m.x[f.SHIFT_PREVIOUS_OPENED] = _shift(g.opened[m.previous], opened, inner)
    else:
        m.x[f.REPLIES_BESIDE_TO_HELD_SUITS] = count_bits(on_beside & held) * 0.5 - 1.0
        m.x[f.REPLIES_BESIDE_TO_OTHER_SUITS] = count_bits(on_beside & ~held) * 0.5 - 0.5
        m.x[f.KEEPS_BESIDE_DOUBLE] = flag(kept_beside >> beside & 1)
        m.x[f.DRAWS_FORCED] = min(m.next_pool / max(replies, 1), 12) * 0.3 - 1.0


@compiled
def _describe_scoring(g: Game, m: Model, action: int) -> None:
    """The points that the play makes, and those that it offers to the next tile."""
    before = g.ends, g.live, g.grown, g.doubled, g.waiting, g.spinners
    covered = g.pip[action >> 8]
    grow(g, action)
    count = count_of(g)
    lone = not before[0] and g.doubled
    offered = most = ways = own = 0
    ends = g.live
    while ends:
        end = lowest_bit(ends)
        ends &= ends - 1
        suit = suit_at(g, end)
        # A double goes on counting while it has a bare side, or if its tips count.
        stays = lone or (g.tips_count and tips_waiting_for(g, end))
        rest = count - (0 if stays else worth(g, end))
        mine = kept_with(g, action, suit)
        theirs = m.theirs[suit] + 0
        replies = mine | theirs
        while replies:
            outer = lowest_bit(replies)
            replies &= replies - 1
            if g.scoring == HEADERS:
                triple = (g.doubled >> (1 - end) & 1) | (outer == suit)
                points = (2 + triple) * (outer == g.pip[1 - end])
            else:
                points = points_for(g, rest + outer * (1 + (outer == suit)))
            rivals = points * (theirs >> outer & 1)
            offered, most, ways = offered + rivals, max(most, rivals), ways + (rivals > 0)
            own = max(own, points - rivals)
    unit = 0.4
    if g.scoring == FIVES:
        unit = 0.5 if g.divided else 0.1
    elif g.scoring == THREES:
        unit = 0.3 if g.divided else 0.1
    points, share_held = score_ends(g), min(g.size[m.next_player] / max(m.next_pool, 1), 1.0)
    m.x[f.POINTS] = points * unit
    m.x[f.BEST_REPLY_POINTS] = most * unit
    m.x[f.EXPECTED_REPLY_POINTS] = offered * unit * share_held
    m.x[f.NEXT_CAN_SCORE] = 1.0 - chance_of_none(ways, m.next_pool, g.size[m.next_player])
    m.x[f.BEST_FOLLOW_UP_POINTS] = own * unit
    m.x[f.COUNT] = count * 0.05
    g.ends, g.live, g.grown, g.doubled, g.waiting, g.spinners = before
    set_end(g, action >> 8, covered)


@inlined
def _describe_shape(g: Game, m: Model, action: int, opened: int, beside: int, held: int) -> None:
    """The tiles that the play leaves hard to lay."""
    inner, outer = action >> 4 & 15, action & 15
    kept_opened, showing = kept_with(g, action, opened), 1 << opened | 1 << beside
    singles = m.singles & held | (count_bits(kept_with(g, action, outer)) == 1) << outer
    singles |= (count_bits(kept_with(g, action, inner)) == 1) << inner
    near = showing | kept_opened | kept_with(g, action, beside)
    isolated = lone_doubles = distant = at_risk = 0
    while held:
        pip = lowest_bit(held)
        held &= held - 1
        row = kept_with(g, action, pip)
        single, double = singles >> pip & 1, row >> pip & 1
        isolated += single & ((row & singles) != 0)
        lone_doubles += single & double
        distant += count_bits(row) * (((row | 1 << pip) & near) == 0)
        ways_in = count_bits(m.theirs[pip]) + 2 * count_bits(row) - 2
        at_risk += (double & ~showing >> pip) * max(3 - ways_in, 0) * (pip + 2)
    m.x[f.ISOLATED_TILES] = min(isolated, 6) * 0.4
    m.x[f.LONE_DOUBLES] = lone_doubles * 0.8
    m.x[f.DISTANT_TILES] = min(distant, 10) * 0.3
    m.x[f.DOUBLES_AT_RISK] = at_risk * 0.5 / g.max_pip
    m.x[f.SHIFT_PARTNER_COVERED] = _shift(g.covered[m.partner], opened, inner)
    m.x[f.LEAD_OR_END_DUE] = flag(not g.ends or g.due)


@compiled
def describe_play(g: Game, m: Model, t: Trail, action: int) -> None:
    """Call `describe_turn` first."""
    if g.matadors:
        describe_matador(g, m, action)
        return
    seat, end, inner, outer = g.turn, action >> 8, action >> 4 & 15, action & 15
    next_player, double, opened = m.next_player, inner == outer, suit_for(g, outer)
    others = g.live & ~(1 << end)
    # The suits that fit the other ends: for the next player, and for the mover.
    if double and (g.has_trains or g.has_toes):
        rest = mine = 0
    elif g.has_trains:
        rest = suits_at(g, others & (g.shared | 1 << next_player))
        mine = suits_at(g, others & (g.shared | 1 << seat))
    elif g.has_toes and g.due & others:
        rest = mine = 1 << inner
    else:
        rest = mine = suits_at(g, others) if g.ends else 1 << suit_for(g, inner)
    private = g.has_trains and end == seat and not double
    left = rest if private else rest | 1 << opened
    mine |= 1 << opened
    held = m.held & ~(m.singles & (1 << inner | 1 << outer))
    # The tile played is no follow-up, and the loop would count it if it fits again.
    fitting, suits, counted = -((mine >> inner | mine >> outer) & 1), mine, 0
    while suits:
        fitting += count_bits(g.hand[seat, lowest_bit(suits)] & ~counted)
        counted |= suits & -suits
        suits &= suits - 1
    replies = unseen_with(m, left, g.lacks[next_player])
    kept_opened, kept_covered = kept_with(g, action, opened), kept_with(g, action, inner)
    unseen_opened, unseen_covered = m.unseen[opened], m.unseen[inner]
    cannot_play = chance_of_none(replies, m.next_pool, g.size[next_player])
    per_pip = 1.0 / g.max_pip

    m.x[f.TILE_WEIGHT] = min(weight_of(g, action) * per_pip, 4.0) - 1.0
    m.x[f.IS_DOUBLE] = flag(double)
    m.x[f.KEPT_OF_OPENED] = count_bits(kept_opened) * 0.6 - 0.6
    m.x[f.KEPT_OF_COVERED] = count_bits(kept_covered) * 0.6 - 0.6
    m.x[f.KEEPS_OPENED] = flag(kept_opened)
    m.x[f.KEEPS_COVERED] = flag(kept_covered)
    m.x[f.FOLLOW_UPS] = min(fitting, 8) * 0.5 - 1.0
    m.x[f.UNSEEN_OF_OPENED] = count_bits(unseen_opened) * per_pip * 3 - 1.5
    m.x[f.UNSEEN_OF_COVERED] = count_bits(unseen_covered) * per_pip * 3 - 1.5
    m.x[f.REPLIES] = min(replies, 16) * 0.25 - 1.5
    m.x[f.NEXT_CANNOT_PLAY] = 2 * cannot_play
    m.x[f.KEEPS_OPENED_DOUBLE] = flag(kept_opened >> opened & 1)
    m.x[f.KEEPS_COVERED_DOUBLE] = flag(kept_covered >> inner & 1)
    m.x[f.CHANGE_IN_SUITS_HELD] = (count_bits(held) - count_bits(m.held)) * 0.7
    m.x[f.OPENED_ELSEWHERE_TOO] = flag(rest >> opened & 1)
    m.x[f.SHIFT_NEXT_LACKS] = _shift(g.lacks[next_player], opened, inner)
    double_unseen = flag(unseen_opened >> opened & 1)
    m.x[f.SHIFT_DOUBLE_UNSEEN] = double_unseen - flag(unseen_covered >> inner & 1)
    m.x[f.OUTER_LESS_INNER] = (outer - inner) * per_pip
    controls_opened = flag(kept_opened and not unseen_opened)
    m.x[f.SHIFT_CONTROLLED] = controls_opened - flag(kept_covered and not unseen_covered)
    m.x[f.CAN_FOLLOW_ELSEWHERE] = flag(held & rest)
    m.x[f.SHIFT_NEXT_OPENED] = _shift(g.opened[next_player], opened, inner)
    if g.has_trains:
        _describe_train(g, m, t, action, opened)
        return
    beside = lowest_bit(rest | 1 << g.max_pip)
    _describe_ends(g, m, action, opened, beside, held, replies, cannot_play)
    if g.scoring == NO_SCORING:
        _describe_shape(g, m, action, opened, beside, held)
    else:
        _describe_scoring(g, m, action)
