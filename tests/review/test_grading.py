from dataclasses import replace
from unittest.mock import Mock

import pytest

from capicua import Round, rules
from capicua.core.actions import read_action
from capicua.review import stopping
from capicua.review.grading import judge
from capicua.search.chances import stakes_for
from capicua.search.estimates import Estimate
from capicua.search.explain.contrast import Contrast
from capicua.search.explain.outcomes import Gap


def test_missing_the_score_that_wins_the_match_is_a_blunder():
    view = Round.setup(
        rules("muggins", target=50), ["6-1 6-2 0-0", "3-3 1-1"], line="4-6", turn=0, scores=(45, 45)
    ).view(0)
    wins, misses = (judge(view, read_action(play), 0.1) for play in ("6-1@B", "6-2@B"))
    assert (wins.grade, wins.best, wins.chance, wins.chance_lost) == ("best", "6-1@B", 1, 0)
    assert (misses.grade, misses.best, str(misses.reason)) == (
        "blunder",
        "6-1@B",
        "6-1 scores 5, which reaches the target",
    )
    assert misses.chance_lost > 0.2 > misses.chance_lost_error > 0


@pytest.mark.parametrize(("variant", "grade"), [("block", None), ("muggins", "best")])
def test_the_end_for_a_last_tile_is_a_decision_only_if_it_matters(variant, grade):
    view = Round.setup(rules(variant), ["5-2", "3-3 1-1"], line="[5|6]-[6|2]", turn=0).view(0)
    decision = judge(view, read_action("5-2@B"), 0.02)
    assert (decision and decision.grade) == grade


def test_a_play_on_a_like_end_is_the_listed_play():
    view = Round.setup(rules("block"), ["6-1 6-2 0-0", "3-3 1-1"], line="6-6", turn=0).view(0)
    on_a, on_b = (judge(view, read_action(f"6-1@{end}"), 0.05) for end in "AB")
    assert on_b.played == "6-1@B"
    assert replace(on_b, played=on_a.played, best=on_a.best) == on_a


@pytest.fixture
def scripted(monkeypatch):
    """Judge 6-2 where one search prefers 6-1 by `first`, and the second finds what is given."""
    view = Round.setup(rules("draw"), ["6-1 6-2", "3-3"], line="4-6", turn=0).view(0)
    liked, played = view.legal_actions()
    stakes, _ = stakes_for(view.rules, 1, (0, 0), 0)
    worth = float(stakes["per_match"] + 10 * stakes["per_point"])

    def search(lost, error):
        def estimate(action, against):
            gap = lost * ((action == played) - (against == played))
            spread = error * (action != against)
            return Estimate(action, 0.6 - gap, 0.01, 0, 1, gap, spread, 10 * gap, 10 * spread)

        def loss(action, against):
            return worth * estimate(action, against).chance_lost, worth * error

        def contrast(view, *actions):
            return Contrast(view, *actions, lambda *_: Gap(0, 0, 0, 0), False)

        found = Mock(exact=False, spent=1, most=1, estimate=estimate, loss=loss, contrast=contrast)
        found.model_losses.return_value = {liked: 0, played: 0}
        found.deals.return_value = 1000
        return found

    def decision(lost, error, first=0.4, guess=0):
        answers = iter([search(first, 0.01), search(lost, error)])
        monkeypatch.setattr(stopping, "StagedComparison", lambda *_: next(answers))
        monkeypatch.setattr(stopping, "choice_losses", lambda _: {liked: 0, played: guess})
        return judge(view, played)

    return decision


def test_the_loss_is_that_of_the_second_search_not_of_the_one_that_chose(scripted):
    assert (scripted(0.08, 0.001).chance_lost, scripted(0.08, 0.001).best) == (0.08, "6-1@B")
    doubted = scripted(-0.02, 0.001)
    assert (doubted.grade, doubted.close, doubted.loss) == ("good", True, 0)


def test_the_network_decides_between_two_that_the_search_finds_close(scripted):
    assert scripted(0, 0.01, first=-0.0002, guess=0).best == "6-2@B"
    assert scripted(0, 0.01, first=-0.0002, guess=0.1).best == "6-1@B"
    assert scripted(0, 0.01, first=-0.05, guess=0.1).best == "6-2@B"


def test_the_network_changes_no_error_bar_and_faults_no_move_inside_it(scripted):
    mild, harsh = (scripted(0.02, 0.02, guess=guess) for guess in (0, 2))
    assert replace(harsh, loss=mild.loss) == mild
    assert harsh.grade == "good"


@pytest.mark.parametrize(
    ("lost", "error", "grade"),
    [
        (0.005, 0.001, "good"),
        (0.03, 0.001, "inaccuracy"),
        (0.08, 0.001, "mistake"),
        (0.3, 0.001, "blunder"),
        (0.3, 0.15, "good"),
    ],
)
def test_a_grade_needs_a_loss_beyond_its_error_bar(scripted, lost, error, grade):
    assert scripted(lost, error).grade == grade


def test_where_the_bar_is_wide_the_grade_goes_by_all_that_is_known(scripted):
    grades = [scripted(0.25, 0.11, first).grade for first in (0.02, 0.1, 0.2, 0.5)]
    assert grades == ["good", "inaccuracy", "mistake", "blunder"]
