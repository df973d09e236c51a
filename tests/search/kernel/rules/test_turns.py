"""The kernel against the plain rules, move for move."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from capicua import VARIANTS, Match, rules
from capicua.core.ends import letter_index
from capicua.search.kernel.jit import zeroed
from capicua.search.kernel.rules.game import NOBODY, Actions
from capicua.search.kernel.rules.turns import apply, list_actions
from capicua.search.packing import action_code, action_of, round_games
from tests.support.games import HOUSE_RULES, any_rules, with_another_fit

FIELDS = """turn phase passes leader last_player ends live due waiting spinners hand size weight
    holding laid unlaid drawable""".split()


def state_of(g, ends):
    """All that decides the rest of the round. The kernel leaves stale values on covered ends."""
    places = [letter_index(end.letter) for end in ends]
    flags = {name: [g[name] >> at & 1 for at in places] for name in ("shared", "grown", "doubled")}
    numbers = {name: g[name][places].tolist() for name in ("pip", "suit")}
    return {name: g[name].tolist() for name in FIELDS} | flags | numbers


def legal_in(rules, g, ends):
    listed = zeroed(Actions)[0]
    list_actions(g, listed)
    return sorted(
        str(action_of(rules, code, ends)) for code in listed["codes"][: listed["count"]].tolist()
    )


def follow(rules, seed, rounds):
    """Play a match at random in both engines, comparing them after every action.

    One of the kernel's games is packed at the deal and never again, so that any drift shows. The
    other is packed afresh now and then, as the solver's are.
    """
    rng, match = Random(seed), Match.start(rules, seed)
    while match.winners is None and len(match.rounds) < rounds:
        round_ = match.round
        games = [round_games(round_)[0] for _ in range(2)]
        while round_.result is None:
            packed, legal = round_games(round_)[0], round_.legal_actions()
            expected, action = state_of(packed, round_.ends), rng.choice(legal)
            for g in games:
                assert state_of(g, round_.ends) == expected
                assert legal_in(rules, g, round_.ends) == sorted(map(str, legal))
            if rng.random() < 0.2:
                games[1] = packed
            code = action_code(rules, action, round_.ends)
            round_, match = round_.apply(action), match.apply(action)
            for g in games:
                apply(g, code)
                assert tuple(g["points"][: rules.sides]) == round_.points
        for g in games:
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


@pytest.mark.parametrize("variant", [name for name in VARIANTS if not rules(name).matadors])
def test_the_kernel_takes_its_fit_from_the_rules(variant):
    follow(with_another_fit(rules(variant, max_pip=6)), 1, rounds=4)


@settings(max_examples=200)
@given(any_rules(), st.integers(0, 1 << 30))
def test_any_mix_of_options_plays_as_the_plain_rules(game, seed):
    follow(game, seed, rounds=1 if game.max_pip > 6 else 3)
