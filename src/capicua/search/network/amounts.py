"""Scaling and storing a network's inputs. The kernel compiles this, as it does `encoding.py`."""

from capicua.search.network.facts import Facts
from capicua.search.structs import lowest_bit


def put(f: Facts, index: int, amount: float) -> None:
    f.index[f.inputs], f.value[f.inputs] = index, amount
    f.inputs += amount != 0


def put_flags(f: Facts, first: int, flags: int) -> None:
    at = f.inputs
    while flags:
        f.index[at], f.value[at] = first + lowest_bit(flags), 1.0
        at, flags = at + 1, flags & flags - 1
    f.inputs = at


def clamped(amount: float) -> float:
    return min(max(amount, -2.0), 2.0)


def class_of(count: int, exact: int, last: int) -> int:
    """A count as it is up to `exact`, and then in twos."""
    return min(min(count, exact) + (max(count - exact, 0) + 1) // 2, last)


def chance_of_none(wanted: int, pool: int, size: int) -> float:
    """Roughly, that `size` tiles from `pool` include none of the `wanted` ones."""
    miss, chance = max(1.0 - wanted / max(pool - 0.5 * (size - 1), 1.0), 0.0), 1.0
    for bit in range(4):
        chance *= miss if min(size, 15) >> bit & 1 else 1.0
        miss *= miss
    return chance
