"""Samples the deals that could have led to what one seat has seen.

A deal puts each hidden tile in a slot: a place in a dealt hand, one particular draw, or a place
among the tiles that nobody has taken. A Metropolis chain moves tiles between slots. It never
leaves the deals that fit the passes, draws and opening, and it visits each in proportion to the
chance that the move model would have made the plays seen.
"""

from typing import Annotated

from capicua.search.kernel.counting import Model
from capicua.search.kernel.dealing import highest_double_seat, needs_redeal, shuffle_boneyard
from capicua.search.kernel.game import (
    NOBODY,
    SEATS,
    TILES,
    WORD,
    Actions,
    Games,
    Numbers,
    give,
)
from capicua.search.kernel.jit import Cells, compiled, entry, inlined
from capicua.search.kernel.machine import below, mix
from capicua.search.kernel.policy import chance_of_play, list_choices, rate
from capicua.search.kernel.trail import Trail
from capicua.search.kernel.turns import apply

# The games that the chain works on. Those from SPARE on are free for the search.
OPENING, SAMPLE, SPARE = range(3)
UNTAKEN = SEATS
# The weight of a deal that breaks a rule about whole hands. The chain may start in one.
RULED_OUT = 1e-100

Tally = Annotated[Cells[int], "i8", None, None]


class Chain:
    seat: int  # whose view it is
    weighted: bool
    dealt: bool  # rather than set up, so that the rule on redeals is evidence
    default_leader: int  # before a lead by the highest double, who has it if none was dealt
    points: int  # scored so far, by all sides

    slots: int
    taken: int  # the first slots, which are or were in a hand
    owner: Annotated[Cells[int], "i2", TILES]
    entered: Annotated[Cells[int], "i2", TILES]  # the number of actions before the tile came
    place: Annotated[Cells[int], "i2", TILES]  # in the boneyard, unless it was dealt
    # By owner and tile: between which moments the tile can have come.
    earliest: Annotated[Cells[int], "i2", SEATS + 1, 256]
    latest: Annotated[Cells[int], "i2", SEATS + 1, 256]

    tile: Annotated[Cells[int], "i2", TILES]
    kept: Annotated[Cells[int], "i2", TILES]
    weight: float
    sound: bool  # whether the deal last replayed broke no rule
    stride: float  # exchanges tried in one step
    dice: int


@inlined
def _fits(c: Chain, slot: int, tile: int) -> bool:
    owner, entered = c.owner[slot], c.entered[slot]
    return (c.earliest[owner, tile] <= entered) & (entered <= c.latest[owner, tile])


@entry
def arrange(c: Chain, queue: Numbers, came_from: Numbers) -> bool:
    """Find a first deal by augmenting paths, from the tiles in `c.kept`. False if there is none."""
    for slot in range(c.slots):
        c.tile[slot] = NOBODY
    for new in range(c.slots):
        for slot in range(c.slots):
            came_from[slot] = -2
        queue[0], head, tail, free = NOBODY, 0, 1, NOBODY
        while free == NOBODY:
            if head == tail:
                return False
            source = queue[head]
            head += 1
            tile = c.kept[new] if source == NOBODY else c.tile[source]
            for slot in range(c.slots):
                if came_from[slot] == -2 and _fits(c, slot, tile):
                    came_from[slot], queue[tail] = source, slot
                    tail += 1
                    if c.tile[slot] == NOBODY:
                        free = slot
                        break
        while came_from[free] != NOBODY:
            c.tile[free] = c.tile[came_from[free]]
            free = came_from[free]
        c.tile[free] = c.kept[new]
    for slot in range(c.slots):
        c.kept[slot] = c.tile[slot]
    return True


@inlined
def _exchange(c: Chain, dice: int) -> bool:
    """Swap two tiles or, since swaps alone cannot reach every deal, rotate three or four."""
    a, b = below(dice, c.taken), below(dice << 16, c.slots)
    first, second = c.tile[a], c.tile[b]
    if dice & 7:
        allowed = _fits(c, a, second) & _fits(c, b, first)
        c.tile[a], c.tile[b] = (second, first) if allowed else (first, second)
        return allowed & ((c.owner[a] != c.owner[b]) | (c.entered[a] != c.entered[b]))
    dice = mix(dice, 0)
    d = below(dice, c.slots)
    e = below(dice << 16, c.slots) if dice & 1 else d
    if a == b or a == d or a == e or b == d or b == e:  # noqa: SIM109
        return False
    third, last = c.tile[d], c.tile[e]
    allowed = _fits(c, b, first) & _fits(c, d, second) & _fits(c, a, last)
    if not (allowed and (d == e or _fits(c, e, third))):
        return False
    c.tile[e] = third
    c.tile[a], c.tile[b], c.tile[d] = last, first, second
    return True


@compiled
def _replay(
    c: Chain, history: Numbers, games: Games, m: Model, t: Trail, choices: Actions, least: float
) -> float:
    """Play the round so far from the deal in `c.tile`, into `games[SPARE]`, and return its
    weight. Gives up once that is below `least`."""
    games[SPARE] = games[OPENING]
    g = games[SPARE]
    for slot in range(c.slots):
        if c.place[slot] == NOBODY:
            give(g, c.owner[slot], c.tile[slot])
        else:
            g.boneyard[c.place[slot]] = c.tile[slot]
    wrong_leader = c.default_leader != NOBODY and highest_double_seat(g, c.default_leader) != g.turn
    c.sound = not (wrong_leader or (c.dealt and needs_redeal(g)))
    weight = 1.0 if c.sound else RULED_OUT
    m.work += 4 + (c.slots >> 3)
    for at in range(len(history)):
        action = history[at]
        if weight < least or g.turn == NOBODY:
            c.sound = False
            return 0.0
        if c.weighted and action < WORD and g.turn != c.seat:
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
    c.sound &= points == c.points
    return weight if points == c.points else weight * RULED_OUT


@entry
def step(c: Chain, history: Numbers, games: Games, m: Model, t: Trail, choices: Actions) -> bool:
    """Move the chain on, and leave its deal in `games[SAMPLE]` with fresh dice and a shuffled
    boneyard. False if the proposal was refused."""
    dice = c.dice = mix(c.dice, 0)
    changed, accepted = c.weight < 0, True
    tries = 1 + below(dice, int(2 * c.stride)) if c.taken else 0
    for attempt in range(tries):
        changed |= _exchange(c, mix(dice, attempt + 3))
    m.work += 2 + (tries >> 2)
    if changed:
        least = c.weight * (below(mix(dice, 1), 1 << 30) + 1) / (1 << 30)
        weight = _replay(c, history, games, m, t, choices, least)
        accepted = weight >= least
        if accepted:
            c.weight, games[SAMPLE] = weight, games[SPARE]
    for slot in range(c.slots):
        c.tile[slot] = c.kept[slot] = c.tile[slot] if accepted else c.kept[slot]
    g = games[SAMPLE]
    g.dice = mix(dice, 2)
    if g.drawable:
        shuffle_boneyard(g, g.drawn, g.drawn + c.slots - c.taken)
    return accepted


@entry
def burn_in(
    c: Chain, history: Numbers, games: Games, m: Model, t: Trail, choices: Actions, steps: int
) -> None:
    """Forget the first deal, and find the stride at which two proposals in five are accepted."""
    longest = 2.0 * c.taken + 1
    c.weight, c.stride, sound = -1.0, longest, False
    for done in range(steps + 5000):
        if done >= steps and sound:
            break
        accepted = step(c, history, games, m, t, choices)
        sound |= accepted and c.sound
        c.stride = min(max(c.stride * (1.09 if accepted else 0.94), 1.0), longest)


@entry
def count_holders(
    c: Chain,
    history: Numbers,
    games: Games,
    m: Model,
    t: Trail,
    choices: Actions,
    samples: int,
    tally: Tally,
) -> None:
    for _ in range(samples):
        step(c, history, games, m, t, choices)
        for slot in range(c.slots):
            tally[c.owner[slot], c.tile[slot]] += 1
