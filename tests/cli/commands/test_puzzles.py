import json

import pytest

from capicua.arena.mining import run
from capicua.puzzles import index, load
from capicua.puzzles.puzzle import puzzle_id
from tests.support.commands import capicua


@pytest.fixture
def shipped(monkeypatch):
    """Stands in for the search: round 2 gives a shipped puzzle, and round 4 a Ctrl+C."""
    puzzle = load(index()[0].id)

    def mine_round(_rules, _seed, number):
        if number == 4:
            raise KeyboardInterrupt
        return puzzle if number == 2 else None

    monkeypatch.setattr(run, "_mine_round", mine_round)
    return puzzle


def test_two_workers_mine_the_first_shipped_puzzle_and_advice_names_its_solution():
    ran = capicua(*"puzzles --variant draw --count 1 --seed shipped --workers 2 --json".split())
    (mined,) = json.loads(ran.out)
    assert list(mined) == ["record", "solution", "themes"]
    puzzle = load(puzzle_id(mined["record"]))
    assert (mined["solution"], tuple(mined["themes"])) == (puzzle.solution, puzzle.themes)

    advice = json.loads(capicua("advise", "-", "--json", stdin=mined["record"].encode()).out)
    assert advice["best"] == mined["solution"]
    assert [option["close"] for option in advice["options"][1:]] == [False] * len(puzzle.plays[1:])


@pytest.mark.parametrize(("language", "word"), [("en", "Solution"), ("es", "Solución")])
def test_the_text_shows_the_hand_and_then_every_play(shipped, language, word):
    ran = capicua("puzzles", "--count", 1, "--workers", 1, "--lang", language)
    question, answer = ran.out.split(f"{word}: {shipped.solution}")
    assert all(f"[{tile.high}|{tile.low}]" in question for tile in shipped.view().hand)
    assert all(f"{play.points:+.1f}" in answer for play in shipped.plays)


def test_ctrl_c_keeps_what_was_found(shipped):
    ran = capicua("puzzles", "--count", 5, "--workers", 1, "--json")
    assert (ran.status, ran.err) == (130, "")
    assert [each["record"] for each in json.loads(ran.out)] == [shipped.record]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--count 0", "count must be a whole number from 1 to 10000, not 0"),
        ("--count 10001 --lang es", "count debe ser un número entero de 1 a 10000"),
        ("--count many", "--count"),
        ("--workers 0", "workers must be"),
        ("--variant chess", "there is no game called 'chess'"),
        ("-o hand_size=1 --workers 1 --json", "1000 rounds in a row gave no puzzle"),
    ],
)
def test_bad_input_gives_one_line(line, words):
    ran = capicua("puzzles", *line.split())
    assert words in ran.refusal
    assert ran.out == ""
