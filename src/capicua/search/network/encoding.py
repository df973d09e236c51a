"""From `Facts` to a network's inputs.

This runs as plain Python, and the kernel compiles the same functions. So they use only numbers and
the fields of `Facts`, and each calls only those above it.
"""

import capicua.search.network.inputs as x
from capicua.search.network.amounts import chance_of_none, clamped, class_of, put, put_flags
from capicua.search.network.drawing import describe_boneyard, describe_draws
from capicua.search.network.facts import (
    ACROSS,
    BESIDE,
    COVERED,
    DRAW,
    LEVELS,
    NEXT,
    NO_SUIT,
    OPENED,
    OTHERS,
    OWN_TRAIN,
    PREVIOUS,
    ROLES,
    ROWS,
    Facts,
)
from capicua.search.structs import count_bits, lowest_bit


def _describe_seat(f: Facts, other: int) -> None:
    """What the seat may hold, and what its play has shown of each suit."""
    size, first, lacks = f.size[other], other * ROWS, 0
    for suit in range(f.max_pip + 1):
        lacks |= (f.ruled_out[first + suit] >= size) << suit
    halves = pips = 0
    for suit in range(f.max_pip + 1):
        undealt = 0 if f.draws else f.undealt_doubles & 1 << suit
        row = f.unseen[suit] & ~(lacks | undealt) & (lacks >> suit & 1) - 1
        f.possible[first + suit] = row & ~f.wild[suit]
        count = count_bits(row) + (row >> suit & 1)
        halves, pips = halves + count, pips + count * suit
        ruled_out = f.ruled_out[first + suit]
        signs = ((ruled_out > 0) & (size - ruled_out <= 2)) << x.SHORT_OF
        signs |= (f.opened[other] >> suit & 1) << x.HAS_OPENED
        signs |= (f.reopened[other] >> suit & 1) << x.HAS_REOPENED
        signs |= (f.covered[other] >> suit & 1) << x.HAS_COVERED
        signs |= (f.declined[other] >> suit & 1) << x.HAS_DECLINED
        signs |= ((f.skipped_double[other] & row) >> suit & 1) << x.SKIPPED_DOUBLE
        signs = (signs if row else 1 << x.LACKS) << x.SEATS + 7 * other
        signs |= (
            (other == NEXT) & (ruled_out > 0) & (size - ruled_out == 1)
        ) << x.NEXT_HAS_ONE_AT_MOST
        f.signs[suit] |= signs if f.unseen[suit] else 0
    f.lacks[other], f.pool[other] = lacks, halves // 2
    f.expected_pips[other] = size * 2 * pips / max(halves, 1)
    put(f, x.EXPECTED_PIPS + other, clamped(f.expected_pips[other] / (4 * f.max_pip) - 1))


def _describe_score(f: Facts) -> None:
    lead = f.lowest_rival - f.score if f.lowest_wins else f.score - f.highest_rival
    put(f, x.SCORE_LEAD, clamped(lead / f.unit / 15))
    if f.target:
        own, rival = (
            max(f.target - f.score, 0) / f.unit,
            max(f.target - f.highest_rival, 0) / f.unit,
        )
        needs = 1 << x.OWN_NEED + int(min(3 * own, 225) ** 0.5)
        put_flags(f, x.NEEDS, needs | 1 << x.RIVAL_NEED + int(min(3 * rival, 225) ** 0.5))
        put(f, x.OWN_NEARNESS, 6 / (3 + own))
        put(f, x.RIVAL_NEARNESS, 6 / (3 + rival))


def _suit_rank(f: Facts, suit: int) -> int:
    return count_bits(f.hand[suit]) << 10 | count_bits(f.unseen[suit]) << 5 | suit


def describe_turn(f: Facts) -> None:
    f.inputs = f.rule_inputs
    pips = f.double_blank if f.hand[0] & 1 else 0
    matadors = 0
    for suit in range(f.max_pip + 1):
        pips += suit * (count_bits(f.hand[suit]) + (f.hand[suit] >> suit & 1))
        matadors += count_bits((f.unseen[suit] & f.wild[suit]) >> suit)
        undealt = (f.undealt_doubles & f.unseen[suit]) >> suit & 1
        f.signs[suit] = (f.own_opened >> suit & 1) << x.OWN_OPENED | undealt << x.DOUBLE_UNDEALT
        rank, place = _suit_rank(f, suit), 0
        for rival in range(f.max_pip + 1):
            place += _suit_rank(f, rival) > rank
        f.order[place] = suit
    f.own_pips, f.unseen_matadors = pips, matadors
    flags = 1 << x.OWN_SIZE + class_of(f.own_size, 5, 9) - 1
    for other in range(OTHERS):
        if f.step[other]:
            flags |= 1 << x.SIZE + 9 * other + class_of(f.size[other], 5, 8)
            _describe_seat(f, other)
    flags |= f.draws << x.DRAWABLE + class_of(f.drawable, 4, 8) | 1 << x.LEADER + min(f.leader, 3)
    flags |= (f.score == 0) << x.OWN_SCORE_ZERO | (f.lowest_rival == 0) << x.RIVAL_SCORE_ZERO
    if f.has_trains:
        flags |= f.own_marked << x.OWN_TRAIN_MARKED | f.next_marked << x.NEXT_TRAIN_MARKED
        put(f, x.PLANNED_TILES, clamped(f.plan_length * 0.2))
        put(f, x.UNPLANNED_TILES, clamped((f.own_size - f.plan_length) * 0.2))
    put_flags(f, x.TURN, flags)
    put(f, x.MORE_TILES_THAN_NEXT, clamped((f.own_size - f.size[NEXT]) * 0.4))
    put(f, x.UNSEEN_MATADORS, matadors * 0.4)
    _describe_score(f)
    if f.plans_draws:
        describe_boneyard(f)
    f.turn_inputs = f.inputs


def _flip_tile(f: Facts) -> None:
    """Take the choice's tile out of the hand, or put it back."""
    if f.kind != DRAW:
        f.hand[f.inner] ^= 1 << f.outer
        f.hand[f.outer] ^= (f.inner != f.outer) << f.inner


def _assign_roles(f: Facts) -> None:
    opened, beside = f.fitting_suit[f.outer], NO_SUIT
    for place in range(f.max_pip, -1, -1):
        suit = f.order[place]
        beside = suit if (f.next_open & ~(1 << opened)) >> suit & 1 else beside
    taken = 1 << opened | 1 << beside
    f.role[OPENED], f.role[BESIDE] = opened, beside
    f.role[COVERED] = NO_SUIT if taken >> f.covers & 1 else f.covers
    taken, role = taken | 1 << f.covers, COVERED + 1
    for place in range(f.max_pip + 1):
        if role < ROLES:
            f.role[role] = f.order[place]
            role += ~taken >> f.order[place] & 1
    for empty in range(role, ROLES):
        f.role[empty] = NO_SUIT


def _describe_suits(f: Facts) -> None:
    kept_tiles = unseen_tiles = pair = 0
    for role in range(ROLES):
        suit = f.role[role]
        kept, unseen = f.hand[suit] & ~f.wild[suit], f.unseen[suit] & ~f.wild[suit]
        for later in range(role, ROLES):
            kept_tiles |= (kept >> f.role[later] & 1) << pair
            unseen_tiles |= (unseen >> f.role[later] & 1) << pair
            pair += 1
        if suit == NO_SUIT:
            continue
        many = class_of(count_bits(unseen), 6 if f.max_pip == 6 else 3, 6)
        flags = f.signs[suit] | 1 << x.KEPT_AND_UNSEEN + 7 * min(count_bits(kept), 3) + many
        flags |= ((f.next_open >> suit & 1) != (role < COVERED)) << x.UNUSUAL_FOR_NEXT
        flags |= ((f.own_open >> suit & 1) != (role < COVERED)) << x.UNUSUAL_FOR_MOVER
        if f.has_trains:
            flags |= (kept & ~f.planned[suit] != 0) << x.HAS_UNPLANNED
        if f.matadors and suit:
            answer = f.fitting_suit[suit]
            flags |= (f.hand[answer] & ~f.wild[answer] != 0) << x.MOVER_ANSWERS
            flags |= (count_bits(f.unseen[answer] & ~f.wild[answer]) < 3) << x.FEW_ANSWERS_UNSEEN
        put_flags(f, x.SUITS + role * x.SUIT_FLAGS, flags)
        put(f, x.ROLE_NUMBER + role, 2 * suit / f.max_pip - 1)
    put_flags(f, x.KEPT_TILES, kept_tiles)
    put_flags(f, x.UNSEEN_TILES, unseen_tiles)


def _cannot_play(f: Facts, other: int) -> float:
    """The chance that the seat has nothing for the ends that the choice leaves."""
    suits, counted, size = f.next_open, 0, f.size[other]
    chance = chance_of_none(f.unseen_matadors, f.pool[other], size) if f.matadors else 1.0
    while suits:
        at = other * ROWS + lowest_bit(suits)
        wanted = count_bits(f.possible[at] & ~counted)
        chance *= chance_of_none(wanted, f.pool[other], max(size - f.ruled_out[at], 0))
        counted, suits = counted | suits & -suits, suits & suits - 1
    return chance


def _describe_hand(f: Facts) -> int:
    """How playable the rest of the hand is, and what replies would do to it. Returns flags."""
    answered = follow_ups = lone_doubles = matadors = own_fitting = near = counted = 0
    for suit in range(f.max_pip + 1):
        row = f.hand[suit] & ~f.wild[suit]
        fitting = row & -(f.own_open >> suit & 1)
        answered |= (row != 0) << f.fitting_suit[suit]
        follow_ups += count_bits(fitting & ~counted)
        counted |= f.own_open & 1 << suit
        own_fitting |= (fitting != 0) << suit
        near |= fitting
        lone_doubles += row == 1 << suit
        matadors += count_bits((f.hand[suit] & f.wild[suit]) >> suit)
    answered &= -2 if f.matadors else -1
    near |= f.own_open
    replies = shut_out = distant = counted = 0
    for suit in range(f.max_pip + 1):
        distant += count_bits((f.hand[suit] & ~near) >> suit) * (~near >> suit & 1)
        theirs = f.possible[NEXT * ROWS + suit] & -(f.next_open >> suit & 1)
        replies += count_bits(theirs & ~counted)
        shut_out += count_bits(theirs & ~answered) * (own_fitting & ~(1 << suit) == 0)
        counted |= f.next_open & 1 << suit
    put(f, x.SUITS_HELD, clamped((count_bits(answered) - 4) * 0.5))
    put(f, x.LONE_DOUBLES, clamped(lone_doubles * 0.8))
    put(f, x.DISTANT_TILES, clamped(distant * 0.4))
    put(f, x.REPLIES_THAT_SHUT_OUT, clamped(2 * shut_out / max(replies, 1)))

    pips = 0 if f.kind == DRAW else (f.inner + f.outer) or f.double_blank
    ours, rivals = float(f.own_pips - pips), f.expected_pips[NEXT]
    put(f, x.TILE_PIPS, clamped(2 * pips / f.max_pip - 2))
    put(f, x.PIPS_KEPT, clamped(ours / (3 * f.max_pip) - 1))
    blocked, next_stuck = 0.0 if follow_ups + matadors else 1.0, _cannot_play(f, NEXT)
    for other in range(OTHERS):
        if f.step[other]:
            chance = next_stuck if other == NEXT else _cannot_play(f, other)
            put(f, x.CANNOT_PLAY + other, 2 * chance)
            blocked *= chance
            rivals = min(rivals, f.expected_pips[other])
            if f.draws and other == NEXT:
                draws = min(f.pool[NEXT] / max(replies + f.unseen_matadors, 1), f.drawable)
                put(f, x.DRAWS_FORCED, clamped(chance * draws * 0.4))
    if f.teams:
        ours += f.expected_pips[ACROSS]
        rivals = f.expected_pips[NEXT] + f.expected_pips[PREVIOUS]
    if f.plans_draws:
        describe_draws(f, f.own_pips - pips, next_stuck)
    lighter = clamped((rivals - ours) / (2 * f.max_pip))
    put(f, x.LIGHTER_THAN_RIVALS, lighter)
    put(f, x.GAIN_FROM_BLOCK, 2 * blocked * lighter)
    flags = 1 << x.FOLLOW_UPS + class_of(follow_ups, 3, 5)
    flags |= 1 << x.REPLIES + class_of(replies, 6, 9)
    return flags | f.matadors << x.MATADORS_KEPT + min(matadors, 3)


def _level(f: Facts, points: int, score: int) -> int:
    """Points in units, for a side on `score`."""
    excess = score + points - f.target
    if not f.ends_at_once or excess < 0:
        return min(points // f.unit, LEVELS - 2)
    return 0 if f.lands_exactly and excess else LEVELS - 1


def _describe_scoring(f: Facts) -> None:
    """The points that the choice makes, and those that it offers. This clears `offers`."""
    for level in range(LEVELS):
        f.ways[level] = 0
    suits, own = f.next_open, 0
    while suits:
        suit, suits = lowest_bit(suits), suits & suits - 1
        tiles = f.hand[suit] | f.unseen[suit]
        while tiles:
            half, tiles = lowest_bit(tiles), tiles & tiles - 1
            tile = max(suit, half) << 4 | min(suit, half)
            points, f.offers[tile] = f.offers[tile], 0
            f.ways[_level(f, points, f.highest_rival)] += f.possible[NEXT * ROWS + suit] >> half & 1
            own = max(own, _level(f, points, f.score) * (f.hand[suit] >> half & 1))
    ways = best = 0
    chance = expected = 0.0
    for level in range(LEVELS - 1, 0, -1):
        ways, best = ways + f.ways[level], max(best, level * (f.ways[level] > 0))
        chance = 1 - chance_of_none(ways, f.pool[NEXT], f.size[NEXT])
        expected += chance
        if level == LEVELS - 1:
            put(f, x.NEXT_CAN_WIN, 2 * chance)
    level = _level(f, f.points, f.score)
    put_flags(f, x.SCORING, 1 << x.POINTS_LEVEL + level | 1 << x.COUNT + min(f.count, 25))
    put(f, x.POINTS, level * 0.7)
    put(f, x.BEST_REPLY_POINTS, best * 0.4)
    put(f, x.EXPECTED_REPLY_POINTS, expected)
    put(f, x.NEXT_CAN_SCORE, 2 * chance)
    put(f, x.BEST_FOLLOW_UP_POINTS, own * 0.4)


def _train_flags(f: Facts) -> int:
    planned = f.planned[f.inner] >> f.outer & 1
    as_planned = (f.train == OWN_TRAIN) & (f.plan_length > 0) & (f.plan_next == f.outer)
    at_end = (f.inner == f.plan_end) | (f.outer == f.plan_end)
    flags = 1 << x.TRAIN + f.train | as_planned << x.AS_PLANNED
    if planned and not as_planned:
        flags |= 1 << x.BREAKS_PLAN | at_end << x.TAKES_END_OF_PLAN
    return flags | (at_end & (planned == 0)) << x.WOULD_EXTEND_PLAN


def describe_choice(f: Facts) -> None:
    """Call `describe_turn` first."""
    f.inputs = f.turn_inputs
    _flip_tile(f)
    _assign_roles(f)
    _describe_suits(f)
    flags = _describe_hand(f) | 1 << x.KIND + f.kind
    flags |= 1 << x.OPENED_NUMBER + f.role[OPENED] * 6 // f.max_pip
    if f.role[BESIDE] == NO_SUIT:
        flags |= 1 << x.NOTHING_BESIDE
    else:
        flags |= 1 << x.BESIDE_NUMBER + f.role[BESIDE] * 6 // f.max_pip
    if f.kind != DRAW:
        flags |= (f.inner == f.outer) << x.IS_DOUBLE | f.covers_double << x.COVERS_DOUBLE
        flags |= (f.next_open >> f.covers & 1) << x.COVERED_STAYS_OPEN
        flags |= (f.wild[f.inner] >> f.outer & 1) << x.SPENDS_MATADOR
        if f.has_trains:
            flags |= _train_flags(f)
        if f.scores_ends:
            _describe_scoring(f)
    put_flags(f, x.CHOICE, flags)
    _flip_tile(f)
