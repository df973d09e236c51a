"""Legal actions and what they do: `core.legal` and `core.round`, move for move."""

from capicua.search.kernel.intrinsics import lowest_bit, mix
from capicua.search.kernel.jit import compiled, entry, inlined
from capicua.search.kernel.rules.dealing import draw_tile
from capicua.search.kernel.rules.ends import (
    branch,
    end_kind,
    grow,
    make_oldest_double_due,
    open_ends,
    score_ends,
)
from capicua.search.kernel.rules.fit import can_play, fits, suit_at, suit_for, suits_at
from capicua.search.kernel.rules.game import (
    CALLING,
    CHAIN,
    CHAIN_START,
    CLAIM,
    CLAIMING,
    DRAW,
    DRAW_UNTIL_PLAYABLE,
    DRAWN,
    HIGHEST_DOUBLE,
    MUGGINS,
    PASS,
    PIPS,
    PLAYING,
    STOP,
    WORD,
    YIELD,
    Actions,
    Game,
    next_seat,
    take,
)
from capicua.search.kernel.rules.leads import best_claim, rank
from capicua.search.kernel.rules.matadors import is_matador, list_with_matadors
from capicua.search.kernel.rules.settle import award, block_winner, settle, weigh_lone_blank


@inlined
def _add(out: Actions, action: int) -> None:
    out.codes[out.count] = action
    out.count += 1


@compiled
def _list_leads(g: Game, out: Actions) -> None:
    claim = best_claim(g, g.turn) if g.by_double and not g.sporting else 0
    for high in range(g.max_pip + 1):
        for low in range(high + 1):
            if g.hand[g.turn, high] >> low & 1 and rank(g, high, low) >= claim:
                _add(out, high << 4 | low)
    if g.may_yield:
        _add(out, YIELD)


@compiled
def _repeats(g: Game, end: int, earlier: int) -> bool:
    """Whether a play on `end` comes to the same as on one of the ends `earlier`."""
    while earlier:
        other = lowest_bit(earlier)
        if g.pip[other] == g.pip[end] and end_kind(g, other) == end_kind(g, end):
            return True
        earlier &= earlier - 1
    return False


@inlined
def _list_plays(g: Game, out: Actions) -> bool:
    """True if there is none."""
    usable = rest = open_ends(g, g.turn)
    seen = 0
    while rest:
        end = lowest_bit(rest)
        rest &= rest - 1
        suit = suit_at(g, end)
        fitting = g.hand[g.turn, suit] + 0
        if seen >> suit & 1 and fitting and _repeats(g, end, usable & (1 << end) - 1):
            continue
        seen |= 1 << suit
        while fitting:
            _add(out, end << 8 | suit << 4 | lowest_bit(fitting))
            fitting &= fitting - 1
    return not out.count


@entry
def list_actions(g: Game, out: Actions) -> None:
    """Plays come first. Placements that come to the same are listed once."""
    out.count = 0
    if not g.ends:
        _list_leads(g, out)
        return
    if g.phase == CLAIMING:
        _add(out, CLAIM)
        _add(out, STOP)
        return
    may_wait = list_with_matadors(g, out) if g.matadors else _list_plays(g, out)
    if g.phase == CHAIN:
        _add(out, STOP)
    elif may_wait or g.draw_freely:
        spent = g.phase == CHAIN_START or (g.phase == DRAWN and g.draw != DRAW_UNTIL_PLAYABLE)
        if g.drawable and not spent:
            _add(out, DRAW)
        elif not out.count:
            _add(out, PASS)
    if g.phase == CALLING:
        _add(out, MUGGINS)


@compiled
def _go_out(g: Game, side: int, for_ends: int, bonus: int, point: int) -> None:
    if g.lone_blank:
        weigh_lone_blank(g)
    settle(g, side, for_ends, bonus, point)


@inlined
def _finish_points(g: Game, action: int, fits_both: bool) -> int:
    """`core.settle.finish_of`, as points."""
    if action >> 4 & 15 != action & 15:
        return g.la_e_lo if g.la_e_lo and fits_both and g.pip[0] != g.pip[1] else g.out_point
    if g.cruzada and fits_both:
        return g.cruzada
    return g.carroca if g.carroca else g.out_point


@compiled
def _end_chain(g: Game, seat: int) -> None:
    g.turn, g.phase, g.due = (seat + 1) % g.players, CHAIN_START, 0
    if g.turn != g.leader:
        return
    g.phase = PLAYING
    make_oldest_double_due(g)
    for step in range(g.players):
        if not g.size[(g.leader + step) % g.players]:
            _go_out(g, (g.leader + step) % g.players, 0, 0, g.out_point)
            return


@inlined
def _note_choice(g: Game, seat: int, inner: int, outer: int) -> None:
    """Keep what a play suggests about the hand, for the move model."""
    if g.ends:
        g.covered[seat] |= (inner != outer) << inner
        offered = 0 if g.has_centre else 1 << suit_at(g, 0) | 1 << suit_at(g, 1)
        g.skipped_double[seat] |= offered if inner != outer else 0
        g.declined[seat] |= offered & ~(1 << inner | 1 << outer)
    elif g.by_double and not g.sporting and g.lead_rule == HIGHEST_DOUBLE:
        g.undealt_doubles = -2 << inner if inner == outer else -1
    g.reopened[seat] |= g.opened[seat] & 1 << suit_for(g, outer)
    g.opened[seat] |= 1 << suit_for(g, outer) | (not g.ends) << suit_for(g, inner)
    # As in `core.evidence.exclusions`, the tile was the oldest that it could have been.
    older = max(g.ruled_out[seat, inner], g.ruled_out[seat, outer])
    older = 0 if g.matadors and is_matador(g, inner << 4 | outer) else older
    for suit in range(PIPS):
        g.ruled_out[seat, suit] -= g.ruled_out[seat, suit] > older


@inlined
def _play(g: Game, seat: int, action: int) -> None:
    inner, outer = action >> 4 & 15, action & 15
    take(g, seat, action)
    g.last_player, g.passes = seat, 0
    _note_choice(g, seat, inner, outer)
    bonus = point = 0
    if not g.size[seat]:
        g.holding -= 1
        fits_both = g.ends == 2 and fits(g, action, 1 - (action >> 8 & 1))
        capicua = g.capicua if fits_both and inner != outer else 0
        bonus = g.prize + capicua + g.chuchazo * (inner + outer == 0)
        point = _finish_points(g, action, fits_both)
    grow(g, action)
    if g.has_trains or g.has_toes:
        branch(g, action, seat)

    if g.phase == CHAIN_START or g.phase == CHAIN:
        g.phase = CHAIN
        if not g.size[seat]:
            _end_chain(g, seat)
    elif not g.size[seat] and not (g.both_out and g.size[seat ^ 2]):
        _go_out(g, g.side[seat], score_ends(g), bonus, point)
    elif g.claims:
        g.phase = CLAIMING
    else:
        g.phase = PLAYING
        if g.plays_again_after_double and inner == outer:
            return
        if g.has_trains:
            make_oldest_double_due(g)
        g.turn = next_seat(g, seat)
        award(g, seat, score_ends(g))


@compiled
def _pass(g: Game, seat: int) -> None:
    shared, due, bonus = g.shared, g.due, 0
    if g.opening_pass and g.laid == 1 and not g.passes and g.last_player == g.leader:
        bonus = g.opening_pass * (1 if g.doubled else 2)
    turn = next_seat(g, seat)
    could_play = g.pase_corrido and can_play(g, turn, open_ends(g, turn))
    if g.has_trains:
        g.shared |= 1 << seat
        if g.phase == CHAIN_START:
            _end_chain(g, seat)
            return
        make_oldest_double_due(g)
    g.passes = g.passes + 1 if shared == g.shared and due == g.due else 0
    g.turn, g.phase = turn, PLAYING
    if could_play and g.passes == g.holding - 1 and g.last_player == turn:
        bonus += g.pase_corrido
    award(g, g.last_player, bonus)
    if g.passes >= g.holding and not g.drawable:
        if g.lone_blank:
            weigh_lone_blank(g)
        settle(g, block_winner(g), 0, 0, 1)


@compiled
def _say(g: Game, seat: int, word: int) -> None:
    g.passes = 0
    if word == YIELD:
        g.turn = g.leader = seat ^ 2
        g.may_yield = False
        return
    if g.phase == CHAIN:
        _end_chain(g, seat)
        return
    following = rival = next_seat(g, seat)
    if g.side[rival] == g.side[seat]:
        rival = next_seat(g, rival)
    g.turn = seat if word == MUGGINS else following
    g.phase = CALLING if word == STOP and following == rival else PLAYING
    if word != STOP:
        points = score_ends(g)
        wronged = rival if word == CLAIM else g.last_player
        award(g, seat if points else wronged, points if points else g.false_call)


@entry
def apply(g: Game, action: int) -> None:
    """Take an action that is known to be legal."""
    seat, g.history = g.turn, mix(g.history, action)
    if action < WORD:
        _play(g, seat, action)
    elif action > PASS:
        _say(g, seat, action)
    else:
        # A drawn tile that stays in the hand may be of any suit but those that fit now.
        kept = 0 if g.phase == DRAWN else g.lacks[seat]
        shown = action == PASS or not g.draw_freely
        missing = suits_at(g, open_ends(g, seat)) if shown else 0
        g.lacks[seat] = kept | missing if shown else 0
        while missing:
            g.ruled_out[seat, lowest_bit(missing)] = g.size[seat]
            missing &= missing - 1
        g.no_matador = g.no_matador & ~(1 << seat) | (action == PASS) << seat
        if action == DRAW:
            draw_tile(g, seat)
            g.phase, g.plan_size[seat] = DRAWN, 0
        else:
            _pass(g, seat)
