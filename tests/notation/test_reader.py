"""Files as people save them, and wrong records."""

import subprocess
import sys
import unicodedata

import pytest

from capicua import rules
from capicua.notation import RecordError, read_record, reader
from capicua.notation.text.lines import MAX_BYTES
from tests.support.programs import ROOT
from tests.support.records import NOTED, WHOLE

SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "byte-order mark in text": lambda text: "\ufeff" + text,
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big end first": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-16 with no mark, big end first": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.replace("-", "–").encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "spaces": lambda text: text.replace(" ", " \t ").replace(":", " :").replace("\n", " \n\n  "),
    "no spaces": lambda text: text.replace(": ", ":").replace(", ", ","),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "accents left off": lambda text: text.replace("José:", "JOSE:").replace("ña:", "na:"),
    "title": lambda text: 'Friday: the club\'s "big" night\nRound 3 of 9\n=====\n' + text,
    "a title like a header": lambda text: "Capicúa: la del domingo\n" + text,
    "a code fence": lambda text: f"```text\n{text}```",
    "remarks": lambda text: text.replace("\n", " # a remark: 6-6\n").replace("Opt", "Site: x\nOpt"),
    "Spanish": lambda text: text.replace("pass", "Paso").replace("Round", "Mano"),
    "and": lambda text: text.replace("José, ", "José y "),
    "quotes": lambda text: text.replace("José", '"José"'),
    "seats": lambda text: text.replace("José:", "Seat 0:"),
    "numbered moves": lambda text: text.replace("\nJosé:", "\n1. José:"),
    "no Round line": lambda text: text.replace("Round 1\n", ""),
    "an option a header": lambda text: text.replace(" target=10", "\nTarget: 10"),
    "a rule, not all of them": lambda text: text.replace("Options", "Rules"),
    "ends by number": lambda text: text.replace("José: 3-1", "José: 1-3 @ 3"),
    "a score": lambda text: text + "Score: 13 - 0",
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_file_as_saved_is_the_clean_one(save):
    assert read_record(save(WHOLE)) == read_record(WHOLE)


@pytest.mark.parametrize("name", ["דוד", "☆Star☆", "꧁༒Ana༒꧂", "李", "Łukasz", "¶Äù§áæ¸öÃß§Þ"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_unusual_name_does_not_change_the_encoding(name, encoding):
    text = WHOLE.replace("José", name).replace("Begoña", "Ben")
    assert read_record(text.encode(encoding)).players == (name, "Ben")


def test_text_is_read_and_written_with_the_standard_library_alone():
    code = f"""
import sys
sys.path.insert(0, {str(ROOT / "src")!r})
from capicua.notation import read_record, write_record
print(read_record(write_record(read_record({WHOLE!a}))).scores)
"""
    # These flags leave out every installed package.
    done = subprocess.run([sys.executable, "-I", "-S", "-c", code], capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "(13, 0)\n")


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_any_letter_case(case):
    record = read_record(case(WHOLE))
    assert (record.rounds, record.players[0]) == (read_record(WHOLE).rounds, case("José"))


@pytest.mark.parametrize(
    "spelling",
    [
        *("3-6", "6–3", "[6-3]", "[6|3]", "6|3", "6/3", "6:3", "[6:3]", "<6:3>", "(6, 3)"),
        *("[6,3]", "6x3", "6X3", "63", "6 - 3", chr(0x1F031 + 45), chr(0x1F063 + 27)),
    ],
)
def test_any_spelling_of_a_tile(spelling):
    assert read_record(WHOLE.replace("6-3", spelling)) == read_record(WHOLE)


@pytest.mark.parametrize("draw", ["draw 6-2", "Robo [2|6]", "draws 62", "draw", "draw ?"])
def test_a_draw(draw):
    (round_,) = read_record(NOTED.replace("South: draw", f"South: {draw}")).rounds
    assert round_.deal.rest[0] == ((6, 2) if "6" in draw else None)


def test_a_whole_round():
    record = read_record(WHOLE)
    assert record.rules == rules("block", hand_size=3, target=10)
    assert (record.players, record.scores, record.winners) == (("José", "Begoña"), (13, 0), (0,))


WRONG = [
    (WHOLE, "5-4 2-2", "5-4 3-1", 7, "3-1 is both in José's hand (line 6) and in Begoña's hand"),
    (WHOLE, "5-4 2-2", "5-4 4-5", 7, "5-4 is in Begoña's hand (line 7) twice"),
    (WHOLE, "5-4 2-2", "5-4 7-2", 7, "7-2 is not in this game's double-6 set"),
    (WHOLE, "5-4 2-2", "5-4", 7, "Begoña is dealt 3 tiles, not 2"),
    (WHOLE, "5-4 2-2", "5-4 two", 7, "cannot read 'two' as a tile"),
    (WHOLE, "Begoña: 6-3\n", "Begoña: 5-4\n", 9, "5-4 does not match 6 (A), 6 (B)"),
    (WHOLE, "Begoña: 6-3\n", "Begoña: 6-2\n", 9, "6-2 is not in Begoña's hand"),
    (WHOLE, "Begoña: 6-3\n", "Begoña: 6-6\n", 9, "6-6 is both on the table (line 8) and played"),
    (WHOLE, "Begoña: 6-3\n", "Begoña: pass\n", 9, "cannot pass: 6-3 can be played"),
    (WHOLE, "Begoña: 6-3\n", "Begoña: 6-3@C\n", 9, "there is no end C"),
    (WHOLE, "Begoña: 6-3\n", "Berta: 6-3\n", 9, "'Berta' is not one of the players"),
    (WHOLE, "Begoña: 6-3\n", "6-3\n", 9, "expected a move"),
    (WHOLE, "Begoña: pass\n", "Begoña: draw\n", 11, "no drawing in this game"),
    (WHOLE, "Begoña: pass\n", "", 11, "it is Begoña's turn, who must pass"),
    (WHOLE, "José: 6-6\n", "José: 3-1\n", 8, "highest double must open, and José holds 6-6"),
    (WHOLE, "José: 6-6\n", "Begoña: 2-2\n", 8, "highest double must open, and José holds 6-6"),
    (WHOLE.replace("1-0", "6-1"), "", "", 12, "6-1 fits more than one end"),
    (WHOLE + "Begoña: pass", "", "", 13, "the round ended on line 12"),
    (WHOLE + "Score: 0, 13", "", "", 13, "the play makes it 13, 0"),
    (WHOLE + "Score: 13", "", "", 13, "a score is 2 numbers"),
    (WHOLE + "Round 2", "", "", 13, "the match was won in round 1"),
    (WHOLE + "Round 3", "", "", 13, "round 2 comes next"),
    (WHOLE + "Round 2", "=10", "=none", 13, "this game is one round"),
    (WHOLE + "Hand José: 1-1 2-1 3-2", "", "", 13, "given on line 6"),
    (WHOLE + "Left Begoña: 5-4", "", "", 13, "left with Begoña come to 2, not 1"),
    (WHOLE + "Forfeit: José\nRound 2", "", "", 14, "given up on line 13"),
    (WHOLE, "José: 1-0", "Round 2", 12, "round 1 is not over: it is José's turn"),
    (WHOLE, "Round 1", "Round 0", 5, "numbered from 1"),
    (WHOLE, "block", "blok", 1, "there is no game called 'blok'"),
    (WHOLE, "Variant: block", "Game: blok", 1, "there is no game called 'blok'"),
    (WHOLE, "Variant: block", "Meta: 10\nJuego: sin rovo", 2, "there is no game called"),
    (WHOLE, "Round 1", "Round 5001", 5, "at most 5000 rounds"),
    (WHOLE, "block", "cuban", 3, "pairs take four players"),
    (WHOLE, "Variant", "Format: 5\nVariant", 1, "reads format 1"),
    (WHOLE, "Options", "Opshuns", 3, "header"),
    (WHOLE, "Options", "Variant: draw\nOptions", 3, "given on line 1"),
    (WHOLE, "target=10", "\nTargit: 10", 4, "try Target"),
    (WHOLE, "target=10", "targit=10", 3, "no option called 'targit'; try target"),
    (WHOLE, "target=10", "target=ten", 3, "target must be a whole number"),
    (WHOLE, "target=10", "players=3", 2, "the rules are for 3 players"),
    (WHOLE, "target=10", "target=10\nScore: 11, 0", 6, "already won"),
    (WHOLE, "José, Begoña", "José", 2, "name 2 to 12 players"),
    (WHOLE, "José, Begoña", 'José, "Begoña', 2, "quotes"),
    (WHOLE, "José, Begoña", "José, jose", 6, "two players are called"),
    (NOTED, "South: 6-2", "South: 6-3", 8, "6-3 is both in North's hand (line 5) and played by"),
    (NOTED, "South: draw", "South: draw 5-5", 7, "5-5 is both in North's hand (line 5) and drawn"),
    (NOTED.replace("Hand", "#"), "North: 6-6\n", "North: pass\n", 6, "North has the lead"),
    (NOTED, "South: draw", "South: " + "\u0301\u0323" * 3000, 7, "at most 5000 characters"),
    (NOTED, "South: draw", "South: pass", 7, "cannot pass while you can draw"),
    (NOTED, "South: draw", "Boneyard: 6-1\nSouth: draw 6-2", 8, "boneyard is 6-1, not 6-2"),
    (NOTED, "South: draw", "South: draw 5-4", 8, "South cannot have had 6-2: it could have"),
]


@pytest.mark.parametrize(("text", "old", "new", "line", "reason"), WRONG, ids=[w[4] for w in WRONG])
def test_a_wrong_record_is_refused_with_its_line_and_reason(text, old, new, line, reason):
    with pytest.raises(RecordError) as refusal:
        read_record(text.replace(old, new).replace("\n", "\r\n"))
    assert refusal.value.line == line
    assert str(refusal.value).startswith(f"line {line}, ")
    assert reason in str(refusal.value)


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("", "is empty"),
        ("Players: A, B", "does not name its game"),
        ("Variant: block", "does not name its players"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (None, "text or bytes"),
        (WHOLE + " " * MAX_BYTES, "at most 1 MiB"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_what_is_no_record(source, reason):
    with pytest.raises(RecordError, match=reason):
        read_record(source)


def test_the_limit_on_rounds(monkeypatch):
    monkeypatch.setattr(reader, "MAX_ROUNDS", 1)
    with pytest.raises(RecordError, match="at most 1 rounds"):
        read_record(WHOLE.replace("=10", "=100") + "Round 2")


BLOCKED = WHOLE.replace("3-1 1-0", "1-1 1-0").replace("José: 3-1\nBegoña: pass\nJosé: 1-0\n", "")


@pytest.mark.parametrize("passes", ["", "José: pass\n", "José: pass\nBegoña: pass\n"])
def test_the_closing_passes_may_be_left_out(passes):
    record = read_record(BLOCKED + passes)
    assert (record.rounds[0].ending, record.scores) == ("blocked", (13, 0))
    assert len(record.rounds[0].actions) == 4


def test_a_round_said_to_be_unfinished_is_left_so():
    assert read_record(BLOCKED + "Unfinished").rounds[0].view(0).turn == 0
