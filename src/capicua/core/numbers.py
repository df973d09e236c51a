"""Checks that a caller's value is a whole number."""

from operator import index
from typing import SupportsIndex


def whole(value: object, least: int, most: int) -> int | None:
    """`value` as an `int` if it is a whole number in that range, NumPy's included."""
    if isinstance(value, bool) or not (type(value) is int or isinstance(value, SupportsIndex)):
        return None
    try:
        number = index(value)
    except TypeError:
        return None
    return number if least <= number <= most else None
