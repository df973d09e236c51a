import json

import pytest

from capicua import VARIANTS, rules
from capicua.notation import write_record
from capicua.notation.text.lines import MAX_BYTES
from tests.support.commands import capicua
from tests.support.programs import ROOT
from tests.support.records import NOTED, WHOLE, as_noted_by, random_match, record_of

PROVED = ROOT / "tests/notation/data/format-1.dom"


def check(text, *flags):
    return capicua("check", "-", *flags, stdin=text.encode())


def test_the_score_sheet():
    assert check(WHOLE).out.splitlines() == [
        "José against Begoña: block, double-6, to 10",
        "",
        "Round 1: José went out",
        "  José +13 (pips left)",
        "  Score: José 13, Begoña 0",
        "",
        "Winner: José",
        "The deals carry no proof.",
    ]
    assert "Mano 1: José hizo dominó" in check(WHOLE, "--lang", "es").out


def test_unknown_tiles_stay_unknown():
    assert "Round 1: unfinished, South to play" in check(NOTED).out
    assert json.loads(check(NOTED, "--json").out)["rounds"][0]["hands"][1] == [None] * 7
    unseen = as_noted_by("José", WHOLE)
    assert "not known without the tiles of Begoña" in check(unseen).out
    assert json.loads(check(unseen, "--json").out)["scores"] is None
    assert "Score, as written: José 9" in check(unseen + "Score: 9, 0").out


@pytest.mark.parametrize("name", VARIANTS)
def test_every_game(name):
    match = random_match(rules(name), 1, 100)
    text = write_record(record_of(match))
    assert json.loads(check(text, "--json").out)["scores"] == list(match.scores)
    assert check(text).out.count("\nRound ") == text.count("\nRound ")


def test_proofs():
    assert "Deals verified: 3 of 3." in capicua("check", PROVED).out
    forged = PROVED.read_text(encoding="utf-8").replace("k3Zq8", "k3Zq9", 1)
    assert "the proof does not deal" in check(forged).refusal


def test_a_name_cannot_steer_the_terminal():
    text = write_record(record_of(random_match(rules("draw"), 1), ["\x1b[2J", "[red]\ud800"]))
    assert check(text).out.replace("\n", "").isprintable()


def test_bad_input(tmp_path):
    assert "line 9, 'Begoña: 5-4'" in check(WHOLE.replace("a: 6-3\n", "a: 5-4\n")).refusal
    assert "at most 1 MiB" in check("#" * 2 * MAX_BYTES).refusal
    assert "cannot read" in capicua("check", tmp_path / "none.dom").refusal
    assert "cannot read" in capicua("check", tmp_path).refusal


def test_a_file_of_many_records():
    many, sheets = WHOLE + NOTED, [check(text).out for text in (WHOLE, NOTED)]
    assert check(many).out == f"Record 1 of 2\n{sheets[0]}\nRecord 2 of 2\n{sheets[1]}"
    answers = [json.loads(check(text, "--json").out) for text in (WHOLE, NOTED)]
    assert json.loads(check(many, "--json").out) == answers
    assert check(many, "--record", "2").out == sheets[1]
    assert "the file’s last is record 2" in check(many, "--record", "0").refusal
    forged = PROVED.read_text(encoding="utf-8").replace("k3Zq8", "k3Zq9", 1)
    assert "record 3, line" in check(many + forged).refusal
    assert "the record is empty" in check("").refusal


@pytest.mark.parametrize("command", ["review", "advise"])
def test_the_other_commands_take_one_record_of_many(command):
    many = f"{WHOLE}Variant: block\nPlayers: Ana, Ben\n".encode()
    assert "holds 2 records; choose one" in capicua(command, "-", stdin=many).refusal
    assert "has no round" in capicua(command, "-", "--record", "2", stdin=many).refusal


def test_it_says_what_a_typed_record_needs_next():
    def out(text):
        return capicua("check", "-", stdin=text.encode()).out

    assert "North's best move, run capicua advise" in out(NOTED.removesuffix("North: 2-0\n"))
    assert "No advice: South is to play" in out(NOTED)
    assert "A Left or a Score line" in out(WHOLE.replace("Hand Begoña: 6-3 5-4 2-2\n", ""))
    assert "advi" not in out(WHOLE) + out(NOTED + "Forfeit: South")
