from operator import add
from random import Random

import pytest
from hypothesis import given, settings

from capicua import rules
from capicua.search import chances
from capicua.search.chances import match_chances
from tests.support.games import any_rules


@settings(max_examples=40)
@given(any_rules())
def test_level_scores_are_an_even_match_and_a_lead_is_no_worse(game):
    even = 1 / game.sides
    assert match_chances(game, [0] * game.sides) == pytest.approx([even] * game.sides)
    ahead = match_chances(game, [2] + [0] * (game.sides - 1))
    assert sum(ahead) == pytest.approx(1)
    # Short of an exact finish, fewer points may be harder to make than more.
    if not game.lands_exactly:
        assert ahead[0] <= even + 1e-9 if game.lowest_wins else ahead[0] >= even - 1e-9


@pytest.mark.parametrize("scores", [(60, 20), (99, 90), (10, 95), (70, 40, 0), (0, 50, 80, 90)])
def test_a_race_is_won_as_often_as_when_it_is_run(scores):
    game, rng = rules("block", players=len(scores)), Random(1)
    gains = chances._self_play(game)[1].tolist()
    wins = [0] * game.sides
    for _ in range(8000):
        totals = list(scores)
        while max(totals) < 100:
            totals[rng.randrange(game.sides)] += rng.choice(gains)
        wins[totals.index(max(totals))] += 1 / 8000
    assert match_chances(game, scores) == pytest.approx(wins, abs=0.02)


@pytest.mark.parametrize(
    ("variant", "scores"),
    [
        ("kozel", (20, 60)),
        ("kozel", (95, 70)),
        ("gaple", (30, 40, 50, 60)),
        ("gaple", (60, 95, 70, 90)),
    ],
)
def test_a_limit_is_escaped_about_as_often_as_when_the_rounds_are_played(variant, scores):
    game, rng = rules(variant, first_score=0), Random(1)
    rounds = chances._self_play(game)[0].tolist()
    wins = [0] * game.sides
    for _ in range(4000):
        totals = list(scores)
        while max(totals) < 101:
            totals = list(map(add, totals, rng.sample(rng.choice(rounds), game.sides)))
        wins[totals.index(min(totals))] += 1 / 4000
    assert match_chances(game, scores) == pytest.approx(wins, abs=0.06)


def test_six_love_is_worked_out_exactly():
    # One more round wins it; otherwise all start again.
    assert match_chances(rules("jamaican"), (5, 0))[0] == pytest.approx(0.75)
    assert match_chances(rules("jamaican"), (1, 0))[0] == pytest.approx(0.5 + 0.5**6)


def test_a_lead_counts_for_more_as_the_rounds_run_out():
    by_round = [match_chances(rules("mexican-train"), (20, 60), played)[0] for played in (1, 9, 13)]
    assert 0.5 < by_round[0] < by_round[1] < by_round[2] == 1


def test_a_finished_match_is_certain():
    assert match_chances(rules("block"), (104, 99)) == (1, 0)
    assert match_chances(rules("block"), (104, 104)) == (0.5, 0.5)
