"""Ways to reach positions: by script, by random play, and by moving the hidden tiles."""

import random
from dataclasses import replace
from typing import Literal, get_args, get_origin

from capicua import VARIANTS, Round, RulesError, rules
from capicua.core.evidence import exclusions
from capicua.core.masks import BIT
from capicua.core.rules import OPTIONS

NUMBERS = {
    "players": [2, 3, 4, 4, 6, 8],
    "hand_size": [1, 3, 5, 7, 9, 14],
    "reserve": [1, 2],
    "target": [None, 3, 30],
    "rounds": [1, 2, 3],
    "prizes": [(50, 25)],
}


def play(state, actions):
    """`state` after the actions, written with spaces between them."""
    for action in actions.split():
        state = state.apply(action)
    return state


def legal(state):
    return sorted(map(str, state.legal_actions()))


def pips(round_):
    return [end.pip for end in round_.ends]


def random_states(state, seed):
    """Every state of a random round or match, from `state` to its end."""
    rng = random.Random(seed)
    yield state
    while state.turn is not None:
        state = state.apply(rng.choice(state.legal_actions()))
        yield state


def play_out(state, seed):
    *_, last = random_states(state, seed)
    return last


def blocked(game, hands, line="[6|6]", **position):
    """The round once everyone has passed. No hand may match the line."""
    round_ = Round.setup(game, hands, line=line, **position)
    while round_.result is None:
        round_ = round_.apply("pass")
    return round_


def house_rules(seed):
    """A preset with a few options changed at random, as far as they go together."""
    rng = random.Random(seed)
    name, options = VARIANTS[seed % len(VARIANTS)], {}
    for option in rng.sample(sorted(OPTIONS), 12):
        kind = OPTIONS[option]
        values = get_args(kind) if get_origin(kind) is Literal else NUMBERS.get(option, [0, 25])
        trial = options | {option: rng.choice([False, True] if kind is bool else values)}
        try:
            rules(name, **trial)
        except RulesError:
            continue
        options = trial
    return rules(name, **options)


def swap_hidden(round_, seat, seed):
    """The same round with the tiles that `seat` cannot see dealt out afresh.

    No hand gets a tile that its passes have ruled out, so the history still fits.
    """
    rng, view = random.Random(seed), round_.view(seat)
    slots = [
        (other, ruled_out)
        for other, hand in enumerate(exclusions(view))
        for ruled_out in hand
        if other != seat
    ]
    tiles = [tile for other, hand in enumerate(round_.hands) if other != seat for tile in hand]
    tiles += [tile for tile in view.unseen if tile not in tiles]

    def allowed(place, tile):
        return place >= len(slots) or not slots[place][1] & BIT[tile]

    for _ in range(3 * len(tiles)):
        a, b = rng.randrange(len(tiles)), rng.randrange(len(tiles))
        if allowed(a, tiles[b]) and allowed(b, tiles[a]):
            tiles[a], tiles[b] = tiles[b], tiles[a]
    rest = iter(tiles)
    hands = tuple(
        hand if other == seat else tuple(next(rest) for _ in hand)
        for other, hand in enumerate(round_.hands)
    )
    boneyard = tuple(next(rest) for _ in round_.boneyard)
    drawn = round_.dealt.rest[: len(round_.dealt.rest) - len(boneyard)]
    dealt = round_.dealt._replace(hands=hands, rest=drawn + boneyard)
    return replace(round_, hands=hands, boneyard=boneyard, dealt=dealt)
