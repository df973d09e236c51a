import numpy as np
import pytest

from capicua import CapicuaError, PositionError, Round, Tile, rules
from tests.support.games import legal, pips

BLOCK = rules("block")


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ({"line": "[1|6]"}, "6-1 is both in the hand of seat 0 and on the table"),
        ({"boneyard": "3-3"}, "3-3 is both in the hand of seat 1 and in the boneyard"),
        ({"hands": ["6-1 1-6", "3-3"]}, "6-1 is in the hand of seat 0 twice"),
        ({"hands": ["7-1", "3-3"]}, "7-1.*not in this game's double-6 set"),
        ({"hands": ["6-1"]}, "for 2 players, but there are 1 hands"),
        ({"hands": "6-1 3-3"}, "one a seat"),
        ({"hands": ["6-1", ""]}, "seat 1 has no tiles"),
        ({"line": "[5|3]-[2|3]"}, r"does not match where \[5\|3\] meets \[2\|3\]"),
        ({"turn": 2}, "no seat 2"),
        ({"turn": -1}, "no seat -1"),
        ({"scores": [1]}, "scores must be 2"),
        ({"scores": [1, -1]}, "scores must be 2"),
        ({"number": 0}, "numbered from 1"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(position, reason):
    with pytest.raises(PositionError, match=reason):
        Round.setup(BLOCK, **({"hands": ["6-1", "3-3"]} | position))


def test_the_centre_is_on_the_table_already():
    trains = rules("mexican-train")
    with pytest.raises(PositionError, match=r"11-11 is both.*centre"):
        Round.setup(trains, ["11-11", "3-3"], number=2)
    with pytest.raises(PositionError, match="not from a line"):
        Round.setup(trains, ["1-1", "3-3"], line="[5|5]")
    with pytest.raises(PositionError, match="no double to start round 14"):
        Round.setup(trains, ["1-1", "3-3"], number=14)


def test_a_name_in_place_of_rules_is_explained():
    with pytest.raises(CapicuaError, match=r"rules\('block'\)"):
        Round.deal("block")


def test_hands_may_be_tiles_or_texts():
    round_ = Round.setup(BLOCK, [[Tile(6, 1), "2|2"], (Tile(3, 3),)])
    assert round_.hands == ((Tile(6, 1), Tile(2, 2)), (Tile(3, 3),))


def test_a_given_turn_may_lead_anything_and_proves_nothing():
    round_ = Round.setup(BLOCK, ["6-6 1-0", "3-3 2-1"], turn=1)
    assert legal(round_) == ["2-1", "3-3"]
    assert not round_.view(0).opening.lead.by_double


def test_a_line_keeps_its_direction():
    assert pips(Round.setup(BLOCK, ["6-6", "3-3"], line="[1|4]")) == [1, 4]


def test_tiles_not_named_sleep_and_count_as_unseen():
    view = Round.setup(rules("draw"), ["6-6", "3-3"], line="[1|4]", boneyard="2-2").view(0)
    assert (view.boneyard, view.asleep, len(view.unseen)) == (1, 24, 26)


def test_there_is_no_view_for_a_seat_that_is_not_there():
    with pytest.raises(PositionError, match="no seat -1"):
        Round.deal(BLOCK, 1).view(-1)


def test_numpy_integers_are_whole_numbers_too():
    one, nine = np.int64(1), np.int8(9)
    game = rules("block", max_pip=nine, target=nine)
    round_ = Round.setup(game, [[Tile(nine, one)], "3-3"], turn=one, scores=np.array([1, 2]))
    assert game == rules("block", max_pip=9, target=9)
    assert (
        repr((round_.hands[0], round_.view(one).seat, round_.scores))
        == "((Tile(9, 1),), 1, (1, 2))"
    )
