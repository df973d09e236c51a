"""A record as the rows of a data frame."""

import json

from capicua import Round, rules
from capicua.notation import read_record, write_record
from tests.support.games import play, play_out
from tests.support.records import NOTED, as_noted_by, random_match, record_of


def rows_of(round_):
    return read_record(write_record(round_, ["Ana", "Ben"])).rows()


def test_a_row_says_who_did_what_and_how_the_round_went():
    start = Round.setup(rules("all-fives"), ["5-1 1-0", "4-3"], line="[5|5]", boneyard="6-6")
    first, draw, passed, last = rows_of(play(start, "5-1 draw pass 1-0"))
    assert first == {
        "variant": "all-fives",
        "round": 1,
        "at": 0,
        "seat": 0,
        "side": 0,
        "player": "Ana",
        "action": "5-1@A",
        "kind": "play",
        "tile": "5-1",
        "end": "A",
        "open_ends": "A=5 B=5",
        "hand": "5-1 1-0",
        "hand_size": 2,
        "choices": 1,
        "points": 0,
        "round_points": 30,
        "round_won": True,
    }
    assert (draw["kind"], draw["tile"], draw["round_won"]) == ("draw", "6-6", False)
    assert (passed["hand"], passed["tile"], passed["round_points"]) == ("6-6 4-3", None, 0)
    assert last["points"] == 10


def test_the_points_of_the_rows_are_those_made_in_play():
    round_ = play_out(Round.deal(rules("all-fives"), 3), 3)
    fives = sum(award.points for award in round_.result.awards if award.reason == "fives")
    rows = rows_of(round_)
    assert sum(row["points"] for row in rows) == fives > 0
    assert json.loads(json.dumps(rows)) == rows
    assert {tuple(row) for row in rows} == {tuple(rows[0])}


def test_a_row_holds_no_guess():
    _, draw, laid, own = read_record(NOTED).rows()
    assert (draw["hand"], draw["choices"], laid["hand"]) == (None,) * 3
    assert draw["tile"] == laid["tile"] == "6-2"  # It would have been played before the draw.
    assert (own["hand_size"], own["choices"], own["round_won"]) == (6, 3, None)
    whole = record_of(random_match(rules("draw", target=20), 1))
    noted = read_record(as_noted_by(whole.players[0], write_record(whole))).rows()
    for true, row in zip(whole.rows(), noted, strict=True):
        assert all(value in (None, true[key]) for key, value in row.items())
