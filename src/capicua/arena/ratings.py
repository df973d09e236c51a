"""Bradley-Terry ratings on Elo's scale, with intervals that take a whole deal as one sample."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from capicua.arena.stats import Estimate, student

ELO = 400 / math.log(10)
MOST_STEPS = 100

Floats = NDArray[np.float64]


def fit_ratings(
    shares: Mapping[tuple[str, str], Sequence[float]], sides: int
) -> dict[str, Estimate]:
    """`shares[a, b]` is, for each deal, the part of its games that `a` won against a table of `b`.

    Each side wins in proportion to its bot's strength. The ratings average zero.
    """
    if sides == 2:
        # The other half is the same games again.
        shares = {(a, b): won for (a, b), won in shares.items() if a < b}
    pairs = sorted(shares)
    names = sorted({name for pair in pairs for name in pair})
    design = np.array([[(name == a) - (name == b) for name in names] for a, b in pairs], float)
    won = np.array([shares[pair] for pair in pairs]).T
    deals, even = len(won), 1 / sides
    # A part of an imagined level deal for each pair keeps a bot that wins every game finite.
    prior = 2 / len(names)
    rates = (won.sum(axis=0) + prior * even) / (deals + prior)
    strengths = _most_likely(design, rates, sides)

    # The sandwich estimate: how far each deal pulls the fit, with all its pairs together.
    chances = _chances(design, strengths, sides)
    pulls = (won - won.mean(axis=0)) @ design
    spread = pulls.T @ pulls * deals / (deals - 1)
    # The imagined deal was won or lost whole, so that deals which all agree still leave doubt.
    spread += design.T * prior * (even * (1 - chances) ** 2 + (1 - even) * chances**2) @ design
    inverse = _inverse_information(design, chances) / (deals + prior)
    errors = student(deals - 1) * np.sqrt(np.diag(inverse @ spread @ inverse))
    return {
        name: Estimate(*(_in_elo(each) for each in (mean, mean - error, mean + error)))
        for name, mean, error in zip(names, strengths, errors, strict=True)
    }


def _most_likely(design: Floats, rates: Floats, sides: int) -> Floats:
    """Newton's method, in steps short enough not to overshoot where the results are lopsided."""
    strengths = np.zeros(design.shape[1])
    for _ in range(MOST_STEPS):
        chances = _chances(design, strengths, sides)
        step = _inverse_information(design, chances) @ (design.T @ (rates - chances))
        longest = np.abs(design @ step).max()
        strengths += step / max(longest, 1)
        if longest < 1e-10:
            break
    return strengths


def _chances(design: Floats, strengths: Floats, sides: int) -> Floats:
    odds_against: Floats = (sides - 1) * np.exp(-design @ strengths)
    return 1 / (1 + odds_against)


def _inverse_information(design: Floats, chances: Floats) -> Floats:
    """Only differences of strength matter, so this is the inverse among those that sum to zero."""
    information = design.T * (chances * (1 - chances)) @ design
    mean = 1 / len(information)
    return np.linalg.inv(information + mean) - mean


def _in_elo(strength: float) -> float:
    # Rounded so that level bots tie exactly. Adding zero turns -0.0 into 0.0.
    return round(float(strength) * ELO, 6) + 0.0
