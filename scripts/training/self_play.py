"""Rounds of self-play in the kernel, and the gradients that they give.

The player's gradient is taken over all its choices. Each is valued by a critic that sees every
hand, and the one taken is corrected by what came of it. The critic learns that return, by TD(λ).
"""

import math
from typing import NamedTuple

import numba
import numpy as np

from capicua.search.kernel.intrinsics import below, mix
from capicua.search.kernel.model.critic import read_hidden
from capicua.search.kernel.model.equity import margin, utility
from capicua.search.kernel.model.layers import FIRST, LANES, THIRD, weigh_choice, weigh_turn
from capicua.search.kernel.model.learned import read_choice, read_turn
from capicua.search.kernel.model.policy import list_learned_choices, pick, rate_choices
from capicua.search.kernel.rules.dealing import deal
from capicua.search.kernel.rules.game import MAX_ACTIONS, NOBODY, SEATS
from capicua.search.kernel.rules.turns import apply
from capicua.search.network.facts import MOST_INPUTS
from scripts.training.gradients import add_inputs, backward, new_deltas

LAMBDA = 0.65
CORRECTION = 0.4
RANDOM_SHARE = 0.03
# A choice this unlikely has next to no gradient, so the critic is not asked about it.
NEGLIGIBLE = 0.005
# A smaller gradient is rounded at random to this or to nothing, which halves the work.
SMALL_GRADIENT = 0.008
# A match that is nearly decided makes rare outcomes very large.
LARGEST_RETURN = 4.0
MOST_ROWS = 4096
SAVED = THIRD + LANES - FIRST

TURN_INPUTS, INPUTS, CRITIC_INPUTS = range(3)
# Sums for the progress bar, and for scaling the output.
DECISIONS, CRITIC_ERROR, ENTROPY, LOGIT_SQUARES, LOGIT_GAINS, ROWS = range(6)

DECISION = np.dtype(
    [(name, "i8") for name in ("first", "stop", "taken", "side")]
    + [(name, "f8") for name in ("explored", "value")]
)


class Memory(NamedTuple):
    """One round: a row for each choice of each decision."""

    decisions: np.ndarray
    index: np.ndarray
    value: np.ndarray
    counts: np.ndarray
    sums: np.ndarray
    critic_sums: np.ndarray
    logit: np.ndarray
    chance: np.ndarray
    worth: np.ndarray
    deltas: np.ndarray
    ahead: np.ndarray
    totals: np.ndarray


def new_memory():
    rows = MOST_ROWS + MAX_ACTIONS
    return Memory(
        np.zeros(rows, DECISION),
        *(np.zeros((rows, MOST_INPUTS), kind) for kind in (np.int32, np.float32)),
        np.zeros((rows, 3), np.int64),
        *(np.zeros((rows, SAVED), np.float32) for _ in range(2)),
        *(np.zeros(rows) for _ in range(3)),
        new_deltas(),
        np.zeros(SEATS),
        np.zeros(ROWS + 1),
    )


jit = numba.njit(error_model="numpy")
inline = numba.njit(error_model="numpy", inline="always")


@inline
def _save_sums(network, saved, row):
    for at in range(SAVED):
        saved[row, at] = network.sums[FIRST + at]


@jit
def _rate(g, m, t, choices, memory, first):
    """Fill the rows from `first` on with each choice's inputs, logit and chance."""
    f, index, value, logit, chance = (
        m.facts,
        memory.index,
        memory.value,
        memory.logit,
        memory.chance,
    )
    read_turn(g, f, t)
    weigh_turn(m.player, f)
    weigh_turn(m.critic, f)
    best = -math.inf
    for row in range(first, first + choices.count):
        read_choice(g, f, choices.codes[row - first])
        logit[row] = weigh_choice(m.player, f)
        best = max(best, logit[row])
        _save_sums(m.player, memory.sums, row)
        memory.counts[row, TURN_INPUTS], memory.counts[row, INPUTS] = f.turn_inputs, f.inputs
        read_hidden(g, f, choices.codes[row - first])
        memory.counts[row, CRITIC_INPUTS] = f.inputs
        for at in range(f.inputs):
            index[row, at], value[row, at] = f.index[at], f.value[at]
    total = 0.0
    for row in range(first, first + choices.count):
        chance[row] = math.exp(logit[row] - best)
        total += chance[row]
    for row in range(first, first + choices.count):
        chance[row] /= total


@jit
def _decide(g, m, t, choices, memory, d, banked, bits):
    """Record one decision, and return its action. The critic values what is not yet `banked`."""
    f, chance, worth, count = m.facts, memory.chance, memory.worth, choices.count
    _rate(g, m, t, choices, memory, d.first)
    d.stop, d.side, d.taken = d.first + count, g.side[g.turn], d.first
    left = below(bits, 1 << 30) / (1 << 30)
    for row in range(d.first, d.stop):
        if left >= 0:
            d.taken, d.explored = row, (1 - RANDOM_SHARE) * chance[row] + RANDOM_SHARE / count
            left -= d.explored
    d.value = asked = 0.0
    for row in range(d.first, d.stop):
        worth[row] = math.nan
        if chance[row] > NEGLIGIBLE or row == d.taken:
            f.inputs = memory.counts[row, CRITIC_INPUTS]
            for at in range(f.turn_inputs, f.inputs):
                f.index[at], f.value[at] = memory.index[row, at], memory.value[row, at]
            worth[row] = weigh_choice(m.critic, f) + banked
            d.value, asked = d.value + chance[row] * worth[row], asked + chance[row]
            if row == d.taken:
                _save_sums(m.critic, memory.critic_sums, row)
    d.value /= asked
    return choices.codes[d.taken - d.first]


@jit
def _learn(d, error, temperature, bits, memory, player, critic):
    """Add one decision's gradients. `error` is its return less the critic's value."""
    logit, chance, worth, totals = memory.logit, memory.chance, memory.worth, memory.totals
    index, value, counts, deltas = memory.index, memory.value, memory.counts, memory.deltas
    backward(critic[0], critic[1], memory.critic_sums, d.taken, np.float32(error), deltas)
    add_inputs(critic[1][0], index, value, d.taken, 0, counts[d.taken, CRITIC_INPUTS], deltas, 0)

    totals[DECISIONS] += 1
    totals[CRITIC_ERROR] += error * error
    mean = asked = plain_mean = 0.0
    for row in range(d.first, d.stop):
        plain_mean += logit[row] / (d.stop - d.first)
    for row in range(d.first, d.stop):
        totals[ROWS] += 1
        totals[LOGIT_SQUARES] += (logit[row] - plain_mean) ** 2
        totals[ENTROPY] -= chance[row] * math.log(chance[row] + 1e-30)
        if row == d.taken:
            # Weighed by its odds, the choice taken stands for all of them.
            gain = (worth[row] + error - d.value) * (logit[row] - plain_mean)
            totals[LOGIT_GAINS] += gain / d.explored
            worth[row] += CORRECTION * error / d.explored
        if not math.isnan(worth[row]):
            worth[row] -= temperature * logit[row]
            mean, asked = mean + chance[row] * worth[row], asked + chance[row]
    turn = counts[d.first, TURN_INPUTS]
    for unit in range(deltas.shape[1]):
        deltas[3, unit] = 0
    for row in range(d.first, d.stop):
        delta = 0.0 if math.isnan(worth[row]) else chance[row] * (worth[row] - mean / asked)
        if abs(delta) < SMALL_GRADIENT:
            kept = (below(mix(bits, row), 1000) + 0.5) * SMALL_GRADIENT < 1000 * abs(delta)
            delta = math.copysign(SMALL_GRADIENT, delta) * kept
        if delta:
            backward(player[0], player[1], memory.sums, row, np.float32(delta), deltas)
            add_inputs(player[1][0], index, value, row, turn, counts[row, INPUTS], deltas, 0)
            for unit in range(deltas.shape[1]):
                deltas[3, unit] += deltas[0, unit]
    add_inputs(player[1][0], index, value, d.first, 0, turn, deltas, 3)


@jit
def train_rounds(table, m, other, mixing, seed, wanted, temperature, memory, player, critic):
    """Play until `wanted` decisions have been learned from.

    `mixing` is the share of rounds in which `other` takes some seats, and its noise. With no noise
    it is a frozen rival: it takes every side but one.
    """
    games, tiles, t, choices, stakes, odds, chances, swing = table
    g, ahead, (share, noise) = games[1], memory.ahead, mixing
    for _ in range(wanted):
        seed = mix(seed, 0)
        deal(games, tiles, seed)
        others = mix(seed, 1) if below(mix(seed, 2), 1000) < 1000 * share else 0
        own_side, count, rows = below(mix(seed, 3), g.sides), 0, 0
        while g.turn != NOBODY:
            side = g.side[g.turn]
            if rows > MOST_ROWS or (others >> g.turn & 1 if noise else side != own_side):
                rate_choices(g, other, t, choices)
                apply(g, pick(g, other, choices, noise))
                continue
            list_learned_choices(g, choices)
            action = choices.codes[0]
            if choices.count > 1:
                d, banked = memory.decisions[count], margin(g, stakes, side) / swing
                d.first = rows
                action = _decide(g, m, t, choices, memory, d, banked, mix(seed, 4 + count))
                count, rows = count + 1, d.stop
            apply(g, action)
        for side in range(g.sides):
            gain = utility(g, stakes, odds, side) - stakes.per_match * chances[side]
            ahead[side] = min(max(gain, -LARGEST_RETURN), LARGEST_RETURN)
        for at in range(count - 1, -1, -1):
            d = memory.decisions[at]
            error = ahead[d.side] - memory.worth[d.taken]
            trace = LAMBDA * min(memory.chance[d.taken] / d.explored, 1.0)
            ahead[d.side] = d.value + trace * error
            if g.sides == 2:
                ahead[1 - d.side] = -ahead[d.side]
            _learn(d, error, temperature, seed, memory, player, critic)
        wanted -= count
        if wanted <= 0:
            break


@jit
def paired_rounds(table, m, other, seed, leads):
    """Fill `leads` with the points by which `m` beats `other` on deals played from every side."""
    games, tiles, t, choices, stakes = table[:5]
    g = games[1]
    for row in range(len(leads)):
        for side in range(games[0].sides):
            deal(games, tiles, mix(seed, row))
            while g.turn != NOBODY:
                mover = m if g.side[g.turn] == side else other
                rate_choices(g, mover, t, choices)
                apply(g, pick(g, mover, choices, 0.0))
            leads[row] += margin(g, stakes, side) / g.sides
