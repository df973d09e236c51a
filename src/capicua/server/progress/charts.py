"""Where a chart's marks go, as percentages of its box. The template draws them."""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Chart(NamedTuple):
    points: list[tuple[float, float]]
    """From the left, and from the top."""
    low: int
    high: int


def line_chart(values: Sequence[float], step: int) -> Chart:
    """Its scale ends at multiples of `step`."""
    high = math.ceil(max(values) / step) * step
    return _chart(values, min(math.floor(min(values) / step) * step, high - step), high)


def signed_chart(values: Sequence[float], step: int) -> Chart:
    """With zero in the middle."""
    high = max(math.ceil(max(map(abs, values)) / step), 1) * step
    return _chart(values, -high, high)


def _chart(values: Sequence[float], low: int, high: int) -> Chart:
    points = [
        (round(100 * (n + 0.5) / len(values), 1), round(100 * (high - value) / (high - low), 1))
        for n, value in enumerate(values)
    ]
    return Chart(points, low, high)
