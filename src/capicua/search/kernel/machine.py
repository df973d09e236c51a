"""The few machine instructions that Numba has no name for."""

from collections.abc import Callable
from typing import Any

import numba.extending
from llvmlite import ir  # type: ignore[import-untyped]

from capicua.search.kernel.jit import Cells

types: Any = numba.types
intrinsic: Any = numba.extending.intrinsic

FEATURES = 64
HIDDEN = 16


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


def _network(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """One vector operation a feature. The order of the sums is fixed, so every CPU agrees."""
    inputs, weights = (
        context.make_array(kind)(context, builder, value).data
        for kind, value in zip(signature.args, args, strict=True)
    )
    index, vector = ir.IntType(32), ir.VectorType(ir.FloatType(), HIDDEN)
    rows = builder.bitcast(weights, vector.as_pointer())

    def row(at: int) -> Any:
        return builder.load(builder.gep(rows, [index(at)]), align=4)

    def total(terms: list[Any]) -> Any:
        half = len(terms) // 2
        return builder.fadd(total(terms[:half]), total(terms[half:])) if half else terms[0]

    def weighed(at: int) -> Any:
        one = builder.insert_element(
            vector(None), builder.load(builder.gep(inputs, [index(at)])), index(0)
        )
        spread = builder.shuffle_vector(one, one, ir.VectorType(index, HIDDEN)(None))
        return builder.fmul(spread, row(at))

    hidden = total([weighed(at) for at in range(FEATURES)])
    active = builder.select(builder.fcmp_ordered(">", hidden, vector(None)), hidden, vector(None))
    output = builder.fmul(active, row(FEATURES))
    return total([builder.extract_element(output, index(at)) for at in range(HIDDEN)])


# relu(features @ weights[:-1]) @ weights[-1]
network: Callable[[Cells[float], Cells[float]], float] = intrinsic(
    lambda typing, features, weights: (types.float32(features, weights), _network)
)
