"""A type for compiled code: `LANES` 32-bit integers that each operator works on at once.

It is LLVM's own vector type, which becomes AVX2, SSE or NEON as the processor allows, with the
same results. An integer beside it stands for that number in every lane. A comparison gives a mask:
-1 in the lanes where it holds, and 0 in the others. Sums wrap around, and `>>` brings in zeros.
"""

import operator
from collections.abc import Callable
from itertools import product
from typing import Any

import numba.extending
from llvmlite import ir  # type: ignore[import-untyped]

LANES = 16

types: Any = numba.types
extending: Any = numba.extending
cgutils: Any = numba.core.cgutils

Emit = Callable[..., Any]

_VECTOR = ir.VectorType(ir.IntType(32), LANES)
_WIDE = ir.VectorType(ir.IntType(64), LANES)


class _LanesType(types.Type):  # type: ignore[misc]
    pass


_LANES = _LanesType("Lanes")


@extending.register_model(_LanesType)
class _LanesModel(extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


def _operand(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    """An integer is copied to every lane, and an array gives its address."""
    if isinstance(kind, types.Array):
        data = context.make_array(kind)(context, builder, value).data
        return builder.bitcast(data, _VECTOR.as_pointer())
    if kind == _LANES:
        return value
    number = context.cast(builder, value, kind, types.int32)
    first = builder.insert_element(_VECTOR(None), number, number.type(0))
    return builder.shuffle_vector(first, first, _VECTOR(None))


def _generator(emit: Emit) -> Emit:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        pairs = zip(signature.args, args, strict=True)
        return emit(builder, *[_operand(context, builder, *pair) for pair in pairs])

    return generate


def _define(emit: Emit, *operators: Any) -> None:
    def typer(x: Any, y: Any) -> Any:
        fits = all(kind == _LANES or isinstance(kind, types.Integer) for kind in (x, y))
        return _LANES if fits and _LANES in (x, y) else None

    for each in operators:
        extending.type_callable(each)(lambda context: typer)
        for kinds in product((_LanesType, types.Integer), repeat=2):
            if _LanesType in kinds:
                extending.lower_builtin(each, *kinds)(_generator(emit))


def _comparison(sign: str) -> Emit:
    return lambda builder, x, y: builder.sext(builder.icmp_signed(sign, x, y), _VECTOR)


_define(ir.IRBuilder.and_, operator.and_, operator.iand)
_define(ir.IRBuilder.or_, operator.or_, operator.ior)
_define(ir.IRBuilder.xor, operator.xor, operator.ixor)
_define(ir.IRBuilder.add, operator.add, operator.iadd)
_define(ir.IRBuilder.sub, operator.sub, operator.isub)
_define(ir.IRBuilder.mul, operator.mul)
_define(ir.IRBuilder.shl, operator.lshift)
_define(ir.IRBuilder.lshr, operator.rshift)
_define(_comparison("=="), operator.eq)
_define(_comparison("<"), operator.lt)
_define(_comparison(">="), operator.ge)
_define(_comparison("!="), operator.ne)


def _function(emit: Emit, arity: int, result: Any = _LANES) -> Any:
    generate = _generator(emit)
    if arity == 1:
        return extending.intrinsic(lambda typing, x: (result(x), generate))
    return extending.intrinsic(lambda typing, x, y: (result(x, y), generate))


def _count(builder: Any, x: Any) -> Any:
    kind = ir.FunctionType(_VECTOR, [_VECTOR])
    ctpop = cgutils.get_or_insert_function(builder.module, kind, f"llvm.ctpop.v{LANES}i32")
    return builder.call(ctpop, [x])


def _scaled(builder: Any, x: Any, limit: Any) -> Any:
    wide = builder.mul(builder.zext(x, _WIDE), builder.zext(limit, _WIDE))
    return builder.trunc(builder.lshr(wide, _WIDE([32] * LANES)), _VECTOR)


def _any(builder: Any, x: Any) -> Any:
    bits = builder.bitcast(builder.icmp_signed("!=", x, _VECTOR(None)), ir.IntType(LANES))
    return builder.icmp_signed("!=", bits, bits.type(0))


def _store(builder: Any, address: Any, x: Any) -> Any:
    builder.store(x, address, align=4)
    return x


# These two take an array of `LANES` 32-bit integers.
load: Callable[[Any], Any] = _function(lambda builder, at: builder.load(at, align=4), 1)
store: Callable[[Any, Any], Any] = _function(_store, 2)
in_any_lane: Callable[[Any], bool] = _function(_any, 1, types.boolean)
# As in `intrinsics.py`, lane by lane.
count_bits_each: Callable[[Any], Any] = _function(_count, 1)
below_each: Callable[[Any, Any], Any] = _function(_scaled, 2)
