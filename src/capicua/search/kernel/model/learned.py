"""The learned player's inputs, from a `Game`. They read the mover's hand and the table alone."""

import capicua.search.network.amounts as plain_amounts
import capicua.search.network.drawing as plain_drawing
import capicua.search.network.encoding as plain_encoding
import capicua.search.network.facts as facts
from capicua.search.kernel.intrinsics import count_bits, lowest_bit
from capicua.search.kernel.jit import compiled, compiled_copies, inlined
from capicua.search.kernel.model.trail import Trail, plan_train
from capicua.search.kernel.rules.ends import (
    branch,
    count_of,
    grow,
    make_oldest_double_due,
    open_ends,
    score_ends,
)
from capicua.search.kernel.rules.fit import set_end, suit_at, suit_for, suits_at
from capicua.search.kernel.rules.game import SEATS, WORD, Game
from capicua.search.network.facts import OTHERS, ROWS, Facts

_copies = compiled_copies(
    (plain_amounts, plain_drawing, plain_encoding),
    ("describe_draws", "describe_turn", "describe_choice"),
    count_bits=count_bits,
    lowest_bit=lowest_bit,
)
_describe_turn, _describe_choice = _copies["describe_turn"], _copies["describe_choice"]
put, put_flags = _copies["put"], _copies["put_flags"]


@inlined
def seat_after(g: Game, steps: int) -> int:
    seat = g.turn + steps
    return seat if seat < g.players else seat - g.players


@compiled
def _read_trains(g: Game, f: Facts, t: Trail) -> None:
    seat = g.turn
    plan_train(g, seat, t)
    for pip in range(g.max_pip + 1):
        f.planned[pip] = t.tiles[pip]
    f.plan_length = g.plan_size[seat] - 1
    f.plan_next, f.plan_end = g.plan[seat, min(f.plan_length, 1)], g.plan[seat, f.plan_length]
    f.own_marked, f.next_marked = g.shared >> seat & 1 == 1, g.shared >> seat_after(g, 1) & 1 == 1


@compiled
def read_turn(g: Game, f: Facts, t: Trail) -> None:
    seat = g.turn
    for pip in range(g.max_pip + 1):
        f.hand[pip], f.unseen[pip] = g.hand[seat, pip], g.unlaid[pip] & ~g.hand[seat, pip]
    f.own_size, f.own_opened, f.drawable = g.size[seat], g.opened[seat], g.drawable
    f.undealt_doubles = g.undealt_doubles
    f.leader = g.leader - seat + (g.players if g.leader < seat else 0)
    f.highest_rival, f.lowest_rival = 0, 1 << 60
    for side in range(g.sides):
        score = g.scores[side] + g.points[side]
        if side == g.side[seat]:
            f.score = score
        else:
            f.highest_rival, f.lowest_rival = (
                max(f.highest_rival, score),
                min(f.lowest_rival, score),
            )
    for other in range(OTHERS):
        if f.step[other]:
            at = seat_after(g, f.step[other])
            f.size[other], f.opened[other] = g.size[at], g.opened[at]
            f.reopened[other], f.covered[other] = g.reopened[at], g.covered[at]
            f.declined[other], f.skipped_double[other] = g.declined[at], g.skipped_double[at]
            for suit in range(g.max_pip + 1):
                f.ruled_out[other * ROWS + suit] = g.ruled_out[at, suit]
    if g.has_trains:
        _read_trains(g, f, t)
    _describe_turn(f)


@compiled
def _read_offers(g: Game, f: Facts) -> None:
    before = g.ends, g.live, g.grown, g.doubled, g.waiting, g.spinners
    ends = g.live
    while ends:
        end, ends = lowest_bit(ends), ends & ends - 1
        number, suit = g.pip[end], suit_at(g, end)
        replies = g.unlaid[suit] + 0
        while replies:
            outer, replies = lowest_bit(replies), replies & replies - 1
            grow(g, end << 8 | suit << 4 | outer)
            tile = max(suit, outer) << 4 | min(suit, outer)
            f.offers[tile] = max(f.offers[tile], score_ends(g))
            g.ends, g.live, g.grown, g.doubled, g.waiting, g.spinners = before
        set_end(g, end, number)


@inlined
def _read_play(g: Game, f: Facts, action: int) -> None:
    """Lay the tile, look at the table, and take it back."""
    seat, end, inner, outer = g.turn, action >> 8, action >> 4 & 15, action & 15
    f.kind, f.inner, f.outer = facts.PLAY if g.ends else facts.LEAD, inner, outer
    f.covers = suit_at(g, end) if g.ends else suit_for(g, inner)
    f.covers_double = g.doubled >> end & 1 == 1
    f.train = facts.MEXICAN_TRAIN if end == g.players else facts.OTHER_TRAIN
    f.train = facts.OWN_TRAIN if end == seat else f.train
    before = g.ends, g.live, g.grown, g.doubled, g.waiting, g.spinners, g.due, g.shared
    number, since, rows = g.pip[end], g.since[min(end, SEATS)], (g.unlaid[inner], g.unlaid[outer])
    g.unlaid[inner] &= ~(1 << outer)
    g.unlaid[outer] &= ~(1 << inner)
    g.laid += 1
    grow(g, action)
    if g.has_trains or g.has_toes:
        branch(g, action, seat)
    f.own_open = suits_at(g, open_ends(g, seat))
    if g.has_trains:
        make_oldest_double_due(g)
    f.next_open = suits_at(g, open_ends(g, seat_after(g, 1))) if g.has_trains else f.own_open
    if f.scores_ends:
        f.points, f.count = score_ends(g), count_of(g)
        _read_offers(g, f)
    g.ends, g.live, g.grown, g.doubled, g.waiting, g.spinners, g.due, g.shared = before
    g.laid, g.since[min(end, SEATS)] = g.laid - 1, since
    g.unlaid[inner], g.unlaid[outer] = rows
    set_end(g, end, number)


@compiled
def read_choice(g: Game, f: Facts, action: int) -> None:
    """A play, or drawing by choice. Call `read_turn` first."""
    if action < WORD:
        _read_play(g, f, action)
    else:
        ends = open_ends(g, g.turn)
        f.kind, f.outer, f.covers = (
            facts.DRAW,
            g.pip[lowest_bit(ends)],
            suit_at(g, lowest_bit(ends)),
        )
        f.next_open = f.own_open = suits_at(g, ends)
    _describe_choice(f)
