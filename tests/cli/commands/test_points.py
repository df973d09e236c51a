"""What the commands say of rounds that have only their points."""

import json
from functools import partial

import pytest

from capicua.review import review
from tests.support.commands import capicua
from tests.support.records import MIXED, POINTS


def run(command, text, *flags):
    return capicua(command, "-", *flags, stdin=text.encode())


def test_check_prints_the_sheet_and_the_next_engine():
    assert run("check", POINTS, "--lang", "en").out.splitlines()[-6:] == [
        "Round 2: no moves noted",
        "  Points: Ana 17, Ben 0, Cy 8",
        "  Score: Ana 17, Ben 23, Cy 49",
        "",
        "The match is unfinished.",
        "The next round starts from 10-10.",
    ]


def test_check_warns_of_impossible_points_and_succeeds():
    text = MIXED.replace("20, 0", "20, 3")
    ran = run("check", text, "--lang", "es")
    assert (ran.status, ran.out.count("Aviso: línea 15")) == (0, 1)
    answer = json.loads(run("check", text, "--json").out)
    assert [each["line"] for each in answer["warnings"]] == [15]
    assert [each["ending"] for each in answer["rounds"]] == ["points", "out", "points"]
    assert (answer["scores"], answer["winners"]) == ([33, 12], [0])


@pytest.mark.parametrize("command", ["review", "advise"])
def test_there_is_nothing_to_judge_in_points(command):
    assert "no moves" in run(command, POINTS, "--lang", "en").refusal


def test_review_judges_the_played_rounds_and_names_the_others(monkeypatch):
    monkeypatch.setattr("capicua.cli.commands.review.review_record", partial(review, effort=0.02))
    assert run("review", MIXED, "--lang", "en").out.count("no moves to review") == 2
    answer = json.loads(run("review", MIXED, "--json").out)
    assert ([r["number"] for r in answer["rounds"]], answer["without_moves"]) == ([2], [1, 3])


def test_play_says_why_it_cannot_resume(tmp_path):
    (file := tmp_path / "sheet.dom").write_text(POINTS, encoding="utf-8")
    assert "only its points" in capicua("play", file, "--lang", "en").refusal
