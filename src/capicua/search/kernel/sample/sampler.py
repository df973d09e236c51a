"""Samples the deals that could have led to what one seat has seen.

A deal puts each hidden tile in a slot: a place in a dealt hand, one particular draw, or a place
among the tiles that nobody has taken. A Metropolis chain moves tiles between slots. It never
leaves the deals that fit the passes, draws and opening, and it visits each in proportion to the
chance that the move model would have made the plays seen.
"""

from typing import Annotated

from capicua.search.kernel.intrinsics import below, mix
from capicua.search.kernel.jit import Array, compiled, entry, inlined
from capicua.search.kernel.model.move_model import Model
from capicua.search.kernel.model.policy import chance_of_play, list_choices, rate
from capicua.search.kernel.model.trail import Trail
from capicua.search.kernel.rules.dealing import needs_redeal, shuffle_boneyard
from capicua.search.kernel.rules.game import (
    NOBODY,
    SEATS,
    TILES,
    WORD,
    Actions,
    Games,
    Numbers,
    give,
)
from capicua.search.kernel.rules.leads import leader_by_double
from capicua.search.kernel.rules.turns import apply

# The games that the chain works on. Those from SPARE on are free for the search.
OPENING, SAMPLE, SPARE = range(3)
UNTAKEN = SEATS
# The weight of a deal that breaks a rule about whole hands. The chain may start in one.
RULED_OUT = 1e-100

Tally = Annotated[Array[int], "i8", None, None]


class Sampler:
    seat: int  # whose view it is
    weighted: bool
    dealt: bool  # rather than set up, so that the rule on redeals is evidence
    hidden_claim: bool  # a tile that has not been shown made the leader
    points: int  # scored so far, by all sides

    slots: int
    taken: int  # the first slots, which are or were in a hand
    owner: Annotated[Array[int], "i2", TILES]
    entered: Annotated[Array[int], "i2", TILES]  # the number of actions before the tile came
    place: Annotated[Array[int], "i2", TILES]  # in the boneyard, unless it was dealt
    # By owner and tile: between which moments the tile can have come.
    earliest: Annotated[Array[int], "i2", SEATS + 1, 256]
    latest: Annotated[Array[int], "i2", SEATS + 1, 256]

    tile: Annotated[Array[int], "i2", TILES]  # by slot
    kept: Annotated[Array[int], "i2", TILES]  # the last deal accepted
    weight: float
    valid: bool  # whether the deal last replayed broke no rule
    stride: float  # exchanges tried in one step
    rng: int


@inlined
def _fits(s: Sampler, slot: int, tile: int) -> bool:
    owner, entered = s.owner[slot], s.entered[slot]
    return (s.earliest[owner, tile] <= entered) & (entered <= s.latest[owner, tile])


@entry
def arrange(s: Sampler, queue: Numbers, came_from: Numbers) -> bool:
    """Find a first deal by augmenting paths, from the tiles in `s.kept`. False if there is none."""
    for slot in range(s.slots):
        s.tile[slot] = NOBODY
    for new in range(s.slots):
        for slot in range(s.slots):
            came_from[slot] = -2
        queue[0], head, tail, free = NOBODY, 0, 1, NOBODY
        while free == NOBODY:
            if head == tail:
                return False
            source = queue[head]
            head += 1
            tile = s.kept[new] if source == NOBODY else s.tile[source]
            for slot in range(s.slots):
                if came_from[slot] == -2 and _fits(s, slot, tile):
                    came_from[slot], queue[tail] = source, slot
                    tail += 1
                    if s.tile[slot] == NOBODY:
                        free = slot
                        break
        while came_from[free] != NOBODY:
            s.tile[free] = s.tile[came_from[free]]
            free = came_from[free]
        s.tile[free] = s.kept[new]
    for slot in range(s.slots):
        s.kept[slot] = s.tile[slot]
    return True


@inlined
def _exchange(s: Sampler, bits: int) -> bool:
    """Swap two tiles or, since swaps alone cannot reach every deal, rotate three or four."""
    a, b = below(bits, s.taken), below(bits << 16, s.slots)
    first, second = s.tile[a], s.tile[b]
    if bits & 7:
        allowed = _fits(s, a, second) & _fits(s, b, first)
        s.tile[a], s.tile[b] = (second, first) if allowed else (first, second)
        return allowed & ((s.owner[a] != s.owner[b]) | (s.entered[a] != s.entered[b]))
    bits = mix(bits, 0)
    d = below(bits, s.slots)
    e = below(bits << 16, s.slots) if bits & 1 else d
    if a == b or a == d or a == e or b == d or b == e:  # noqa: SIM109
        return False
    third, last = s.tile[d], s.tile[e]
    allowed = _fits(s, b, first) & _fits(s, d, second) & _fits(s, a, last)
    if not (allowed and (d == e or _fits(s, e, third))):
        return False
    s.tile[e] = third
    s.tile[a], s.tile[b], s.tile[d] = last, first, second
    return True


@compiled
def _replay(
    s: Sampler, history: Numbers, games: Games, m: Model, t: Trail, choices: Actions, least: float
) -> float:
    """Play the round so far from the deal in `s.tile`, into `games[SPARE]`, and return its
    weight. Gives up once that is below `least`."""
    games[SPARE] = games[OPENING]
    g = games[SPARE]
    for slot in range(s.slots):
        if s.place[slot] == NOBODY:
            give(g, s.owner[slot], s.tile[slot])
        else:
            g.boneyard[s.place[slot]] = s.tile[slot]
    wrong_leader = s.hidden_claim and leader_by_double(g) != g.leader
    s.valid = not (wrong_leader or (s.dealt and needs_redeal(g)))
    weight = 1.0 if s.valid else RULED_OUT
    m.work += 4 + (s.slots >> 3)
    for at in range(len(history)):
        action = history[at]
        if weight < least or g.turn == NOBODY:
            s.valid = False
            return 0.0
        if s.weighted and action < WORD and g.turn != s.seat:
            list_choices(g, choices)
            if choices.count > 1:
                rate(g, m, t, choices)
                weight *= chance_of_play(g, m, choices, action)
                m.work += choices.count
        apply(g, action)
        m.work += 1
    # A pase corrido, paid or not, shows whether its player can go on.
    points = 0
    for side in range(g.sides):
        points += g.points[side]
    s.valid &= points == s.points
    return weight if points == s.points else weight * RULED_OUT


@entry
def step(s: Sampler, history: Numbers, games: Games, m: Model, t: Trail, choices: Actions) -> bool:
    """Move the chain on, and leave its deal in `games[SAMPLE]` with a new `rng` and a shuffled
    boneyard. False if the proposal was refused."""
    bits = s.rng = mix(s.rng, 0)
    changed, accepted = s.weight < 0, True
    tries = 1 + below(bits, int(2 * s.stride)) if s.taken else 0
    for attempt in range(tries):
        changed |= _exchange(s, mix(bits, attempt + 3))
    m.work += 2 + (tries >> 2)
    if changed:
        least = s.weight * (below(mix(bits, 1), 1 << 30) + 1) / (1 << 30)
        weight = _replay(s, history, games, m, t, choices, least)
        accepted = weight >= least
        if accepted:
            s.weight, games[SAMPLE] = weight, games[SPARE]
    for slot in range(s.slots):
        s.tile[slot] = s.kept[slot] = s.tile[slot] if accepted else s.kept[slot]
    g = games[SAMPLE]
    g.rng = mix(bits, 2)
    if g.drawable:
        shuffle_boneyard(g, g.drawn, g.drawn + s.slots - s.taken)
    return accepted


@entry
def burn_in(
    s: Sampler, history: Numbers, games: Games, m: Model, t: Trail, choices: Actions, steps: int
) -> None:
    """Forget the first deal, and find the stride at which two proposals in five are accepted."""
    longest = 2.0 * s.taken + 1
    s.weight, s.stride, valid = -1.0, longest, False
    for done in range(steps + 5000):
        if done >= steps and valid:
            break
        accepted = step(s, history, games, m, t, choices)
        valid |= accepted and s.valid
        s.stride = min(max(s.stride * (1.09 if accepted else 0.94), 1.0), longest)


@entry
def count_holders(
    s: Sampler,
    history: Numbers,
    games: Games,
    m: Model,
    t: Trail,
    choices: Actions,
    samples: int,
    tally: Tally,
) -> None:
    for _ in range(samples):
        step(s, history, games, m, t, choices)
        for slot in range(s.slots):
            tally[s.owner[slot], s.tile[slot]] += 1
