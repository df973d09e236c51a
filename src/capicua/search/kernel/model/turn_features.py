"""The features that are the same for every play of a turn, and the counts that the rest need."""

import capicua.search.kernel.model.features as f
from capicua.search.kernel.intrinsics import count_bits
from capicua.search.kernel.jit import compiled
from capicua.search.kernel.model.move_model import Model
from capicua.search.kernel.model.trail import Trail, plan_train
from capicua.search.kernel.rules.game import Game, next_seat


@compiled
def describe_turn(g: Game, m: Model, t: Trail) -> None:
    seat = g.turn
    next_player = m.next_player = next_seat(g, seat)
    lacks = g.lacks[next_player]
    held = singles = doubles = tiles = pips = next_tiles = next_pips = 0
    for pip in range(g.max_pip + 1):
        mine = g.hand[seat, pip]
        unseen = m.unseen[pip] = g.unlaid[pip] & ~mine
        held |= (mine != 0) << pip
        singles |= (count_bits(mine) == 1) << pip
        doubles += mine >> pip & 1
        halves = count_bits(unseen) + (unseen >> pip & 1)
        tiles, pips = tiles + halves, pips + pip * halves
        theirs = m.theirs[pip] = unseen & ~lacks & (lacks >> pip & 1) - 1
        halves = count_bits(theirs) + (theirs >> pip & 1)
        next_tiles, next_pips = next_tiles + halves, next_pips + pip * halves
    previous = m.previous = seat - 1 if seat else g.players - 1
    m.partner = seat ^ 2 if g.sides < g.players else seat
    m.held, m.singles = held, singles
    m.pool, m.next_pool = tiles // 2, next_tiles // 2
    m.next_weight = g.size[next_player] * next_pips / max(m.next_pool, 1)
    fewest = min(g.size[next_player], g.size[previous])
    per_tile, per_pip = 1.0 / g.hand_size, 1.0 / g.max_pip
    m.x[f.BIAS] = 1.0
    m.x[f.OWN_TILES] = g.size[seat] * per_tile - 0.6
    m.x[f.NEXT_TILES] = g.size[next_player] * per_tile - 0.6
    m.x[f.RIVAL_NEARLY_OUT] = 2.0 / (1 + fewest) - 0.5
    m.x[f.NEARLY_OUT] = 2.0 / g.size[seat] - 0.5
    m.x[f.MORE_TILES_THAN_RIVAL] = min(max(g.size[seat] - fewest, -3), 3) * 0.4
    # How much heavier the hand is than a rival's is likely to be.
    heavier = (g.weight[seat] - 2 * fewest * pips / max(tiles, 1)) * per_pip * 0.5
    m.x[f.HEAVIER_THAN_RIVAL] = min(max(heavier, -2.0), 2.0)
    m.x[f.DRAWABLE] = min(g.drawable, 16) * 0.0625
    m.x[f.MORE_TILES_THAN_PARTNER] = min(max(g.size[seat] - g.size[m.partner], -3), 3) * 0.5
    m.x[f.DOUBLES_HELD] = min(doubles, 4) * 0.4
    m.x[f.OWN_WEIGHT] = min(g.weight[seat] * per_pip * per_tile * 2, 4.0) - 1.0
    m.x[f.NEXT_WEIGHT] = min(m.next_weight * per_pip * per_tile * 2, 4.0) - 1.0
    m.x[f.NEXT_POOL] = min(m.next_pool, 40) * 0.1 - 1.0
    if g.has_trains:
        plan_train(g, seat, t)
