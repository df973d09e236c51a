"""Dealing a first round."""

from capicua.search.kernel.intrinsics import below, count_bits, mix
from capicua.search.kernel.jit import compiled, entry, inlined
from capicua.search.kernel.rules.game import (
    FIVE_DOUBLES,
    NO_DOUBLE,
    NO_REDEAL,
    Game,
    Games,
    doubles_of,
    give,
)


@inlined
def roll(g: Game, limit: int) -> int:
    g.rng = mix(g.rng, 0)
    return below(g.rng, limit)


@inlined
def shuffle_boneyard(g: Game, first: int, stop: int) -> None:
    seed = g.rng = mix(g.rng, 0)
    for at in range(first, stop - 1):
        other = at + below(mix(seed, at + 1), stop - at)
        g.boneyard[at], g.boneyard[other] = g.boneyard[other], g.boneyard[at]


@compiled
def needs_redeal(g: Game) -> bool:
    if g.redeal == NO_REDEAL:
        return False
    most = 0
    for seat in range(g.players):
        most = max(most, count_bits(doubles_of(g, seat)))
    return (g.redeal == NO_DOUBLE and most == 0) or (g.redeal == FIVE_DOUBLES and most >= 5)


@compiled
def highest_double_seat(g: Game, otherwise: int) -> int:
    best = 0
    for seat in range(g.players):
        if doubles_of(g, seat) > best:
            best, otherwise = doubles_of(g, seat), seat
    return otherwise


@entry
def deal(games: Games, tiles: int, seed: int) -> None:
    """Deal `games[1]` from `games[0]`, which has all of its `tiles` in the boneyard."""
    while True:
        games[1] = games[0]
        g = games[1]
        g.rng = seed
        shuffle_boneyard(g, 0, tiles)
        for seat in range(g.players):
            for _ in range(g.hand_size):
                give(g, seat, g.boneyard[g.drawn])
                g.drawn += 1
        g.turn = g.leader = highest_double_seat(g, 0) if g.by_double else roll(g, g.players)
        if not needs_redeal(g):
            return
        seed = g.rng
