"""The kernel against the plain rules, move for move."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from capicua import VARIANTS, Match, rules
from capicua.search.kernel.game import NOBODY, Actions
from capicua.search.kernel.jit import blank
from capicua.search.kernel.turns import apply, list_actions
from capicua.search.packing import action_code, action_of, round_games
from tests.search.games import HOUSE_RULES, any_rules

FIELDS = "turn phase passes leader last_player ends live due hand size weight unlaid drawable"


def follow(rules, seed, rounds):
    """Play a match at random in both engines, comparing them after every action."""
    rng, match, listed = Random(seed), Match.start(rules, seed), blank(Actions)[0]
    while match.winners is None and len(match.rounds) < rounds:
        round_ = match.round
        g = round_games(round_)[0]
        while round_.result is None:
            list_actions(g, listed)
            actions = [action_of(int(c), round_.ends) for c in listed["codes"][: listed["count"]]]
            assert sorted(map(str, actions)) == sorted(map(str, round_.legal_actions()))
            action = rng.choice(actions)
            apply(g, action_code(action, round_.ends))
            round_, match = round_.apply(action), match.apply(action)
            assert tuple(g["points"][: rules.sides]) == round_.points
            if round_.result is None and rng.random() < 0.2:
                packed = round_games(round_)[0]
                for field in FIELDS.split():
                    assert (g[field] == packed[field]).all(), field
                g = packed
        assert g["turn"] == NOBODY
        assert g["winner"] == (NOBODY if round_.result.winner is None else round_.result.winner)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_preset_plays_as_the_plain_rules(variant):
    for seed in range(3):
        follow(rules(variant), seed, rounds=2 if rules(variant).has_centre else 12)


@pytest.mark.parametrize(("variant", "options"), HOUSE_RULES, ids=str)
def test_house_rules_play_as_the_plain_rules(variant, options):
    game = rules(variant, **options)
    for seed in range(3):
        follow(game, seed, rounds=2 if game.max_pip > 6 else 8)


@settings(max_examples=200)
@given(any_rules(), st.integers(0, 1 << 30))
def test_any_mix_of_options_plays_as_the_plain_rules(game, seed):
    follow(game, seed, rounds=1 if game.max_pip > 6 else 3)
