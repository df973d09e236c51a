"""The few machine instructions that Numba has no name for."""

from collections.abc import Callable
from typing import Any

import numba.extending
from llvmlite import ir  # type: ignore[import-untyped]

types: Any = numba.types
intrinsic: Any = numba.extending.intrinsic


def _on_integers(emit: Callable[..., Any], arity: int) -> Any:
    signature = types.int64(*[types.int64] * arity)

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return emit(builder, *args)

    if arity == 1:
        return intrinsic(lambda typing, x: (signature, generate))
    return intrinsic(lambda typing, x, y: (signature, generate))


def _splitmix(builder: Any, x: Any, y: Any) -> Any:
    """Written out here because Numba's own signed arithmetic may not overflow."""
    word = x.type
    z = builder.add(x, builder.mul(builder.add(y, word(1)), word(0x9E3779B97F4A7C15)))
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        z = builder.mul(builder.xor(z, builder.lshr(z, word(shift))), word(factor))
    return builder.xor(z, builder.lshr(z, word(31)))


def _scaled(builder: Any, x: Any, limit: Any) -> Any:
    half = x.type(32)
    return builder.lshr(builder.mul(builder.lshr(x, half), limit), half)


count_bits: Callable[[int], int] = _on_integers(lambda builder, x: builder.ctpop(x), 1)
lowest_bit: Callable[[int], int] = _on_integers(
    lambda builder, x: builder.cttz(x, ir.IntType(1)(0)), 1
)
# 64 random-looking bits from two numbers: both the hash and the random generator.
mix: Callable[[int, int], int] = _on_integers(_splitmix, 2)
# Such bits as a number from 0 up to a limit.
below: Callable[[int, int], int] = _on_integers(_scaled, 2)
