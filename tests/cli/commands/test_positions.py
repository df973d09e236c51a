"""`check`, `advise` and `review` on a record that starts from a position."""

import json

import pytest

from tests.support.commands import capicua
from tests.support.typed_positions import kept


@pytest.fixture(autouse=True)
def brief_search(monkeypatch):
    monkeypatch.setattr("capicua.review.advice.BUDGET", 50_000)


def run(text, *arguments):
    return capicua(*arguments, "-", stdin=text.encode())


def test_check_shows_the_position_as_it_was_understood():
    out = run(kept("spanish"), "check").out
    assert "Line: [5|3][3|2][2|6][6|6]\n  Tiles held: Ana 4, Beto 6\n" in out
    assert "Beto has passed on 2 and 5." in out
    position = json.loads(run(kept("trains"), "check", "--json").out)["rounds"][0]["position"]
    assert (position["ends"], position["passed"]) == (dict(A=7, B=2, C=9, D=0), [[], [], [2]])


def test_a_guessed_size_is_said_to_be_one():
    text = kept("spanish").replace("block", "draw")
    assert "assumed: Beto 6." in run(text, "check").out
    assert "assumed: Beto 6." in run(text, "advise").out


def test_an_impossible_position_is_refused_in_spanish():
    wrong = kept("spanish").replace("Beto pasó", "Ana pasó")
    assert (
        "Ana pasó al 5, así que no puede tener el 5-5" in run(wrong, "check", "--lang=es").refusal
    )


def test_advise_adds_the_exact_result_only_if_every_hand_is_known():
    whole = json.loads(run(kept("problem"), "advise", "--json").out)
    assert [tuple(each.values()) for each in whole.pop("exact")] == [
        ("5-4@A", 21),
        ("5-4@B", -11),
        ("4-3@B", -19),
    ]
    hidden = kept("problem").replace("6-5 3-1 2-0", "3 tiles").replace("6-3 5-1 4-0", "3 tiles")
    assert json.loads(run(hidden, "advise", "--json").out) == whole


def test_review_grades_the_moves_and_has_no_luck_of_the_deal():
    report = json.loads(run(kept("problem") + "Ana: 4-3", "review", "--json").out)
    assert [(each["played"], each["best"]) for each in report["decisions"]] == [("4-3@B", "5-4@A")]
    assert [player["deal_luck"] for player in report["players"]] == [None] * 4


def test_review_of_a_problem_with_no_moves_is_its_advice():
    advice = run(kept("problem"), "advise").out
    assert (
        run(kept("problem"), "review").out == f"This position has no moves to review.\n\n{advice}"
    )
