"""The networks' inputs and outputs in the kernel, against those made from a view."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from capicua import VARIANTS, Match, rules
from capicua.core.actions import Play
from capicua.search.kernel.jit import zeroed
from capicua.search.kernel.model.policy import rate_choices
from capicua.search.kernel.model.trail import Trail
from capicua.search.kernel.rules.game import Actions
from capicua.search.kernel.rules.turns import apply
from capicua.search.learned_model import learned_model_for
from capicua.search.network import inputs as x
from capicua.search.network import rating
from capicua.search.network.facts import MOST_INPUTS, ROLES
from capicua.search.network.games import family_of
from capicua.search.network.reading import TurnReader
from capicua.search.network.weights import shipped_weights
from capicua.search.packing import action_code, action_of, round_games
from tests.support.games import HOUSE_RULES, any_rules

# The two engines plan a train by different searches, which may find different runs.
OF_THE_PLAN = {
    x.PLANNED_TILES,
    x.UNPLANNED_TILES,
    *range(x.CHOICE + x.AS_PLANNED, x.CHOICE + x.WOULD_EXTEND_PLAN + 1),
    *(x.SUITS + role * x.SUIT_FLAGS + x.HAS_UNPLANNED for role in range(ROLES)),
}


def decisions(game, seed, rounds):
    """Each view with a choice in a random match, with the kernel's model after rating it."""
    rng, match = Random(seed), Match.start(game, seed)
    trail, choices = zeroed(Trail)[0], zeroed(Actions)[0]
    while match.winners is None and len(match.rounds) < rounds:
        round_ = match.round
        g, model = round_games(round_)[0], learned_model_for(game, round_.number)
        while round_.result is None:
            rate_choices(g, model, trail, choices)
            if choices["count"] > 1:
                codes = choices["codes"][: choices["count"]].tolist()
                actions = [action_of(game, code, round_.ends) for code in codes]
                yield round_.view(round_.turn), actions, model
            legal = round_.legal_actions()
            plays = [action for action in legal if isinstance(action, Play)]
            action = rng.choice(plays if plays and rng.random() < 0.7 else legal)
            apply(g, action_code(game, action, round_.ends))
            round_, match = round_.apply(action), match.apply(action)


def compare(game, seed, rounds):
    for view, actions, model in decisions(game, seed, rounds):
        reader, facts = TurnReader(view, view.seat), model["facts"]
        plain = reader.turn_inputs + reader.choice_inputs(actions[-1])
        count = facts["inputs"]
        kernel = list(zip(facts["index"][:count].tolist(), facts["value"].tolist(), strict=False))
        assert len(dict(plain)) == len(plain) < MOST_INPUTS / 2
        assert 0 <= min(plain)[0] <= max(plain)[0] < x.INPUTS
        plain, kernel = ({i: v for i, v in of if i not in OF_THE_PLAN} for of in (plain, kernel))
        assert plain == pytest.approx(kernel, abs=1e-5)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_preset_has_the_same_inputs(variant):
    compare(rules(variant), 1, rounds=1 if rules(variant).has_centre else 4)


@pytest.mark.parametrize(("variant", "options"), HOUSE_RULES, ids=str)
def test_house_rules_have_the_same_inputs(variant, options):
    compare(rules(variant, **options), 1, rounds=1)


@settings(max_examples=60)
@given(any_rules(), st.integers(0, 1 << 30))
def test_any_mix_of_options_has_the_same_inputs(game, seed):
    compare(game, seed, rounds=1 if game.max_pip > 6 else 2)


@pytest.mark.parametrize("variant", ["block", "draw", "partnership", "five-up", "matador"])
def test_both_engines_rate_choices_alike(variant):
    game, compared = rules(variant), 0
    for view, actions, model in decisions(game, 2, rounds=1):
        merits = model["merit"][: len(actions)]
        losses = (merits.max() - merits) * shipped_weights(family_of(game)).worth
        expected = dict(zip(actions, losses.tolist(), strict=True))
        assert rating.choice_losses(view) == pytest.approx(expected, abs=1e-3)
        compared += 1
    assert compared > 2
