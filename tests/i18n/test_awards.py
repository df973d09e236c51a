from typing import get_args

import pytest

from capicua import Round, rules
from capicua.core.scoring import Award, Reason, credited
from capicua.core.settle import collected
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
    played = rules("muggins" if points == 15 else "block")
    assert awards.arithmetic(ENGLISH, played, Award(0, 0, reason, points, terms)) == text


@pytest.mark.parametrize(
    ("game", "options", "hands", "text"),
    [
        ("five-up", {}, (13,), "13, rounded to 15; 15 ÷ 5 = 3"),
        ("five-up", {}, (2,), "2, rounded to 0"),
        ("all-threes", {}, (4, 7), "4 + 7, each rounded: 3 + 6 = 9; 9 ÷ 3 = 3"),
        ("all-threes", {}, (3, 6), "3 + 6 = 9; 9 ÷ 3 = 3"),
        ("muggins", {"round_each": True}, (3, 3), "3 + 3, each rounded: 5 + 5 = 10"),
        (
            "muggins",
            {"round_each": True},
            (2, -3),
            "2 - 3, each rounded: 0 - 5 = -5, which counts as 0",
        ),
        ("cuban", {"tens": True}, (12, 9), "12 + 9 = 21, in tens and rounded up: 3"),
        ("cuban", {"tens": True}, (11, 9), "11 + 9 = 20; 20 ÷ 10 = 2"),
        (
            "cuban",
            {"tens": True, "round_each": True},
            (11, 9),
            "11 + 9, each rounded: 20 + 10 = 30; 30 ÷ 10 = 3",
        ),
    ],
)
def test_how_hands_come_to_points(game, options, hands, text):
    played = rules(game, **options)
    award = Award(0, 0, "pips", collected(played, hands), hands)
    assert awards.arithmetic(ENGLISH, played, award) == text


@pytest.mark.parametrize(
    ("played", "score", "text"),
    [
        (rules("fives-and-threes", finish="bounce"), 60, "60 + 4 = 64, so back to 58"),
        (rules("muggins", first_score=10), 0, "4, and a first score needs 10"),
        (rules("kozel"), 0, "4, and penalties start at 13"),
    ],
)
def test_a_score_that_is_not_credited_whole_says_why(played, score, text):
    [award] = credited(played, (score, 0), (Award(0, 0, "fives", 4),))
    assert awards.arithmetic(ENGLISH, played, award) == text


@pytest.mark.parametrize("reason", get_args(Reason))
def test_an_explanation_starts_with_the_awards_name(reason):
    award, spanish = Award(0, 0, reason, 1), translator_for("es")
    said = spanish, rules("block"), award
    assert awards.explained(*said).split(":")[0] == awards.name(*said)


@pytest.mark.parametrize(
    ("game", "text"),
    [("muggins", "too few to get on the board"), ("kozel", "too few to write down")],
)
def test_a_penalty_that_is_spared_does_not_read_as_a_loss(game, text):
    assert awards.name(ENGLISH, rules(game), Award(0, 0, "too-few", 0, (5,))) == text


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
        (
            "gaple",
            "3-1/4-0/5-5/5-4",
            "The lightest hands are tied, so the lightest tile wins: {side}, with 4-0.",
        ),
        ("kozel", "2-1/3-0", "The lightest hands are tied, so nobody takes any points."),
        (
            "brazilian",
            "1-1/2-0/5-0/4-1",
            "The lightest hands are tied, so the next round is worth a point more.",
        ),
    ],
)
def test_a_block_says_who_won_and_why(game, hands, text):
    round_ = Round.setup(rules(game), hands.split("/"), line="[6|3][3|3][3|4][4|6]", turn=0)
    while not round_.result:
        round_ = round_.apply("pass")
    assert awards.block_verdict(ENGLISH, round_.rules, round_.result) == text


@pytest.mark.parametrize(
    ("lone_in", "hand", "text"),
    [
        ("hand", "0-0", "Left alone in a hand, 0-0 weighs 25."),
        ("hand", "0-0 2-1", ""),
        ("suit", "0-0 2-1", "With no other blank, 0-0 weighs 25."),
    ],
)
def test_a_lone_double_blank_is_pointed_out(lone_in, hand, text):
    played = rules("kozel", lone_in=lone_in)
    round_ = Round.setup(played, ["6-5", hand], line="[6|6]", turn=0).apply("6-5")
    assert awards.lone_blank(ENGLISH, played, round_.result) == text
