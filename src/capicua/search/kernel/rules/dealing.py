"""Dealing a first round."""

from capicua.search.kernel.intrinsics import below, count_bits, mix
from capicua.search.kernel.jit import compiled, entry, inlined
from capicua.search.kernel.rules.ends import grow
from capicua.search.kernel.rules.fit import set_end
from capicua.search.kernel.rules.game import (
    HIGHEST_HELD,
    SET_ASIDE,
    Game,
    Games,
    doubles_of,
    give,
    take,
)
from capicua.search.kernel.rules.leads import DOUBLE_RANK, best_claim, leader_by_double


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
    if not (g.needs_double or g.redeal_doubles):
        return False
    doubles = suit = 0
    for seat in range(g.players):
        doubles = max(doubles, count_bits(doubles_of(g, seat)))
        for pip in range(g.max_pip + 1 if g.redeal_suit else 0):
            suit = max(suit, count_bits(g.hand[seat, pip]))
    if g.needs_double:
        return doubles == 0
    return doubles >= g.redeal_doubles or 0 < g.redeal_suit <= suit


@inlined
def draw_tile(g: Game, seat: int) -> None:
    give(g, seat, g.boneyard[g.drawn])
    g.drawn += 1
    g.drawable = max(g.drawable - 1, 0)


@compiled
def _find_centre(g: Game, tiles: int) -> None:
    """Its holder lays it and plays first. Until somebody has it, everyone draws one."""
    pip = g.pip[0] + 0
    if g.centre_from == HIGHEST_HELD:
        pip = best_claim(g, leader_by_double(g)) - DOUBLE_RANK
    while True:
        for seat in range(g.players):
            if g.hand[seat, pip] >> pip & 1:
                take(g, seat, pip << 4 | pip)
                g.turn = g.leader = seat
                for end in range(g.ends):
                    set_end(g, end, pip)
                return
        for seat in range(min(g.players, tiles - g.drawn)):
            draw_tile(g, seat)


@entry
def deal(games: Games, tiles: int, seed: int) -> None:
    """Deal `games[1]` from `games[0]`, which has all of its `tiles` in the boneyard."""
    g = games[1]
    while True:
        games[1] = games[0]
        g.rng = seed
        shuffle_boneyard(g, 0, tiles)
        for seat in range(g.players):
            for _ in range(g.hand_size):
                give(g, seat, g.boneyard[g.drawn])
                g.drawn += 1
        g.turn = g.leader = leader_by_double(g) if g.by_double else roll(g, g.players)
        if not needs_redeal(g):
            break
        seed = g.rng
    if g.turned_up:
        tile = g.boneyard[g.drawn]
        draw_tile(g, 0)
        take(g, 0, tile)
        grow(g, tile)
    elif g.centre_from != SET_ASIDE:
        _find_centre(g, tiles)
