"""Five-Up, Sniff and open tips: which tips take tiles, and what a spinner counts."""

import pytest

from capicua import IllegalActionError, Round, rules
from tests.support.games import counts_and_scores, legal, play

FIVE_UP, SNIFF = rules("five-up"), rules("sniff")
OPEN = rules("all-fives", open_tips=True)


def test_five_up_scores_a_point_for_each_five_around_two_spinners():
    assert counts_and_scores(FIVE_UP, "5-5 5-0@A 0-0 5-3@B 5-2@C 4-0@A 1-0@E") == (
        [10, 10, 10, 3, 5, 9, 10],
        [2, 2, 2, 0, 1, 0, 2],
    )


def test_each_spinner_opens_its_own_tips():
    round_ = Round.setup(FIVE_UP, ["4-1 3-2", "3-1 4-0"], line="[2|4][4|4][4|3][3|3]")
    assert [(end.pip, end.asleep) for end in round_.ends[2:]] == [(4, False)] * 2 + [(3, True)] * 2
    with pytest.raises(IllegalActionError, match="both of its sides"):
        round_.apply("3-2@E")
    assert legal(round_.apply("3-2@B")) == ["3-1@E", "4-0@C"]


def test_in_sniff_each_bare_tip_keeps_counting():
    assert counts_and_scores(SNIFF, "3-3 4-3@A 5-3@B 3-2@C") == ([6, 10, 15, 14], [0, 10, 15, 0])


def test_open_tips_take_tiles_at_once_and_count_until_both_sides_are_covered():
    assert counts_and_scores(OPEN, "3-3 3-2@C 4-3@A 5-3@B")[0] == [6, 5, 9, 11]
    assert counts_and_scores(OPEN, "3-3 3-2@C 6-3@D 4-3@A")[0] == [6, 5, 8, 12]


def test_open_tips_that_count_go_on_counting():
    game = rules("sniff", open_tips=True)
    assert counts_and_scores(game, "3-3 3-2@C 4-3@A 5-3@B")[0] == [6, 5, 9, 14]


def test_a_later_double_is_no_spinner_even_with_open_tips():
    assert counts_and_scores(OPEN, "3-3 4-3@A 4-4")[0] == [6, 10, 14]


def test_without_counting_an_open_tip_is_one_move_with_a_side():
    game = rules("block", layout="spinner", open_tips=True)
    assert legal(play(Round.setup(game, ["3-3 0-0", "3-1 1-1"]), "3-3")) == ["3-1@A"]
