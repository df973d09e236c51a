"""A decision is searched only for as long as that may change the answer."""

from statistics import fmean, stdev

import pytest

from capicua import Round, rules
from capicua.review import stopping
from capicua.review.evaluate import T_95, canonical
from capicua.review.stopping import CHOOSE_BUDGET, MEASURE_BUDGET, Loss, Searches
from capicua.review.verdict import Verdict
from capicua.search.staged import StagedComparison
from tests.support.games import positions


@pytest.fixture
def winning_score():
    """6-1 wins the match, and 6-2 may lose it."""
    game, hands = rules("muggins", target=50), ["6-1 6-2 0-0", "3-3 1-1"]
    return canonical(Round.setup(game, hands, line="4-6", turn=0, scores=(45, 45)).view(0))


@pytest.fixture(scope="module")
def open_choice():
    round_ = [r for r in positions(rules("partnership"), 4) if len(r.legal_actions()) > 2][1]
    return canonical(round_.view(round_.turn))


@pytest.mark.parametrize("effort", [0.5, 2])
def test_a_clear_choice_gets_only_the_first_stage(winning_score, effort):
    verdict = Verdict(winning_score, effort)
    assert verdict.first.spent == CHOOSE_BUDGET[0] * effort
    assert verdict.measure(winning_score.actions[1]).spent == MEASURE_BUDGET[0] * effort


def test_the_search_overrules_a_network_that_is_sure_and_wrong(winning_score, monkeypatch):
    wins, misses = winning_score.actions
    monkeypatch.setattr(stopping, "choice_losses", lambda _: {wins: 3, misses: 0})
    assert Verdict(winning_score, 1).best == wins


@pytest.mark.parametrize(
    ("guess", "found", "goes_on"),
    [
        pytest.param(0.15, 0.15, True, id="a likely mistake, not yet shown"),
        pytest.param(0, -0.05, False, id="a tie"),
        pytest.param(0.8, 0.9, False, id="a plain blunder"),
    ],
)
def test_a_measure_goes_on_only_while_its_grade_is_in_doubt(open_choice, guess, found, goes_on):
    search = Searches(open_choice, 1).sample(*open_choice.actions[:2])
    assert stopping._may_regrade(search, Loss(guess, 0.08), Loss(found, 0.1), 1) == goes_on


@pytest.mark.parametrize("before", [Loss(0.02, 0.05), Loss(-0.1, 0.1), Loss(0.6, 0.05)])
def test_what_a_search_must_find_is_just_enough_for_the_grade(before):
    needed = stopping._needed(0.1, before, 0.04)
    margins = before.combined(needed, 0.04).at_least - 0.1, needed - T_95 * 0.04
    assert min(margins) == pytest.approx(0)


def test_no_search_passes_its_budget(open_choice, monkeypatch):
    monkeypatch.setattr(stopping, "CHOOSE_PRICE", -1)
    monkeypatch.setattr(stopping, "MEASURE_PRICE", -1)
    verdict = Verdict(open_choice, 0.1)
    other = next(action for action in open_choice.actions if action != verdict.best)
    assert 0.06 < verdict.first.spent / CHOOSE_BUDGET[1] <= 0.1
    assert 0.06 < verdict.measure(other).spent / MEASURE_BUDGET[1] <= 0.1


def test_a_dropped_action_is_compared_on_the_deals_that_it_had(open_choice):
    first, second, dropped, *_ = open_choice.actions
    search = StagedComparison(open_choice, "seed", 50_000, 500_000)

    def figures(action):
        return search.estimate(action, first), search.gaps(action, first)(9, 0)

    before = figures(dropped), figures(second)
    search.extend([first, second])
    assert figures(dropped) == before[0]
    assert figures(second) != before[1]


def test_errors_of_unequal_batches_are_as_large_as_the_scatter_between_seeds(open_choice):
    found, pair = [], open_choice.actions[:2]
    for seed in range(30):
        search = StagedComparison(open_choice, str(seed), 20_000, 100_000)
        for _ in range(3):
            search.extend(pair)
        found.append(search.loss(*pair))
    means, errors = zip(*found, strict=True)
    assert 0.6 < stdev(means) / fmean(errors) < 1.4
