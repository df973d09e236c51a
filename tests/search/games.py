"""Rules and positions for the engine's tests."""

from contextlib import suppress
from random import Random
from typing import get_args

from hypothesis import strategies as st

from capicua import VARIANTS, Round, RulesError, rules
from capicua.core.rules import OPTIONS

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
]

_CHOICES = {
    name: (False, True) if kind is bool else get_args(kind) for name, kind in OPTIONS.items()
} | dict(
    players=(2, 3, 4, 7),
    max_pip=(6, 6, 6, 9, 12, 15),
    hand_size=(1, 2, 3, 7, 14),
    reserve=(1, 2, 12),
    pase_corrido=(30,),
    double_blank=(25,),
    capicua=(30,),
    chuchazo=(30,),
    prizes=((40, 20),),
    target=(None, 3, 12, 70, 1_000_000),
    rounds=(1, 3),
)


def random_rules(seed):
    """A preset with as many random changes as do not clash."""
    rng = Random(seed)
    variant, options = rng.choice(VARIANTS), {}
    for name in rng.choices(sorted(_CHOICES), k=rng.randrange(16)):
        changed = options | {name: rng.choice(_CHOICES[name])}
        with suppress(RulesError):
            rules(variant, **changed)
            options = changed
    return rules(variant, **options)


def any_rules():
    return st.integers(0, 1 << 30).map(random_rules)


def positions(game, seed):
    """Each position of a round played at random, but for the finished one."""
    rng, round_ = Random(seed), Round.deal(game, seed)
    while round_.result is None:
        yield round_
        round_ = round_.apply(rng.choice(round_.legal_actions()))


def final_position(game, seed):
    rng, round_ = Random(seed), Round.deal(game, seed)
    while round_.result is None:
        round_ = round_.apply(rng.choice(round_.legal_actions()))
    return round_
