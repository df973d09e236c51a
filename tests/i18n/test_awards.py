from typing import get_args

import pytest

from capicua import Round, rules
from capicua.core.scoring import Award, Reason
from capicua.i18n import ENGLISH, awards
from capicua.i18n.catalogues import translator_for


@pytest.mark.parametrize(
    ("reason", "points", "terms", "text"),
    [
        ("capicua", 100, (), ""),
        ("pips", 13, (13,), ""),
        ("fives", 10, (8, 2), "8 + 2 = 10"),
        ("fives", 3, (10, 5), "10 + 5 = 15; 15 ÷ 5 = 3"),
        ("threes", 2, (6,), "6; 6 ÷ 3 = 2"),
        ("pips", 7, (6, 4, -3), "6 + 4 - 3 = 7"),
        ("pips", 15, (13,), "13, rounded to 15"),
        ("pips", 0, (3, -5), "3 - 5 = -2, which counts as 0"),
        ("overshoot", 0, (60, 2), "60 + 2 = 62"),
        ("false-claim", 5, (4, 3), "4 + 3 = 7"),
    ],
)
def test_the_sum_behind_an_award(reason, points, terms, text):
    assert awards.arithmetic(ENGLISH, Award(0, 0, reason, points, terms)) == text


@pytest.mark.parametrize("reason", get_args(Reason))
def test_an_explanation_starts_with_the_awards_name(reason):
    award, spanish = Award(0, 0, reason, 1), translator_for("es")
    assert awards.explained(spanish, award).split(":")[0] == awards.name(spanish, award)


@pytest.mark.parametrize(
    ("game", "hands", "text"),
    [
        ("block", "2-1/5-4", "The lightest hand wins: {player}, with 3 against 9."),
        ("block", "2-1/3-0", "The lightest hands are tied, so nobody wins."),
        (
            "partnership",
            "1-1/5-4/5-5/3-2",
            "The lighter pair wins: {side}, with 2 + 10 = 12 against 9 + 5 = 14.",
        ),
    ],
)
def test_a_block_says_who_won_and_why(game, hands, text):
    round_ = Round.setup(rules(game), hands.split("/"), line="[6|3][3|3][3|4][4|6]", turn=0)
    while not round_.result:
        round_ = round_.apply("pass")
    assert awards.block_verdict(ENGLISH, round_.rules, round_.result) == text
