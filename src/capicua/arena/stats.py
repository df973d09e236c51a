"""Intervals and a sequential test. A sample is always one deal, with all its games together."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean
from typing import NamedTuple

ALPHA = 0.05
_Z = NormalDist().inv_cdf(1 - ALPHA / 2)

# The bet sizes tried at once, as shares of the largest that cannot lose everything. Each suits a
# lead of a different size, and eight halvings reach leads that would take a million deals to see.
_BETS = tuple(sign * 0.95 / 2**halvings for sign in (1, -1) for halvings in range(9))


class Estimate(NamedTuple):
    """A mean and its 95% interval."""

    mean: float
    low: float
    high: float

    @property
    def error(self) -> float:
        """Half the interval's width."""
        return (self.high - self.low) / 2


def mean_of(samples: Sequence[float]) -> Estimate:
    """Student's interval, from two samples or more."""
    mean = fmean(samples)
    error = student(len(samples) - 1) * math.sqrt(_variance(samples) / len(samples))
    return Estimate(mean, mean - error, mean + error)


def rate_of(samples: Sequence[float]) -> Estimate:
    """Wilson's interval, on as many coin tosses as would vary the way these samples do."""
    rate, variance, count = fmean(samples), _variance(samples), len(samples)
    tosses = count * rate * (1 - rate) / variance if variance > 1e-12 else count
    pull = student(count - 1) ** 2 / tosses
    centre = (rate + pull / 2) / (1 + pull)
    error = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Estimate(rate, max(min(centre - error, rate), 0), min(max(centre + error, rate), 1))


class SequentialTest:
    """Tests whether a mean is zero, and may be read after every sample.

    It bets a fixed share of its wealth on each sample. If the mean is zero the bets are fair, and
    by Ville's inequality that wealth ever grows twentyfold in at most one run of twenty.
    """

    def __init__(self, bound: float) -> None:
        self._bound = bound
        self._wealth = [1.0] * len(_BETS)
        self.p_value = 1.0
        self.sign = 0
        """Which way the mean lies, once that is clear."""

    def add(self, sample: float) -> None:
        gain = max(-1.0, min(1.0, sample / self._bound))
        self._wealth = [
            min(wealth * (1 + bet * gain), 1e300)
            for wealth, bet in zip(self._wealth, _BETS, strict=True)
        ]
        wealth = fmean(self._wealth)
        if wealth * self.p_value > 1:
            self.p_value = 1 / wealth
            if self.p_value <= ALPHA:
                self.sign = 1 if max(zip(self._wealth, _BETS, strict=True))[1] > 0 else -1


def _variance(samples: Sequence[float]) -> float:
    mean = fmean(samples)
    return math.fsum((sample - mean) ** 2 for sample in samples) / (len(samples) - 1)


def student(degrees: int) -> float:
    """The 97.5% point of Student's t, by the Cornish-Fisher series: within 0.2% from three up."""
    if degrees < 3:
        return (12.706, 4.303)[degrees - 1]
    z = _Z
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return math.fsum(term / degrees**power for power, term in enumerate(terms))
