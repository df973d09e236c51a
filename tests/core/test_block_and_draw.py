import pytest

from capicua import (
    AmbiguousActionError,
    IllegalActionError,
    NotationError,
    Play,
    Round,
    Tile,
    rules,
)
from tests.support.games import blocked, legal, pips, play

BLOCK, DRAW = rules("block"), rules("draw")


def test_going_out_scores_the_losers_pips():
    result = Round.setup(BLOCK, ["5-2", "6-4 3-1"], line="[5|5]").apply("5-2").result
    assert (result.winner, result.blocked, result.points) == (0, False, (14, 0))


@pytest.mark.parametrize(
    ("collect", "points"), [("opponents", 15), ("difference", 12), ("all", 18)]
)
def test_a_block_goes_to_the_lighter_hand(collect, points):
    result = blocked(rules("block", collect=collect), ["2-1", "5-4 3-3"]).result
    assert (result.winner, result.blocked, result.points) == (0, True, (points, 0))
    assert sum(result.awards[0].terms) == points


def test_three_blocked():
    three = rules("block", players=3)
    assert blocked(three, ["3-1", "5-4", "5-5 1-0"]).result.points == (20, 0, 0)
    tie = blocked(three, ["5-1", "4-2", "5-5 4-4 2-0"]).result
    assert (tie.winner, tie.points, tie.tied) == (None, (0, 0, 0), True)


def test_the_plays_on_a_line():
    round_ = Round.setup(BLOCK, ["[1|4] [6|3] [5|5]", "0-0 1-0"], line="[5|3]-[3|2]-[2|6]")
    assert legal(round_) == ["5-5@A", "6-3@B"]
    assert pips(round_.apply("6-3")) == [5, 3]


def test_the_last_tile_wins_even_against_a_lone_double_blank():
    result = Round.setup(BLOCK, ["6-5", "0-0"], line="[6|6]").apply("6-5").result
    assert (result.winner, result.points) == (0, (0, 0))


def test_the_highest_double_must_open():
    round_ = Round.setup(BLOCK, ["6-5 2-2", "4-4 1-1 6-3"])
    assert (round_.turn, legal(round_)) == (1, ["4-4"])
    with pytest.raises(IllegalActionError, match="highest double must open: lead 4-4"):
        round_.apply("1-1")


@pytest.mark.parametrize(("number", "leader"), [(1, 0), (2, 1), (3, 0)])
def test_with_no_double_dealt_the_lead_is_free(number, leader):
    round_ = Round.setup(BLOCK, ["6-5 2-1", "4-3 6-3"], number=number)
    assert round_.turn == leader
    assert len(round_.legal_actions()) == 2


def test_a_tile_that_fits_two_different_ends_needs_a_choice():
    round_ = Round.setup(BLOCK, ["5-3 0-0", "1-1"], line="[3|2]-[2|5]")
    with pytest.raises(AmbiguousActionError, match=r"5-3@A.*5-3@B"):
        round_.apply("3-5")
    assert pips(round_.apply("5-3@A")) == pips(round_.apply("5-3@3")) == [5, 5]
    assert pips(round_.apply("5-3@b")) == pips(round_.apply("5-3@5")) == [3, 3]
    assert pips(round_.apply(Play(Tile(5, 3), "b"))) == [3, 3]


def test_equal_ends_are_one_move_but_either_side_may_be_used():
    round_ = Round.setup(BLOCK, ["5-3 0-0", "1-1"], line="[3|3]")
    assert legal(round_) == ["5-3@A"]
    assert pips(round_.apply("5-3")) == pips(round_.apply(Tile(5, 3))) == [5, 3]
    assert pips(round_.apply("5-3@B")) == [3, 5]


def test_a_block_takes_a_pass_from_everyone():
    round_ = Round.setup(BLOCK, ["2-1", "3-3"], line="[6|6]").apply("pass")
    assert round_.result is None
    assert round_.apply("pass").result.blocked


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("pass", "cannot pass: 5-1 can be played"),
        ("draw", "cannot draw: 5-1 can be played"),
        ("6-6", "6-6 is not in your hand"),
        ("3-3", "3-3 does not match 2 .A., 5 .B."),
        ("5-1@A", "5-1 does not match 2 .A.$"),
        ("5-1@C", "no end C"),
        ("5-1@1", "no end 1"),
        ("claim", "cannot say claim"),
    ],
)
def test_a_refusal_gives_the_reason(action, reason):
    round_ = Round.setup(DRAW, ["5-1 3-3", "6-6"], line="[2|5]", boneyard="4-4")
    with pytest.raises(IllegalActionError, match=reason):
        round_.apply(action)


@pytest.mark.parametrize("action", ["", "knock", "5-1@", "5-1@@", None, 7, (5, 1)])
def test_what_is_no_action_is_a_notation_error(action):
    with pytest.raises(NotationError):
        Round.setup(DRAW, ["5-1 3-3", "6-6"], line="[2|5]").apply(action)


def test_nothing_is_legal_after_the_end():
    round_ = Round.setup(BLOCK, ["5-2", "6-4"], line="[5|5]").apply("5-2")
    assert (round_.turn, round_.legal_actions()) == (None, ())
    with pytest.raises(IllegalActionError, match="round is over"):
        round_.apply("pass")


def test_draw_one_at_a_time_until_a_tile_fits():
    round_ = Round.setup(DRAW, ["0-0", "1-1"], line="[2|5]", boneyard="6-6 4-1 5-3 4-4")
    for _ in range(3):
        assert (round_.turn, legal(round_)) == (0, ["draw"])
        with pytest.raises(IllegalActionError, match="cannot pass while you can draw"):
            round_.apply("pass")
        round_ = round_.apply("draw")
    assert legal(round_) == ["5-3@B"]
    assert pips(round_.apply("5-3")) == [2, 3]


def test_a_dead_line_makes_the_player_take_the_whole_boneyard():
    round_ = Round.setup(DRAW, ["0-0", "1-1"], line="[6|6]", boneyard="2-1 4-3")
    round_ = play(round_, "draw draw")
    with pytest.raises(IllegalActionError, match="boneyard is empty"):
        round_.apply("draw")
    assert play(round_, "pass pass").result.points == (0, 10)


def test_blocked_draw_games():
    assert blocked(DRAW, ["5-5 1-0", "4-4 2-1"]).result.winner is None
    assert blocked(DRAW, ["4-4", "5-5 5-4"]).result.points == (19, 0)


def test_the_reserve_is_never_drawn():
    game = rules("draw", reserve=2)
    round_ = Round.setup(game, ["0-0", "1-1"], line="[6|6]", boneyard="2-1 6-3 6-4").apply("draw")
    with pytest.raises(IllegalActionError, match="reserve"):
        round_.apply("draw")
    assert play(round_, "pass pass").result.blocked


def test_drawing_one_tile_then_passing_blocks_nothing_while_tiles_remain():
    game = rules("draw", draw="one")
    round_ = Round.setup(game, ["0-0", "1-1"], line="[6|6]", boneyard="2-1 4-3 6-1")
    round_ = play(round_, "draw pass draw pass draw")
    assert legal(round_) == ["6-1@A"]
