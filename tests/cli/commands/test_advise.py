import json

import pytest

from tests.support.commands import capicua
from tests.support.records import NOTED, WHOLE

TO_PLAY = NOTED.removesuffix("North: 2-0\n")


@pytest.fixture(autouse=True)
def brief(monkeypatch):
    monkeypatch.setattr("capicua.review.advice.BUDGET", 300_000)


def advice(text, *flags):
    return capicua("advise", "-", *flags, stdin=text.encode())


def test_it_ranks_every_play_and_the_other_hand_makes_no_difference():
    answer = json.loads(advice(TO_PLAY, "--json").out)
    assert {each["action"][:3] for each in answer["options"]} == {"6-3", "3-2", "2-0"}
    assert (answer["player"], answer["best"]) == ("North", answer["options"][0]["action"])
    for hand in ("5-4 5-3 5-1 5-0 4-3 4-2 4-0", "0-0 1-0 2-1 2-2 3-0 3-1 3-3"):
        told = TO_PLAY.replace("North: 6-6\n", f"Hand South: {hand}\nNorth: 6-6\n")
        assert json.loads(advice(told, "--json").out) == answer


def test_it_speaks_the_language_asked_for_or_else_the_systems(monkeypatch):
    assert "North to play, with 6-3 5-5" in advice(TO_PLAY).out
    spanish = advice(TO_PLAY, "--lang", "es").out
    assert "juega North" in spanish
    assert "6-3@B por el 6" in spanish
    monkeypatch.setenv("LC_ALL", "es_PR.UTF-8")
    assert advice(TO_PLAY).out == spanish
    assert "le toca a South" in advice(NOTED).refusal


def test_a_hand_is_enough_even_if_the_record_does_not_say_which_tile_was_drawn():
    text = (
        "Variant: draw\nPlayers: A, B\nRound 1\nA: 6-6\nB: draw\nB: 6-2\nA: 6-1\n"
        "Left B: 5-4 5-3 2-1 2-0 4-3 1-0 4-0\n"
    )
    actions = {each["action"][:3] for each in json.loads(advice(text, "--json").out)["options"]}
    assert actions == {"2-1", "2-0", "1-0"}


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        (NOTED, (), "South is to play"),
        (WHOLE, (), "round 1 is over"),
        ("Variant: draw\nPlayers: A, B\n", (), "no round"),
        ("Variant: draw\nPlayers: A, B\nRound 1\n", (), "who leads"),
        (TO_PLAY, ("--lang", "fr"), "en, es, or pt"),
    ],
)
def test_it_says_why_there_is_no_advice(text, flags, cause):
    assert cause in advice(text, *flags).refusal
