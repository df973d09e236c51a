"""`envs.encoding` again. Of the hidden tiles it reads only the observer's hand."""

from typing import Annotated

import numpy as np

from capicua.search.kernel.batch.episode import MATADORS, Episode, Settings, lacks
from capicua.search.kernel.batch.matches import score_of
from capicua.search.kernel.intrinsics import lowest_bit
from capicua.search.kernel.jit import Array, compiled, inlined
from capicua.search.kernel.rules.game import CALLING, NO_DRAW, NOBODY, WORD, Game, tile_of
from capicua.search.kernel.rules.matadors import is_matador

Observations = Annotated[Array[float], "f4", None, None]

END_FLAGS = 6


@inlined
def _tile_index(s: Settings, tile: int) -> int:
    high = tile >> 4
    return high * (high + 1) // 2 + (tile & 15) - s.first_tile


@inlined
def _place(g: Game, e: Episode, end: int) -> int:
    return (end - e.observer) % g.players if g.has_trains and end < g.players else end


@compiled
def action_index(g: Game, s: Settings, e: Episode, action: int) -> int:
    if action >= WORD:
        return s.tiles * s.places + action - WORD
    low_half_touches = action >> 4 & 15 < action & 15
    place = int(low_half_touches) if g.has_toes else _place(g, e, action >> 8)
    if g.matadors and low_half_touches and is_matador(g, action):
        place += s.most_ends
    return _tile_index(s, tile_of(action)) * s.places + place


@compiled
def _write_tiles(g: Game, s: Settings, e: Episode, out: Observations, row: int) -> int:
    """Each of these functions returns where the next part starts."""
    for high in range(g.max_pip + 1):
        lows = g.hand[e.observer, high] & (2 << high) - 1
        while lows:
            out[row, _tile_index(s, high << 4 | lowest_bit(lows))] = 1
            lows &= lows - 1
    for at in range(e.laid):
        tile = _tile_index(s, tile_of(e.tile[at]))
        out[row, s.tiles + tile] = 1
        out[row, 2 * s.tiles + tile] = at == e.laid - 1
        if e.laid_by[at] != NOBODY:
            out[row, (3 + (e.laid_by[at] - e.observer) % g.players) * s.tiles + tile] = 1
    return (3 + g.players) * s.tiles


@compiled
def _write_ends(g: Game, s: Settings, e: Episode, out: Observations, row: int, start: int) -> int:
    pips = g.max_pip + 1
    for end in range(g.ends):
        live, due = g.live >> end & 1, g.due >> end & 1
        if g.has_toes:
            at = start + due * pips + g.pip[end]
            out[row, at] = min(out[row, at] + float(np.float32(live / pips)), 1)
            continue
        at = start + _place(g, e, end) * (pips + END_FLAGS)
        out[row, at + g.pip[end]] = 1
        at += pips
        out[row, at] = ~e.tipped >> end & 1
        out[row, at + 1] = g.doubled >> end & 1
        out[row, at + 2] = g.shared >> end & 1 if g.has_trains and end < g.players else 0
        out[row, at + 3] = due
        # Only a spinner's tip sleeps, and only a train dies.
        out[row, at + (4 if g.has_spinner else 5)] = 1 - live
    return start + (2 * pips if g.has_toes else s.most_ends * (pips + END_FLAGS))


@compiled
def observe(g: Game, s: Settings, e: Episode, out: Observations, row: int) -> None:
    """Into a row of zeros."""
    voids = _write_ends(g, s, e, out, row, _write_tiles(g, s, e, out, row))
    players, pips = g.players, g.max_pip + 1
    seats = voids + players * pips
    phases = seats + 4 * players
    rest = phases + CALLING + 1
    for step in range(players):
        seat = (e.observer + step) % players
        for pip in range(pips):
            out[row, voids + step * pips + pip] = lacks(g, e, seat, pip)
        out[row, seats + step] = g.size[seat] / s.tiles
        out[row, seats + players + step] = min(score_of(g, s, g.side[seat]) / s.score_scale, 1)
        out[row, seats + 2 * players + step] = seat == g.turn
        out[row, seats + 3 * players + step] = seat == g.leader
        if g.matadors:
            out[row, rest + 4 + s.carry_ties + step] = lacks(g, e, seat, MATADORS)
    out[row, phases + g.phase] = 1
    out[row, rest] = 0 if g.draw == NO_DRAW else (s.shuffled - g.drawn) / s.tiles
    out[row, rest + 1] = min(g.passes / players, 1)
    out[row, rest + 2] = g.by_double
    out[row, rest + 3] = min(e.number / s.round_scale, 1)
    if s.carry_ties:
        out[row, rest + 4] = min(g.ties / s.ties_scale, 1)
