"""The move model: it plays the rollouts, and says how likely a play was from a given hand."""

import math

import numpy as np

from capicua.search.kernel.intrinsics import below, mix
from capicua.search.kernel.jit import compiled, entry, inlined
from capicua.search.kernel.model.layers import weigh_choice, weigh_turn
from capicua.search.kernel.model.learned import read_choice, read_turn
from capicua.search.kernel.model.move_model import (
    BY_MODEL,
    BY_NETWORK,
    LIKES_DOUBLES,
    LIKES_PIPS,
    LIKES_POINTS,
    MEMO_PLAYS,
    MEMO_SIZE,
    Model,
    network,
)
from capicua.search.kernel.model.play_features import describe_play
from capicua.search.kernel.model.trail import Trail
from capicua.search.kernel.model.turn_features import describe_turn
from capicua.search.kernel.rules.ends import end_kind, score_ends
from capicua.search.kernel.rules.game import (
    CALLING,
    CLAIM,
    CLAIMING,
    DRAW,
    MUGGINS,
    NO_SCORING,
    STOP,
    WORD,
    Actions,
    Game,
    tile_of,
)
from capicua.search.kernel.rules.turns import list_actions

# Half of what the learned network takes to rate a play, in the units of a budget.
LEARNED_WORK = 10
# How much of the network's weight in a seat's habits the move model takes over, when it stands in.
STAND_IN = 0.5
# The best of several merits, each plus such noise, is a draw from their softmax.
_GUMBEL = -np.log(-np.log((np.arange(1024) + 0.5) / 1024))


@inlined
def list_choices(g: Game, out: Actions) -> None:
    """The legal actions that the model chooses among. It claims exactly what scores, never
    yields the lead, never breaks off a chain and never draws if it can play."""
    list_actions(g, out)
    if g.phase == CLAIMING:
        out.count, out.codes[0] = 1, CLAIM if score_ends(g) else STOP
    elif g.phase == CALLING and score_ends(g):
        out.count, out.codes[0] = 1, MUGGINS
    else:
        while out.count > 1 and out.codes[out.count - 1] >= WORD:
            out.count -= 1


@inlined
def list_learned_choices(g: Game, out: Actions) -> None:
    """The same, but the learned player also weighs drawing by choice."""
    list_choices(g, out)
    if (g.matadors or g.draw_freely) and out.codes[0] < WORD:
        plays = out.count
        list_actions(g, out)
        out.count = plays + (out.count > plays and out.codes[plays] == DRAW)


@compiled
def _rate_by_model(g: Game, m: Model, t: Trail, plays: Actions) -> None:
    describe_turn(g, m, t)
    for at in range(plays.count):
        if plays.codes[at] == DRAW:
            m.merit[at] = 0.0
        else:
            describe_play(g, m, t, plays.codes[at])
            m.merit[at] = network(m.x, m.weights)
    # Counting the ends, and having many of them, each make a play dearer to describe.
    each = 2 + (g.scoring != NO_SCORING) + (g.ends > 2) + (g.ends > 16)
    m.work += 1 + plays.count * each


@inlined
def _liking(g: Game, m: Model, play: int) -> float:
    """What the mover's habits add for the tile itself."""
    inner, outer = play >> 4 & 15, play & 15
    for_pips = m.habits[g.turn, LIKES_PIPS] * 3 * (inner + outer) / g.max_pip
    return for_pips + m.habits[g.turn, LIKES_DOUBLES] * (inner == outer)


@compiled
def _rate_by_habits(g: Game, m: Model, t: Trail, plays: Actions) -> None:
    seat, f = g.turn, m.facts
    if m.habits[seat, BY_MODEL]:
        _rate_by_model(g, m, t, plays)
    read_turn(g, f, t)
    weigh_turn(m.player, f)
    for at in range(plays.count):
        read_choice(g, f, plays.codes[at])
        merit = m.habits[seat, BY_NETWORK] * weigh_choice(m.player, f)
        merit += m.habits[seat, BY_MODEL] * m.merit[at]
        if plays.codes[at] != DRAW:
            merit += _liking(g, m, plays.codes[at])
            merit += m.habits[seat, LIKES_POINTS] * f.points / f.unit
        m.merit[at] = merit
    m.work += LEARNED_WORK * (1 + 2 * plays.count) * (1 + f.scores_ends)


@inlined
def _rate_remembering(g: Game, m: Model, t: Trail, plays: Actions) -> None:
    key = g.history + plays.count
    for pip in range(0, g.max_pip + 1, 2):
        key = mix(key, g.hand[g.turn, pip] << 16 | g.hand[g.turn, pip + 1])
    place = key & MEMO_SIZE - 1
    if m.memo_key[place] != key:
        _rate_by_habits(g, m, t, plays)
        m.memo_key[place] = key
        for at in range(plays.count):
            m.memo[place, at] = m.merit[at]
    for at in range(plays.count):
        m.merit[at] = m.memo[place, at]
    m.work += 2


@compiled
def rate(g: Game, m: Model, t: Trail, plays: Actions) -> None:
    """Fill `m.merit`. Merits have a spread of about 1."""
    t.steps = 0
    if not m.learned:
        _rate_by_model(g, m, t, plays)
    elif m.remembers and plays.count <= MEMO_PLAYS:
        _rate_remembering(g, m, t, plays)
    else:
        _rate_by_habits(g, m, t, plays)
    m.work += t.steps >> 1


@compiled
def rate_quickly(g: Game, m: Model, t: Trail, plays: Actions) -> None:
    """As `rate`, for a tenth of the work: the move model stands in for the network. A liking for
    points is left out, as only the network's facts count them."""
    t.steps = 0
    _rate_by_model(g, m, t, plays)
    weight = m.habits[g.turn, BY_MODEL] + STAND_IN * m.habits[g.turn, BY_NETWORK]
    for at in range(plays.count):
        m.merit[at] = weight * m.merit[at] + _liking(g, m, plays.codes[at])
    m.work += t.steps >> 1


@entry
def rate_choices(g: Game, m: Model, t: Trail, choices: Actions) -> None:
    if m.learned:
        list_learned_choices(g, choices)
    else:
        list_choices(g, choices)
    m.merit[0] = 0.0
    if choices.count > 1:
        rate(g, m, t, choices)


@inlined
def pick(g: Game, m: Model, plays: Actions, noise: float) -> int:
    """One of the rated plays: the best if `noise` is 0, and a draw from the softmax if it is 1.

    The noise follows from the seat, its hand's size and the tile, not from a stream. So players
    lean the same way in every line tried on one deal, and the lines differ less by chance.
    """
    bits = mix(g.rng, g.turn << 8 | g.size[g.turn])
    if (bits & 1023) < 1024 * m.random_share * noise:
        return plays.codes[below(bits, plays.count)]
    best, chosen = -math.inf, 0
    for at in range(plays.count):
        merit = m.merit[at] * m.sharpness + noise * _GUMBEL[mix(bits, plays.codes[at]) & 1023]
        chosen = at if merit > best else chosen
        best = max(best, merit)
    return plays.codes[chosen]


@inlined
def _alike(g: Game, a: int, b: int) -> bool:
    """`core.legal.play_kind`, for two plays of one tile."""
    if g.matadors and a & 15 == g.pip[a >> 8] and b & 15 == g.pip[b >> 8]:
        return True
    return a & 15 == b & 15 and end_kind(g, a >> 8) == end_kind(g, b >> 8)


@compiled
def chance_of_play(g: Game, m: Model, plays: Actions, play: int) -> float:
    """How likely the rated hand was to make `play`, on its end or an equivalent one."""
    best = m.merit[0]
    for at in range(plays.count):
        best = max(best, m.merit[at])
    total = share = 0.0
    for at in range(plays.count):
        odds = math.exp((m.merit[at] - best) * m.sharpness)
        total += odds
        other = plays.codes[at]
        if other == play or (tile_of(other) == tile_of(play) and _alike(g, other, play)):
            share = odds
    return (1 - m.random_share) * share / total + m.random_share / plays.count
