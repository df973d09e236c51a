import pytest

from capicua import IllegalActionError, Round, rules
from capicua.puzzles import THEMES, themes_of
from tests.support.games import play

ALL_SIXES_BUT_ONE = "[6|6][6|5][5|4][4|6][6|3][3|2][2|6][6|1][1|0]"
SIXES_STILL_OUT = "[6|6][6|5][5|4][4|6][6|3][3|2][2|1][1|0]"


def view(game, hands, line="", moves="", **position):
    game = rules(game, players=len(hands))
    state = play(Round.setup(game, hands, line=line, **position), moves)
    return state.view(state.turn)


def having(theme, seen):
    return [str(action) for action in seen.actions if theme in themes_of(seen, action)]


def test_a_block_leaves_no_tile_for_any_end():
    seen = view("block", ["6-0 2-0 1-1", "5-5 4-4 3-0"], ALL_SIXES_BUT_ONE)
    assert having("block", seen) == ["6-0@B"]


def test_it_is_no_block_while_a_rival_may_hold_the_number():
    seen = view("block", ["6-0 2-0 1-1", "5-5 4-4 3-0"], SIXES_STILL_OUT)
    assert having("block", seen) == []


def test_control_needs_most_of_what_is_left_of_the_number():
    others = "6-6 5-5 4-4"
    assert having("control", view("block", ["6-2 6-5 2-2 2-1 2-0", others], "[6|3][3|2][2|4]")) == [
        "6-2@A"
    ]
    assert having("control", view("block", ["6-2 6-5 2-2", others], "[6|3][3|4]")) == []


def test_reading_a_pass_leaves_the_numbers_passed_on():
    hands, line = ["5-5 5-4 4-2 0-0", "6-6 6-1 1-1 1-0"], "[5|3][3|2]"
    assert having("read-pass", view("block", hands, line, "pass", turn=1)) == ["5-5@A"]
    assert having("read-pass", view("block", hands, line)) == []


def test_a_draw_tells_as_much_as_a_pass():
    hands = ["5-5 5-4 0-0", "6-6 6-1"]
    seen = view("draw", hands, "[5|3][3|2]", "draw 2-1", boneyard="2-1 1-0", turn=1)
    assert having("read-pass", seen) == ["5-5@A"]


def test_a_partner_is_spared_the_numbers_that_they_passed_on():
    hands = ["5-5 5-4 0-0", "4-4 4-3", "6-6 6-1", "2-2 1-1"]
    seen = view("partnership", hands, "[5|3][3|2]", "pass 2-2", turn=2)
    assert having("partner", seen) == ["5-4@A"]
    # In a game of each against all, that seat is a rival.
    seen = view("block", hands, "[5|3][3|2]", "pass 2-2", turn=2)
    assert (having("partner", seen), having("read-pass", seen)) == ([], ["5-5@A"])


def test_the_number_that_a_partner_brought_out_is_left_open():
    hands = ["6-0 4-1 0-0", "4-4 4-3", "6-5 6-6", "4-2 1-1"]
    assert having("partner", view("partnership", hands, "[5|2]", "6-5 4-2", turn=2)) == ["4-1@B"]


def test_shedding_a_double_is_a_theme_only_against_plain_tiles():
    seen = view("block", ["5-5 5-4 2-2", "6-6 6-1"], "[5|2]")
    assert having("double", seen) == []
    assert "double" in themes_of(seen, "5-5", ["5-4"])


def test_counting_is_for_the_play_that_scores_in_a_game_of_fives():
    hands = ["6-4 6-2 3-1", "5-5 0-0"]
    assert "count" in themes_of(view("all-fives", hands, "[6|1]"), "6-4")
    assert having("count", view("draw", hands, "[6|1]")) == []


def test_counting_is_also_for_the_play_that_leaves_least_to_score():
    # Neither play scores. After 6-2 a rival makes five with 4-2 or 2-2. After 3-1 only 6-2 and 4-3
    # would score, and both are in this hand; 6-6 is not, and makes fifteen.
    seen = view("muggins", ["6-2 3-1 4-3", "5-5 4-4"], "[6|1]")
    assert having("count", seen) == ["6-2@A"]
    seen = view("muggins", ["6-2 3-1 4-3 6-6", "5-5 4-4"], "[6|1]")
    assert "count" in themes_of(seen, "3-1", ["6-2"])


def test_going_out_keeps_a_tile_for_each_end_while_ahead_in_the_race():
    mine, line = "5-4 2-0 4-1", "[5|3][3|2]"
    assert having("go-out", view("block", [mine, "6-6 6-1"], line)) == ["5-4@A"]
    assert having("go-out", view("block", [mine, "6-6"], line)) == []


def test_going_out_on_a_train_keeps_its_run_whole():
    seen = view("mexican-train", ["12-5 5-4 4-3 12-9", "1-1 2-2"], boneyard="0-0")
    assert having("go-out", seen) == ["12-9@C"]


def test_a_play_with_no_rival_has_no_theme():
    assert themes_of(view("block", ["5-5 1-0", "6-6"], "[5|2]"), "5-5") == ()


def test_an_illegal_play_is_refused_by_name():
    with pytest.raises(IllegalActionError, match="'1-0' is not one of the plays here"):
        themes_of(view("block", ["5-5 1-0", "6-6"], "[5|2]"), "1-0")


def test_the_themes_keep_their_keys():
    keys = "block control read-pass partner double count go-out threes matadors needs"
    assert list(THEMES) == keys.split()


def test_matador_has_lessons_of_its_own():
    hands = ["6-1 4-2 5-1 5-0 4-4", "6-6 5-5 3-3 2-2 1-1"]
    view = Round.setup(rules("matador"), hands, line="3-0", turn=0).view(0)
    assert themes_of(view, "4-2", ["6-1@B>1"]) == ("matadors",)
    assert themes_of(view, "4-4", ["4-2"]) == ("double",)


def test_counting_is_taught_in_the_games_own_step():
    seen = view("all-threes", ["5-4 5-0 2-2", "6-6 6-3 3-3"], "[5|2]")
    assert "5-4@A" in having("threes", seen)
    assert having("count", seen) == []
