"""The chance of winning a match from a score, between sides that play equally well."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from capicua.core.rules import Rules
from capicua.search.fast_paths import EXACT_RUNS
from capicua.search.kernel.jit import zeroed
from capicua.search.kernel.model.equity import (
    LIMIT,
    MOMENTS,
    RACE,
    ROUNDS,
    RUN,
    Stakes,
    match_chance,
)
from capicua.search.kernel.model.self_play import self_play
from capicua.search.kernel.model.trail import Trail
from capicua.search.kernel.rules.game import Actions, Game
from capicua.search.model import model_for
from capicua.search.packing import Records, copies, packed_rules, set_scores
from capicua.search.rollouts import first_deal

# The tiles dealt in the rounds that are played to learn how points fall: a few milliseconds.
SELF_PLAY_TILES = 14_000
# The longest race that is worked out, in average gains.
LONGEST_RACE = 40


class ScoreModel(NamedTuple):
    """How points fall under one set of rules."""

    kind: int
    swing: float
    """The root mean square of a side's lead over the average rival after one round."""
    unit: int
    odds: Records
    pace: float = 1
    """The points that a side takes in a round."""


def match_chances(rules: Rules, scores: Sequence[int], played: int = 0) -> tuple[float, ...]:
    """Each side's chance before a deal, with `played` rounds behind them. They add up to 1."""
    stakes, odds = _plain_stakes(rules, played)
    g = copies(packed_rules(rules), Game)[0]
    set_scores(g, scores)
    chances = [match_chance(g, stakes, odds, side) for side in range(rules.sides)]
    return tuple(chance / sum(chances) for chance in chances)


def stakes_for(
    rules: Rules, number: int, scores: Sequence[int], side: int
) -> tuple[Records, Records]:
    """What `side` plays round `number` for, scaled so that a usual swing is worth about 1.

    That is the match, with a little for points so that play stays sensible when it is decided.
    """
    stakes, odds = _plain_stakes(rules, number)
    swing = score_model(rules).swing
    g = copies(packed_rules(rules), Game)[0]
    set_scores(g, scores)
    chances = []
    for winner in (side, (side + 1) % rules.sides):
        g["points"] = 0
        g["points"][winner] = max(round(swing), 1)
        chances.append(match_chance(g, stakes, odds, side))
    slope = abs(chances[0] - chances[1]) / 2
    for_points = 0.002 + 0.05 * slope
    stakes["per_match"] = 1 / (slope + for_points)
    stakes["per_point"] = for_points / (slope + for_points) / swing
    return stakes, odds


def _plain_stakes(rules: Rules, played: int) -> tuple[Records, Records]:
    kind, swing, unit, odds, pace = score_model(rules)
    stakes, rounds = zeroed(Stakes)[0], rules.rounds or 1
    stakes["kind"], stakes["unit"], stakes["resets"] = kind, unit, rules.resets
    stakes["only_round"] = kind == ROUNDS and rounds == 1 and not rules.lowest_wins
    # A softmax with this spread is close to the chance that a normal total is the best.
    stakes["swing"], stakes["pace"] = 0.6 * swing, pace
    stakes["spread"] = 0.6 * swing * max(rounds - played, 0) ** 0.5 if kind == ROUNDS else 0
    stakes["per_rival"] = 1 / (rules.sides - 1)
    return stakes, odds


@lru_cache(maxsize=64)
def score_model(rules: Rules) -> ScoreModel:
    points, gains = _self_play(rules)
    leads = (points * rules.sides - points.sum(axis=1, keepdims=True)) / (rules.sides - 1)
    swing = max(float(np.sqrt(np.mean(leads**2))), 0.1)
    if not rules.target:
        return ScoreModel(ROUNDS, swing, 1, np.zeros((1, 1)))
    # Where one of two sides takes the points of a round, it is a race that the first to end loses.
    if rules.lowest_wins and (rules.sides > 2 or rules.payout == "penalty"):
        return ScoreModel(LIMIT, swing, 1, np.zeros((1, 1)), max(float(points.mean()), 0.1))
    if EXACT_RUNS.supports(rules):
        return ScoreModel(RUN, swing, 1, _runs(rules.sides, rules.target))
    return ScoreModel(RACE, swing, *_race(gains, rules))


def _self_play(rules: Rules) -> tuple[Records, Records]:
    """The points of some rounds by side, and each single score in them."""
    rounds = min(SELF_PLAY_TILES // (rules.players * rules.hand_size), 2000)
    points: Records = np.zeros((rounds // (3 if rules.has_centre else 1), rules.sides), np.int64)
    gains: Records = np.ones(8 * rounds, np.int64)
    arguments = (model_for(rules), zeroed(Trail)[0], zeroed(Actions)[0])
    found = self_play(*first_deal(rules), *arguments, points, gains)
    return points, gains[: max(found, 1)]


def _race(gains: Records, rules: Rules) -> tuple[int, Records]:
    """Let each side's gains arrive at random moments, independently of the others'. Where one
    side scores a round, the order of arrivals is then exactly that of rounds won."""
    unit = int(np.ceil(gains.mean() / 64))
    target = -(-(rules.target or 1) // unit)
    rows = min(target, int(LONGEST_RACE * gains.mean() / unit) + 1)
    sizes = np.bincount(np.minimum(-(-gains // unit), rows + 1), minlength=rows + 2) / len(gains)
    void = 1 - np.cumsum(sizes)[: rows + 1] if rules.lands_exactly else 0
    usual = rows * unit / gains.mean() + (6 if rules.lands_exactly else 1)
    moments = np.linspace(0, 1, MOMENTS) ** 2 * (usual + 6 * usual**0.5 + 4)
    # By the points needed: the chance of still needing some after so many gains.
    waiting = (np.arange(rows + 1) > 0).astype(float)
    odds, arrivals = np.zeros((rows + 1, MOMENTS)), np.exp(-moments)
    for count in range(1, int(2 * moments[-1]) + 10):
        odds += np.outer(waiting, arrivals)
        waiting = np.convolve(waiting, np.trim_zeros(sizes, "b"))[: rows + 1] + void * waiting
        arrivals = arrivals * moments / count
    odds[:, -1] = 0
    return unit, odds


def _runs(sides: int, target: int) -> Records:
    """A row for each score, where all go back to zero once every side has won a round."""

    @cache
    def chances(scores: tuple[int, ...]) -> Records:
        if all(scores):
            return np.full(sides, 1 / sides)
        if target in scores:
            return np.array(scores) // target
        wins = (tuple(s + (i == won) for i, s in enumerate(scores)) for won in range(sides))
        return sum(map(chances, wins)) / sides

    return np.array([chances(scores) for scores in product(range(target), repeat=sides)])
