import json
import random
from pathlib import Path

import pytest

from capicua import CapicuaError, rules
from capicua.notation import read_record
from capicua.pad.record import sheet_record
from capicua.pad.sheet import MAX_ENTRIES, MAX_ROUNDS, Sheet
from tests.support.games import house_rules
from tests.support.sheets import end, new_sheet, now, random_entry, score

UNDO, REDO = {"do": "undo"}, {"do": "redo"}
# Never edit it: browsers hold sheets like it. It has every kind of entry, and every field.
FORMAT_1 = (Path(__file__).parent / "data" / "format-1.jsonl").read_text("utf-8")

# Nor this, which has what format 2 added.
FORMAT_2 = (Path(__file__).parent / "data" / "format-2.jsonl").read_text("utf-8")


def test_a_sheet_of_format_2_opens_whole():
    sheet = Sheet.read(FORMAT_2)
    assert sheet.text == FORMAT_2
    assert [row.points for row in now(sheet).rows] == [(3, 0), (0, 1), (1, 0), (0, 1), (0, 0)]


@pytest.mark.parametrize(
    ("game", "needed"),
    [
        (rules("mexican-train", players=8), 1),
        (rules("block", round_to=5), 1),
        (rules("block", round_to=3), 2),
        (rules("block", players=5), 2),
        (rules("block", tens=True), 2),
        (rules("block", payout="penalty"), 2),
        (rules("international"), 2),
    ],
)
def test_a_new_sheet_has_the_oldest_format_that_holds_its_rules(game, needed):
    sheet = Sheet.read(new_sheet(game).text)
    assert (sheet.header.format, sheet.rules) == (needed, game)
    if needed == 1:
        assert sheet.header.rules.keys() == json.loads(FORMAT_1.split("\n")[0])["rules"].keys()


def test_only_an_entry_that_needs_it_raises_the_format():
    plain = end(1, blocked=True, pips=[[1], [2], [3], [4]], tied=False, finish="point")
    sheet = new_sheet(rules("jamaican"), plain)
    raised = Sheet.read(sheet.add([end(2, blocked=True, won=1, pips=[[]] * 4)]).text)
    assert (sheet.header.format, raised.header.format, raised.length) == (1, 2, 2)


def test_a_sheet_of_format_1_opens_whole():
    sheet = Sheet.read(FORMAT_1)
    assert sheet.text == FORMAT_1
    assert sheet.notes.names == ("Ana", "Toño", "", "Dee")
    points = [row.points for row in now(sheet).rows]
    assert points == [(25, 113), (0, 40), (67, 0), (0, 0)]
    assert now(sheet).in_play.leads == {2}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (FORMAT_1.replace('"format":1', '"format":3'), "newer version"),
        (FORMAT_1[:-9], "damaged"),
        (FORMAT_1.replace('"seat":1', '"seat":7'), "damaged"),
        ("", "damaged"),
        ("[]", "damaged"),
    ],
)
def test_a_sheet_that_cannot_be_read_says_why(text, why):
    with pytest.raises(CapicuaError, match=why):
        Sheet.read(text)


@pytest.mark.parametrize("seed", range(13))
def test_whatever_is_entered_is_stored_recorded_and_can_be_undone(seed):
    rng, game = random.Random(seed), house_rules(seed)
    sheet, seen = new_sheet(game), []
    for _ in range(25):
        seen.append(sheet.notes)
        sheet = sheet.add([random_entry(rng, sheet)])
        over = [row.scores for row in now(sheet).rows if row.over]
        record = read_record(sheet_record(sheet, sheet.notes.names))
        assert [each.scores for each in record.rounds] == over
    assert Sheet.read(sheet.text) == sheet
    for steps, notes in enumerate(reversed(seen), 1):
        assert sheet.add([UNDO] * steps).notes == notes
    assert sheet.add([UNDO] * 30 + [REDO] * 30).notes == sheet.notes


def test_a_new_entry_leaves_nothing_to_redo():
    sheet = new_sheet(rules("muggins"), score(0, 5), UNDO, score(1, 10), REDO)
    assert now(sheet).scores == (0, 10)


def test_an_entry_that_is_sent_again_counts_once():
    entries = [score(0, 5, id="a"), score(0, 10, id="b"), UNDO | {"id": "c"}]
    sheet = new_sheet(rules("muggins"), *entries)
    assert Sheet.read(sheet.text).add(entries) == sheet


def test_a_score_can_be_changed_struck_out_or_added_late():
    sheet = new_sheet(rules("muggins"), score(0, 5), score(0, 10), end(1, points=[0, 15]))
    fixes = [score(1, 20, round=1, at=0), score(0, 0, round=1, at=1), score(0, 5, round=1)]
    assert now(sheet.add(fixes)).rows[0].points == (5, 35)


def test_deleting_a_round_moves_the_prizes_of_later_ones():
    rounds = [end(n, out=0, pips=[[], [10], [], []]) for n in (1, 2, 3)]
    sheet = new_sheet(rules("puerto-rican"), *rounds, {"do": "delete", "round": 1})
    assert [row.points[0] for row in now(sheet).rows] == [110, 85, 0]


def test_the_round_in_play_is_a_remark_in_the_record():
    sheet = new_sheet(rules("muggins"), end(1, points=[15, 0]), score(1, 10))
    text = sheet_record(sheet, ["Ana", "Ben"])
    assert text.endswith("Round 1\nPoints: 15, 0\n\n# Round 2 so far: 0, 10\n")


@pytest.mark.parametrize(
    "entry",
    [
        {},
        {"do": "cheat"},
        score(2, 5),
        score(0, -5),
        score(0, 2.5),
        score(0, [5, 5]),
        score(0, 5, at=0),
        score(0, 5, colour="red"),
        end(2, points=[5, 0]),
        end(0, points=[5, 0]),
        end(1),
        end(1, points=5),
        end(1, points=[5]),
        end(1, pips=[5, 0]),
        end(1, points=[5, 0], pips=[[], [5]]),
        end(1, points=[5, 0], out=0, blocked=True),
        end(1, pips=[[], [1] * 137]),
        {"do": "rename", "names": ["Ana"]},
    ],
)
def test_a_bad_entry_is_refused(entry):
    with pytest.raises(CapicuaError, match=r"cannot read|no round|no longer"):
        new_sheet(rules("muggins"), entry)


def test_a_sheet_has_limits():
    full = new_sheet(rules("block"), *(end(n + 1, points=[0, 0]) for n in range(MAX_ROUNDS)))
    with pytest.raises(CapicuaError, match=f"holds {MAX_ROUNDS} rounds"):
        full.add([end(MAX_ROUNDS + 1, points=[0, 0])])
    with pytest.raises(CapicuaError, match=f"holds {MAX_ENTRIES} entries"):
        new_sheet(rules("block"), *[UNDO] * MAX_ENTRIES).add([UNDO])
