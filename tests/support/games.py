"""Rules to test under, and positions: by script, by random play, by moving the hidden tiles."""

import random
from dataclasses import asdict, replace
from typing import Literal, get_args, get_origin

from hypothesis import strategies as st

from capicua import VARIANTS, Round, Rules, RulesError, rules
from capicua.core.evidence import exclusions
from capicua.core.fit import Fit
from capicua.core.masks import BIT
from capicua.core.rules import OPTIONS
from capicua.core.scoring import count_terms

HOUSE_RULES = [
    ("block", dict(players=3, max_pip=15, hand_size=20, collect="difference")),
    ("draw", dict(draw="one", reserve=2, players=4, target=60)),
    ("muggins", dict(claims=True, players=4, target=60)),
    ("all-fives", dict(claims=True, players=3)),
    ("fives-and-threes", dict(players=4, target=15)),
    ("dominican", dict(finish="at-once", target=60)),
    ("jamaican", dict(players=3)),
    ("mexican-train", dict(chain=True, players=4, max_pip=6, hand_size=4)),
    ("mexican-train", dict(must_cover=True, max_pip=6)),
    ("mexican-train", dict(players=12, max_pip=15)),
    ("chicken-foot", dict(players=2, max_pip=15, hand_size=60)),
    ("five-up", dict(open_tips=True, tips_count=True, players=3, first_score=2)),
    ("five-up", dict(max_pip=15, players=10, claims=True)),
    ("all-fives", dict(open_tips=True, draw_freely=True, turned_up=True, first_score=10)),
    ("draw", dict(lead="lowest-double", no_double="heaviest", hand_size=2, target=30)),
    ("fives-and-threes", dict(finish="bounce", target=7, out_point=0)),
    ("dominican", dict(opening_pass=25, sporting=True, tens=True, carry_ties=True, target=60)),
    ("gaple", dict(players=5, lone_blank=25, lone_in="suit")),
    ("matador", dict(max_pip=15, players=3, capicua=25)),
    ("mexican-train", dict(centre_from="hand", own_train_first=True, players=4, max_pip=9)),
    ("chicken-foot", dict(centre_from="highest", centre_arms=6, max_pip=6)),
]

# What `house_rules` tries for an option that takes a number. Any other such gets 0 or 25.
NUMBERS = {
    "players": [2, 3, 4, 4, 6, 8],
    "hand_size": [1, 3, 5, 7, 9, 14],
    "reserve": [1, 2],
    "target": [None, 3, 30],
    "rounds": [1, 2, 3],
    "prizes": [(50, 25)],
    "first_score": [0, 3, 5],
    "out_point": [0, 1, 2],
    "carroca": [0, 2],
    "la_e_lo": [0, 3],
    "cruzada": [0, 4],
}
# For tests that stop after a few rounds: a match under these may never end in time.
EXTREMES = {
    "players": [2, 3, 4, 4, 7],
    "max_pip": [6, 6, 6, 9, 12, 15],
    "hand_size": [1, 2, 3, 7, 14],
    "reserve": [1, 2, 12],
    "target": [None, 3, 12, 70, 1_000_000],
}

# No game matches this way. Code that assumes equal halves, and does not ask `rules.fit`, fails.
SUM_TO_SIX = Fit(lambda tile, number: 6 - number if 6 - number in tile else None)


def play(state, actions):
    """`state` after the actions, written with spaces between them."""
    for action in actions.split():
        state = state.apply(action)
    return state


def legal(state):
    return sorted(map(str, state.legal_actions()))


def pips(round_):
    return [end.pip for end in round_.ends]


def counts_and_scores(game, actions):
    """Deal the tiles to two players in turn, with one to spare each, and play them."""
    tiles = [action.split("@")[0] for action in actions.split()]
    spare = [tile for tile in ("0-0", "1-1", "2-2", "6-6") if tile not in tiles]
    round_ = Round.setup(game, [[*tiles[::2], spare[0]], [*tiles[1::2], spare[1]]], turn=0)
    counts, scores = [], []
    for action in actions.split():
        before, round_ = round_, round_.apply(action)
        counts.append(sum(count_terms(round_.ends)))
        scores.append(sum(round_.points) - sum(before.points))
    return counts, scores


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


def positions(game, seed):
    """Each position of a round played at random, but for the finished one."""
    return (state for state in random_states(Round.deal(game, seed), seed) if not state.result)


def blocked(game, hands, line="[6|6]", **position):
    """The round once everyone has passed. No hand may match the line."""
    round_ = Round.setup(game, hands, line=line, **position)
    while round_.result is None:
        round_ = round_.apply("pass")
    return round_


def house_rules(seed, **values_by_option):
    """A preset with a few options changed at random, as far as they go together."""
    rng = random.Random(seed)
    name, options = VARIANTS[seed % len(VARIANTS)], {}
    for option in rng.sample(sorted(OPTIONS), 20):
        kind = OPTIONS[option]
        values = get_args(kind) if get_origin(kind) is Literal else NUMBERS.get(option, [0, 25])
        values = values_by_option.get(option, [False, True] if kind is bool else values)
        trial = options | {option: rng.choice(values)}
        try:
            rules(name, **trial)
        except RulesError:
            continue
        options = trial
    return rules(name, **options)


def any_rules():
    return st.integers(0, 1 << 30).map(lambda seed: house_rules(seed, **EXTREMES))


def with_another_fit(game):
    """`game`, where touching halves must total six."""
    return type("SumToSix", (Rules,), {"fit": SUM_TO_SIX})(**asdict(game))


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


def lock_position(hand="6-6 6-0 3-0 2-2 1-1 0-0", boneyard="5-5 6-4 4-2 2-1", **options):
    """Draw, with ends of 0 and 3. The last three is 3-0: it can block, with the rival to draw."""
    line = "[0|2][2|3][3|1][1|5][5|4][4|3][3|3][3|6][6|5][5|0][0|4][4|4][4|1][1|6][6|2][2|5][5|3]"
    game = rules("draw", target=100, **options)
    return Round.setup(game, [hand, "1-0"], boneyard=boneyard, line=line)
