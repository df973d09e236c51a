import json

import pytest

from tests.support.commands import capicua
from tests.support.records import NOTED, WHOLE


def test_the_json_has_each_decision_and_each_player(tmp_path):
    (tmp_path / "game.dom").write_text(NOTED, encoding="utf-16")
    ran = capicua("review", tmp_path / "game.dom", "--json")
    report = json.loads(ran.out)
    (decision,) = report["decisions"]
    assert (ran.status, ran.err, decision["at"], decision["played"][:3]) == (0, "", 3, "2-0")
    assert decision["best"][:3] in decision["reason"]
    assert [(p["name"], p["decisions"]) for p in report["players"]] == [("North", 1), ("South", 0)]
    assert report["rounds"][0]["unknown"] == 2


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", ("4. North: 2-0@", "2 moves are not judged", "Luck of the deals")),
        ("es", ("4. North: 2-0@", "2 jugadas quedan sin juzgar", "Suerte al repartir")),
    ],
)
def test_the_text(language, words):
    out = capicua("review", "-", "--all", "--lang", language, stdin=NOTED.encode()).out
    assert [each for each in words if each not in out] == []


def test_a_record_that_breaks_off_ends_with_advice():
    earlier = NOTED.removesuffix("North: 2-0\n")
    assert "North to play, with" in capicua("review", "-", stdin=earlier.encode()).out
    assert "No advice: South is to play" in capicua("review", "-", stdin=NOTED.encode()).out


def test_a_finished_match_ends_on_its_winner():
    assert "José 100%, Begoña 0%" in capicua("review", "-", stdin=WHOLE.encode()).out


def test_bad_input_gets_one_line(tmp_path):
    assert "cannot read" in capicua("review", tmp_path / "none.dom").refusal
    assert "no round" in capicua("review", "-", stdin=b"Variant: draw\nPlayers: A, B").refusal
    wrong = WHOLE.replace("José: 3-1", "José: 5-5").encode()
    assert "línea 10" in capicua("review", "-", "--lang", "es", stdin=wrong).refusal
