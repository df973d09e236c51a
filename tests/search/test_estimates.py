from statistics import fmean, stdev

import pytest

from capicua import CapicuaError, PositionError, Round, rules
from capicua.search import solve
from capicua.search.estimates import analyse
from tests.support.games import positions

BUDGET = 60_000


def choice_in(variant, seed=1, **options):
    return next(r for r in positions(rules(variant, **options), seed) if len(r.legal_actions()) > 2)


@pytest.mark.parametrize("variant", ["block", "all-fives", "jamaican", "mexican-train"])
def test_every_action_is_judged_against_the_best(variant):
    round_ = choice_in(variant)
    analysis = analyse(round_.view(round_.turn), 1, budget=BUDGET)
    best = analysis.best
    assert {estimate.action for estimate in analysis.estimates} == set(round_.legal_actions())
    assert (best.chance_lost, best.points_lost, best.points_lost_error) == (0, 0, 0)
    for estimate in analysis.estimates:
        assert 0 < estimate.chance < 1
        assert estimate.points_error > 0
        assert estimate.points_lost == pytest.approx(best.points - estimate.points)
        assert estimate.chance_lost == pytest.approx(best.chance - estimate.chance)


@pytest.mark.parametrize("variant", ["block", "partnership"])
def test_errors_are_as_large_as_the_scatter_between_seeds(variant):
    round_ = [r for r in positions(rules(variant), 4) if len(r.legal_actions()) > 1][2]
    action = round_.legal_actions()[0]
    runs = [analyse(round_.view(round_.turn), seed, budget=200_000) for seed in range(30)]
    found = [e for run in runs for e in run.estimates if e.action == action]
    assert 0.6 < stdev(e.points for e in found) / fmean(e.points_error for e in found) < 1.6


def test_a_seat_that_is_not_on_turn_gets_one_estimate():
    round_ = Round.setup(rules("block"), ["6-5 5-5 4-3", "6-1"], line="6-6", turn=0)
    (waiting,) = analyse(round_.view(1), 1, budget=BUDGET).estimates
    assert waiting.action is None
    assert waiting.points > 0
    assert waiting.chance > 0.5


def test_known_hands_are_solved_exactly():
    game = rules("jamaican", players=2, payout="pips", resets=False, target=100)
    round_ = next(r for r in positions(game, 2) if len(r.laid) > 12 and len(r.legal_actions()) > 1)
    analysis = analyse(round_.view(round_.turn), 1)
    assert analysis.exact
    assert (analysis.best.points, analysis.best.points_error) == (solve(round_).value, 0)


def test_a_position_too_large_to_solve_is_sampled_instead():
    round_ = choice_in("block", max_pip=15, hand_size=68)
    assert not analyse(round_.view(round_.turn), 1, budget=BUDGET).exact


def test_fewer_penalties_are_better():
    game = rules("chicken-foot", rounds=10)
    light = Round.setup(game, ["9-1", "5-4 5-3 4-3 8-7"], turn=0)
    assert analyse(light.view(0), 1, budget=BUDGET).best.points > 20


def test_what_cannot_be_judged_is_refused():
    round_ = Round.setup(rules("block"), ["6-6", "1-1"])
    with pytest.raises(PositionError, match="spectator"):
        analyse(round_.view(None))
    with pytest.raises(PositionError, match="over"):
        analyse(round_.apply("6-6").view(0))
    with pytest.raises(CapicuaError, match="not a Round"):
        analyse(round_)
