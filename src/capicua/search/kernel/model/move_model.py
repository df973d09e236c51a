"""The move model's record, and its network of one hidden layer."""

from collections.abc import Callable
from typing import Annotated, Any

from llvmlite import ir  # type: ignore[import-untyped]

from capicua.search.kernel.intrinsics import intrinsic, types
from capicua.search.kernel.jit import Array
from capicua.search.kernel.model.features import FEATURES
from capicua.search.kernel.model.layers import Network
from capicua.search.kernel.rules.game import MAX_ACTIONS, PIPS, SEATS
from capicua.search.network.facts import Facts

HIDDEN = 16
# With the learned network, a seat's merit for a play is a weighted sum of these.
BY_NETWORK, BY_MODEL, LIKES_PIPS, LIKES_DOUBLES, LIKES_POINTS = range(5)
HABITS = 5
MEMO_SIZE, MEMO_PLAYS = 1 << 14, 6


class Model:
    """The weights, and scratch space."""

    weights: Annotated[Array[float], "f4", FEATURES + 1, HIDDEN]
    x: Annotated[Array[float], "f4", FEATURES]  # the features of one play
    merit: Annotated[Array[float], "f8", MAX_ACTIONS]  # of each play rated
    sharpness: float  # of the softmax over merit that other players are taken to follow
    random_share: float  # the share of their plays that are taken to be random
    work: int  # done so far, in the units of a search's budget

    # The same for all the plays of one turn
    unseen: Annotated[Array[int], "i4", PIPS]  # the tiles that the mover cannot see
    theirs: Annotated[Array[int], "i4", PIPS]  # those of them that the next player can hold
    held: int  # the suits in the mover's hand
    singles: int  # those of which it has one tile
    next_player: int
    partner: int
    previous: int
    pool: int  # how many tiles are in `unseen`
    next_pool: int  # and in `theirs`
    next_weight: float  # the pips that the next player is expected to hold

    learned: bool  # whether plays are rated by `habits`, and not by `weights` alone
    facts: Facts
    player: Network
    critic: Network
    habits: Annotated[Array[float], "f8", SEATS, HABITS]

    # The network's merits by hand and history, kept during one search. These come last, so that
    # a new model need not copy them.
    remembers: bool
    memo_key: Annotated[Array[int], "i8", MEMO_SIZE]
    memo: Annotated[Array[float], "f4", MEMO_SIZE, MEMO_PLAYS]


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
network: Callable[[Array[float], Array[float]], float] = intrinsic(
    lambda typing, features, weights: (types.float32(features, weights), _network)
)
