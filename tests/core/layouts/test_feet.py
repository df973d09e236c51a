import pytest

from capicua import IllegalActionError, Round, rules
from capicua.core.ends import letter, letter_index
from tests.support.games import blocked, legal, play

FEET = rules("chicken-foot")


def due(round_):
    return [end.letter for end in round_.ends if end.due]


def test_the_centre_takes_four_tiles_and_a_double_three_toes():
    hands = ["9-1 9-3 1-1 1-5 2-0 0-0", "9-2 9-4 1-6 1-7 4-0"]
    round_ = play(Round.setup(FEET, hands), "9-1 9-2 9-3")
    assert legal(round_) == ["9-4@D"]
    round_ = play(round_, "9-4 1-1")
    assert (round_.turn, due(round_)) == (1, ["E", "F", "G"])
    with pytest.raises(IllegalActionError, match="1-1 must be covered first"):
        round_.apply("4-0")
    round_ = play(round_, "1-6 1-5 1-7")
    assert [(end.letter, end.pip) for end in round_.ends] == [
        *zip("BCDEFG", [2, 3, 4, 6, 5, 7], strict=True)
    ]
    assert legal(round_) == ["2-0@B"]


def test_the_double_blank_costs_fifty():
    assert Round.setup(FEET, ["9-1", "0-0 4-0 9-7"]).apply("9-1").result.points == (0, 70)
    assert blocked(FEET, ["0-0", "9-8 6-5"], line="", number=3).result.points == (50, 28)


def test_a_foot_is_waived_once_its_number_has_run_out():
    order = "9-8 9-0 9-1 9-2 8-0@B 8-1@C 8-2@D 8-4 8-5 8-6 4-7 8-7@7 8-8 8-3".split()
    tiles = [action.split("@")[0] for action in order]
    round_ = Round.setup(FEET, [[*tiles[::2], "5-1"], [*tiles[1::2], "2-2"]])
    round_ = play(round_, " ".join(order[:-1]))
    assert len(due(round_)) == 3
    round_ = round_.apply("8-3")
    assert due(round_) == []
    assert [action.split("@")[0] for action in legal(round_)] == ["5-1"]


def test_one_draw_then_a_pass():
    round_ = Round.setup(FEET, ["1-1", "2-2"], boneyard="3-3 9-1").apply("draw")
    assert legal(round_) == ["pass"]


def test_letters_go_on_after_z():
    assert [letter(index) for index in (0, 25, 26, 27, 52)] == ["A", "Z", "AA", "AB", "BA"]
    assert all(letter_index(letter(index)) == index for index in range(60))
