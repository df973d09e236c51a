"""Runs a network of four layers, most of whose inputs and units are zero.

Its weights are 32-bit floats in one block of memory, a row for each input of each layer in turn.
After the first layer, the last row is the bias. Sums are taken in a fixed order, and with no fused
multiply-add, so that every CPU agrees.
"""

from collections.abc import Callable
from typing import Annotated, Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import cgutils

from capicua.search.kernel.intrinsics import intrinsic, lowest_bit, types
from capicua.search.kernel.jit import Array, compiled, inlined
from capicua.search.network.facts import Facts

# A layer's width is a multiple of this: as many sums as stay in a CPU's registers.
LANES = 64
WIDEST = 256
# Where things are in `Network.sums`: a block that stays zero, what the turn's inputs add to the
# first layer, and the three hidden layers.
ZERO, TURN, FIRST, SECOND, THIRD = (WIDEST * block for block in range(5))


class Network:
    address: int  # of the weights, which must outlive this record
    inputs: int
    first: int  # the widths of the hidden layers; the third's is `LANES`
    second: int
    sums: Annotated[Array[float], "f4", THIRD + LANES]
    active: Annotated[Array[int], "i8", WIDEST // LANES]  # masks of a layer's units above zero
    index: Annotated[Array[int], "i4", WIDEST + 1]
    value: Annotated[Array[float], "f4", WIDEST + 1]


_INDEX, _VECTOR = ir.IntType(32), ir.VectorType(ir.FloatType(), LANES)


def _values(context: Any, builder: Any, signature: Any, args: Any) -> list[Any]:
    """An intrinsic's arguments, with each array as a pointer to its items."""
    return [
        value if kind == types.int64 else context.make_array(kind)(context, builder, value).data
        for kind, value in zip(signature.args, args, strict=True)
    ]


def _vector_at(builder: Any, items: Any, at: Any) -> Any:
    return builder.bitcast(builder.gep(items, [at]), _VECTOR.as_pointer())


def _add_rows_code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    values = _values(context, builder, signature, args)
    sums, start, into, address, width, index, value, first, stop = values
    table = builder.inttoptr(address, ir.FloatType().as_pointer())
    total = cgutils.alloca_once(builder, _VECTOR)  # type: ignore[no-untyped-call]
    builder.store(builder.load(_vector_at(builder, sums, start), align=4), total)
    with cgutils.for_range_slice(builder, first, stop, first.type(1)) as (at, _):
        row = builder.sext(builder.load(builder.gep(index, [at])), width.type)
        weights = builder.load(_vector_at(builder, table, builder.mul(row, width)), align=4)
        one = builder.insert_element(
            _VECTOR(None), builder.load(builder.gep(value, [at])), _INDEX(0)
        )
        spread = builder.shuffle_vector(one, one, ir.VectorType(_INDEX, LANES)(None))
        builder.store(builder.fadd(builder.load(total), builder.fmul(spread, weights)), total)
    builder.store(builder.load(total), _vector_at(builder, sums, into), align=4)
    return builder.bitcast(
        builder.fcmp_ordered(">", builder.load(total), _VECTOR(None)), first.type
    )


def _output_code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    sums, start, address = _values(context, builder, signature, args)
    table = builder.inttoptr(address, ir.FloatType().as_pointer())
    hidden = builder.load(_vector_at(builder, sums, start), align=4)
    above = builder.fcmp_ordered(">", hidden, _VECTOR(None))
    weights = builder.load(_vector_at(builder, table, start.type(0)), align=4)
    terms, width = builder.fmul(builder.select(above, hidden, _VECTOR(None)), weights), LANES
    while width := width // 2:
        halves = (ir.VectorType(_INDEX, width)(list(range(at, at + width))) for at in (0, width))
        terms = builder.fadd(*(builder.shuffle_vector(terms, terms, half) for half in halves))
    bias = builder.load(builder.gep(table, [start.type(LANES)]))
    return builder.fadd(builder.extract_element(terms, _INDEX(0)), bias)


# For `LANES` columns: sums[into:] = sums[start:] + the rows `index[first:stop]` of the table at
# `address`, each times its value. Returns a mask of the sums above zero.
_add_rows: Callable[..., int] = intrinsic(
    lambda typing, sums, start, into, address, width, index, value, first, stop: (
        types.int64(sums, *[types.int64] * 4, index, value, types.int64, types.int64),
        _add_rows_code,
    )
)
# relu(sums[start:]) @ the weights at `address`, plus the bias after them
_output: Callable[[Array[float], int, int], float] = intrinsic(
    lambda typing, sums, start, address: (
        types.float32(sums, types.int64, types.int64),
        _output_code,
    )
)


@inlined
def _first_layer(n: Network, f: Facts, start: int, into: int, first: int, stop: int) -> None:
    for at in range(0, n.first, LANES):
        n.active[at // LANES] = _add_rows(
            n.sums,
            start + at,
            into + at,
            n.address + 4 * at,
            n.first,
            f.index,
            f.value,
            first,
            stop,
        )


@inlined
def _next_layer(n: Network, source: int, rows: int, into: int, width: int, address: int) -> int:
    """Returns the address of the layer after."""
    count = 0
    for at in range(0, rows, LANES):
        units = n.active[at // LANES]
        while units:
            unit = at + lowest_bit(units)
            n.index[count], n.value[count] = unit, n.sums[source + unit]
            count, units = count + 1, units ^ 1 << unit - at
    n.index[count], n.value[count] = rows, 1.0
    for at in range(0, width, LANES):
        n.active[at // LANES] = _add_rows(
            n.sums, ZERO, into + at, address + 4 * at, width, n.index, n.value, 0, count + 1
        )
    return address + 4 * (rows + 1) * width


@compiled
def weigh_turn(n: Network, f: Facts) -> None:
    _first_layer(n, f, ZERO, TURN, 0, f.turn_inputs)


@compiled
def weigh_choice(n: Network, f: Facts) -> float:
    """The network's output. Call `weigh_turn` first."""
    _first_layer(n, f, TURN, FIRST, f.turn_inputs, f.inputs)
    address = _next_layer(n, FIRST, n.first, SECOND, n.second, n.address + 4 * n.inputs * n.first)
    return _output(n.sums, THIRD, _next_layer(n, SECOND, n.second, THIRD, LANES, address))
