import pytest

from capicua import AmbiguousActionError, IllegalActionError, Play, Round, Tile, rules
from capicua.core.evidence import not_held
from capicua.core.masks import tiles_in
from tests.support.games import blocked, legal, pips

MATADOR = rules("matador")


def on_three_and_blank(hand, boneyard=""):
    return Round.setup(MATADOR, [hand, "2-2 5-5"], line="[3|0]", boneyard=boneyard)


def ruled_out(round_):
    return {str(tile) for tile in tiles_in(not_held(round_.view(1))[0] & MATADOR.tile_mask)}


def test_touching_halves_total_seven_and_a_matador_goes_four_ways():
    round_ = on_three_and_blank("4-4 3-2 6-1")
    assert legal(round_) == ["4-4@A", "6-1@A>1", "6-1@A>6", "6-1@B>1", "6-1@B>6"]
    assert pips(round_.apply("4-4")) == [4, 0]
    assert pips(round_.apply("6-1@B>6")) == [3, 6]
    assert pips(round_.apply("6-1 on 3 leaving 1")) == [1, 0]
    assert pips(round_.apply(Play(Tile(6, 1), "A", outer=6))) == [6, 0]


def test_a_matador_needs_its_way_round_and_no_other_tile_has_a_choice():
    round_ = on_three_and_blank("4-2 6-1 0-0")
    with pytest.raises(AmbiguousActionError, match=r"either way round.*6-1@A>1, 6-1@A>6"):
        round_.apply("6-1@A")
    with pytest.raises(IllegalActionError, match="4-2 cannot leave 4 open"):
        round_.apply("4-2@A>4")
    assert round_.apply("4-2>2") == round_.apply("4-2@A")
    assert pips(round_.apply("0-0@A")) == [0, 0]


def test_leaving_the_ends_as_they_are_is_one_move():
    round_ = Round.setup(MATADOR, ["6-1 4-4", "2-2"], line="[6|4][3|1]")
    assert legal(round_) == ["6-1@A>1", "6-1@A>6", "6-1@B>6"]
    assert pips(round_.apply("6-1@B>1")) == [6, 1]


def test_whoever_has_only_matadors_may_draw_but_not_pass():
    assert "draw" in legal(on_three_and_blank("6-1 1-1", "6-6 6-5 6-2"))
    assert "draw" not in legal(on_three_and_blank("6-1 4-1", "6-6 6-5 6-2"))
    with pytest.raises(IllegalActionError, match="cannot pass"):
        on_three_and_blank("6-1 1-1", "6-6 6-5").apply("pass")


def test_two_tiles_are_never_drawn():
    assert legal(on_three_and_blank("1-1", "6-6 6-5 6-2").apply("draw")) == ["pass"]


def test_a_pass_rules_out_the_matadors_and_a_draw_does_not():
    fours = {"4-0", "4-1", "4-2", "4-4", "5-4", "6-4"}
    passed = on_three_and_blank("1-1").apply("pass")
    assert ruled_out(passed) == fours | {"0-0", "6-1", "5-2", "4-3"}
    drew = on_three_and_blank("1-1 3-3", "4-1 6-6 6-5").apply("draw").apply("4-1")
    assert ruled_out(drew) == fours


def test_the_winner_of_a_block_scores_the_others_pips_less_their_own():
    game = rules("matador", players=3)
    assert blocked(game, ["3-2", "4-4", "6-2 3-3"], line="[0|0]").points == (17, 0, 0)


def test_with_a_double_nine_set_the_total_is_ten():
    round_ = Round.setup(rules("matador", max_pip=9), ["7-1 5-5 6-1", "2-2"], line="[3|0]")
    assert legal(round_) == ["5-5@A", "5-5@B", "7-1@A"]
