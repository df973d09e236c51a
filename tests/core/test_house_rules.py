"""Each house rule that no preset has, on the smallest position that shows it."""

import pytest

from capicua import IllegalActionError, Match, PositionError, Round, Tile, rules
from capicua.core.evidence import not_dealt, not_held
from capicua.core.masks import BIT, DOUBLES
from tests.support.games import legal, play, play_out


def test_with_no_double_the_heaviest_tile_leads():
    round_ = Round.setup(rules("draw", no_double="heaviest"), ["3-2 1-0", "6-5 4-1"])
    assert (round_.turn, legal(round_)) == (1, ["6-5"])
    with pytest.raises(IllegalActionError, match="heaviest tile opens: lead 6-5"):
        round_.apply("4-1")
    assert not_dealt(round_.apply("6-5").view(1))[0] == DOUBLES & round_.rules.tile_mask


def test_the_lowest_double_leads():
    round_ = Round.setup(rules("block", lead="lowest-double"), ["6-6 3-3", "2-2 5-5"])
    assert (round_.turn, legal(round_)) == (1, ["2-2"])


def test_sporting_lets_the_holder_of_the_double_lead_any_tile():
    round_ = Round.setup(rules("jamaican", players=2, sporting=True), ["5-5 1-0", "6-6 2-1"])
    assert (round_.turn, legal(round_)) == (1, ["2-1", "6-6"])


def test_a_tile_turned_up_starts_the_line_and_scores_nothing():
    game = rules("muggins", turned_up=True)
    round_ = Round.setup(game, ["2-1 1-1", "4-4"], boneyard="5-5 6-5 3-0")
    assert (round_.laid, round_.points, legal(round_)) == ((Tile(5, 5),), (0, 0), ["draw"])
    assert round_.apply("draw").view(0).drawn == (Tile(6, 5),)
    with pytest.raises(PositionError, match="turned up"):
        Round.setup(game, ["2-1", "4-4"])


def test_six_play_on_a_line_with_a_larger_set():
    match = Match.start(rules("block", players=6), 1)
    assert (match.rules.max_pip, match.view(None).hand_sizes) == (9, (8,) * 6)
    assert max(play_out(match, 1).scores) >= 100


def test_a_free_draw_is_offered_beside_a_play_and_proves_nothing():
    game = rules("draw", draw_freely=True)
    round_ = Round.setup(game, ["6-1 2-2", "3-3"], line="[6|6]", boneyard="5-5 4-4")
    assert legal(round_) == ["6-1@A", "draw"]
    assert not_held(play(round_, "draw 6-1").view(1))[0] == 0
    assert legal(play(round_, "draw draw")) == ["6-1@A"]
    with pytest.raises(IllegalActionError, match="cannot pass"):
        round_.apply("pass")


@pytest.mark.parametrize(
    ("lead", "before", "after"), [("3-2", 0, 0), ("6-4", 0, 10), ("3-2", 10, 15)]
)
def test_ten_are_needed_to_get_on_the_board(lead, before, after):
    round_ = Round.setup(
        rules("muggins", first_score=10), [f"{lead} 0-0", "1-1"], scores=(before, 0)
    )
    assert round_.apply(lead).scores == (after, 0)


def test_the_last_tile_and_the_pips_are_two_scores():
    game = rules("muggins", first_score=10)
    assert Round.setup(game, ["3-2", "4-1"]).apply("3-2").points == (0, 0)
    assert Round.setup(game, ["6-4", "4-1"]).apply("6-4").points == (15, 0)


@pytest.mark.parametrize(("round_each", "points"), [(False, 5), (True, 10)])
def test_each_hand_may_be_rounded_by_itself(round_each, points):
    game = rules("muggins", players=3, round_each=round_each)
    assert Round.setup(game, ["6-1", "2-1", "3-0"]).apply("6-1").points == (points, 0, 0)


@pytest.mark.parametrize(("hand", "points"), [("5-5", 1), ("6-5", 2), ("0-0", 0)])
def test_tens_are_rounded_up(hand, points):
    game = rules("block", tens=True)
    assert Round.setup(game, ["6-1", hand], turn=0).apply("6-1").points == (points, 0)


@pytest.mark.parametrize(("out_point", "points"), [(1, 2), (0, 1)])
def test_going_out_may_be_worth_no_point(out_point, points):
    game = rules("fives-and-threes", out_point=out_point)
    assert Round.setup(game, ["3-2", "1-1"]).apply("3-2").points == (points, 0)


@pytest.mark.parametrize(("before", "after"), [(57, 61), (58, 60), (60, 58)])
def test_a_total_over_the_target_bounces_back(before, after):
    game = rules("fives-and-threes", finish="bounce")
    round_ = Round.setup(game, ["6-6 1-0", "1-1"], scores=(before, 0)).apply("6-6")
    assert (round_.scores[0], round_.turn is None) == (after, after == 61)


@pytest.mark.parametrize(("lead", "points"), [("6-6", 25), ("6-5", 50)])
def test_the_second_players_pass_on_the_lead_pays_once(lead, points):
    hands = [f"{lead} 0-0", "1-1", "2-2", "6-1 3-3"]
    round_ = Round.setup(rules("dominican", opening_pass=25), hands, turn=0)
    assert play(round_, f"{lead} pass pass").points == (points, 0)


def test_the_holder_of_the_centre_lays_it_and_plays_first():
    game = rules("mexican-train", max_pip=6, centre_from="hand")
    held = Round.setup(game, ["1-0 2-0", "6-6 6-1"], boneyard="3-0")
    assert (held.turn, held.laid, held.view(0).hand_sizes) == (1, (Tile(6, 6),), (2, 1))
    found = Round.setup(game, ["1-0", "6-1"], boneyard="2-0 3-0 6-6 4-0 5-0")
    assert (found.turn, found.view(0).hand_sizes, found.boneyard) == (0, (2, 3), (Tile(5, 0),))


def test_the_highest_double_held_may_be_the_centre():
    game = rules("chicken-foot", centre_from="highest")
    round_ = Round.setup(game, ["1-0 2-2", "5-5 6-1"], boneyard="9-9")
    assert (round_.turn, round_.laid) == (1, (Tile(5, 5),))
    assert not_dealt(round_.view(1))[0] & BIT[Tile(9, 9)]


def test_an_unstarted_train_comes_before_a_double_elsewhere():
    game = rules("mexican-train", max_pip=6, own_train_first=True)
    round_ = Round.setup(game, ["6-1 1-1 0-0", "6-2 2-1 5-5"])
    assert legal(round_) == ["6-1@A"]
    round_ = Round.setup(game, ["6-1 1-1 0-0", "2-1 5-5"])
    round_ = play(round_, "6-1 pass 1-1 pass")
    assert legal(round_) == ["pass"]
    with pytest.raises(IllegalActionError, match="start your own train"):
        round_.apply("2-1")


def test_the_centre_may_take_six_tiles():
    ends = Round.deal(rules("chicken-foot", centre_arms=6), 1).ends
    assert [end.due for end in ends] == [True] * 6
